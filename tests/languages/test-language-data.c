/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every installed language must have, beyond what the build checks. */

#include "games/hangman/recre-hangman.h"
#include "games/motus/recre-challenge.h"
#include "games/motus/recre-daily.h"
#include "words/lists/recre-list-csv.h"
#include "words/lists/recre-word-table.h"
#include "words/recre-theme.h"

#include <string.h>

#define TWO_YEARS 731

static RecreDictionary *
open_dictionary (gconstpointer language)
{
  g_autoptr (GError) error = NULL;
  RecreDictionary *dictionary = recre_dictionary_open (GPOINTER_TO_UINT (language), &error);

  g_assert_no_error (error);
  return dictionary;
}

static void
test_answers (gconstpointer language)
{
  g_autoptr (RecreDictionary) dictionary = open_dictionary (language);
  guint count = recre_dictionary_count (dictionary, RECRE_WORDS_ANSWERS, RECRE_WORD_ANY_LENGTH);

  g_assert_cmpuint (count, >=, 4000);
  g_assert_cmpuint (recre_dictionary_count (dictionary, RECRE_WORDS_ANSWERS, 5), >=, 730);
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *word =
          recre_dictionary_dup_word (dictionary, RECRE_WORDS_ANSWERS, RECRE_WORD_ANY_LENGTH, i);
      g_autofree char *packed =
          recre_alphabet_pack_word (recre_dictionary_get_alphabet (dictionary), word);
      g_autofree char *spelling = recre_dictionary_spell (dictionary, packed);

      g_assert_cmpstr (spelling, ==, word);
    }
}

static void
check_schedule (gconstpointer language, RecreMotusRules rules)
{
  g_autoptr (RecreDictionary) dictionary = open_dictionary (language);
  g_autoptr (GHashTable) last_seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GDate date = recre_daily_get_first_date ();

  for (guint number = 1; number <= 4000; number++, g_date_add_days (&date, 1))
    {
      g_autofree char *word =
          recre_daily_dup_word (&date, GPOINTER_TO_UINT (language), rules == RECRE_MOTUS_TV, NULL);
      char *packed = recre_alphabet_pack_word (recre_dictionary_get_alphabet (dictionary), word);
      gsize length = strlen (packed);
      guint last = GPOINTER_TO_UINT (g_hash_table_lookup (last_seen, packed));

      g_assert_true (rules == RECRE_MOTUS_TV ? length >= 6 && length <= 9 : length == 5);
      g_assert_true (recre_dictionary_contains (dictionary, packed));
      g_assert_true (last == 0 || number - last >= TWO_YEARS);
      g_hash_table_insert (last_seen, packed, GUINT_TO_POINTER (number));
    }
}

static void
test_schedules (gconstpointer language)
{
  check_schedule (language, RECRE_MOTUS_CLASSIC);
  check_schedule (language, RECRE_MOTUS_TV);
}

/* The last letter, ten times, makes the longest code. */
static void
test_challenges (gconstpointer language)
{
  g_autoptr (RecreDictionary) dictionary = open_dictionary (language);
  const RecreAlphabet *alphabet = recre_dictionary_get_alphabet (dictionary);
  g_autofree char *last =
      g_strnfill (RECRE_WORD_MAX_LENGTH, (char) ('a' + recre_alphabet_get_size (alphabet) - 1));
  RecreRandom random = recre_random_seeded (1);

  for (guint i = 0; i < 300; i++)
    {
      g_autofree char *word =
          i == 0 ? recre_alphabet_unpack (alphabet, last)
                 : recre_dictionary_pick_answer (dictionary, RECRE_WORD_ANY_LENGTH, &random);
      g_autoptr (RecreRecord) record =
          recre_motus_new_record (word, GPOINTER_TO_UINT (language), RECRE_MOTUS_HARD);
      g_autoptr (RecreMotus) game = recre_motus_new (record, NULL, NULL);
      g_autofree char *code = recre_challenge_encode (game);
      g_autoptr (RecreRecord) decoded = recre_challenge_decode (code, NULL);

      g_assert_cmpstr (decoded->deal, ==, word);
      g_assert_cmpuint (decoded->language, ==, record->language);
    }
}

static void
win_with_the_drawn_keys (const char *word, RecreLanguage language, gboolean accents_count)
{
  const RecreHangmanRules rules = { RECRE_HANGMAN_DEFAULT_ERRORS, accents_count, FALSE };
  g_autoptr (RecreRecord) record = recre_hangman_new_record (word, language, rules.max_errors);

  recre_hangman_record_set_rules (record, &rules);

  g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);
  g_autofree char *keys = recre_spelling_dup_alphabet (recre_hangman_get_spelling (game));

  for (const char *c = keys; *c != '\0'; c = g_utf8_next_char (c))
    if (recre_hangman_has_letter (game, g_utf8_get_char (c)))
      {
        g_autofree char *key = g_utf8_substring (c, 0, 1);

        g_assert_true (recre_hangman_propose (game, key, NULL));
      }
  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (game)), ==, RECRE_OUTCOME_WON);
}

static void
test_themes (gconstpointer language)
{
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);

  for (gsize t = 0; t < n_themes; t++)
    {
      g_autoptr (GArray) words = recre_theme_load (&themes[t], GPOINTER_TO_UINT (language), NULL);

      for (guint i = 0; i < 2 * words->len; i++)
        win_with_the_drawn_keys (g_array_index (words, RecreRatedWord, i / 2).word,
                                 GPOINTER_TO_UINT (language), i % 2 == 1);
    }
}

static void
test_exported_list (gconstpointer language)
{
  static const char text[] = "año\tdoce meses\nBär\tein Tier\n";
  g_autoptr (RecreWordList) list = recre_word_list_new_from_text (text);
  g_autofree char *csv = recre_word_list_to_csv (list, GPOINTER_TO_UINT (language));
  g_autoptr (RecreWordTable) table = recre_word_table_new (csv, strlen (csv), NULL);
  g_autoptr (RecreImport) import =
      recre_word_table_import (table, recre_word_table_get_guess (table));
  g_autofree char *imported = recre_word_list_to_text (import->list);

  g_assert_cmpstr (imported, ==, text);
}

static void
add_test (RecreLanguage language, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s", recre_language_to_code (language), name);

  g_test_add_data_func (path, GUINT_TO_POINTER (language), test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);

  g_assert_cmpuint (languages->len, >=, 2);
  for (guint i = 0; i < languages->len; i++)
    {
      RecreLanguage language = g_array_index (languages, RecreLanguage, i);

      add_test (language, "answers", test_answers);
      add_test (language, "schedules", test_schedules);
      add_test (language, "challenges", test_challenges);
      add_test (language, "themes", test_themes);
      add_test (language, "exported-list", test_exported_list);
    }
  return g_test_run ();
}
