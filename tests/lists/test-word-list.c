/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-hangman.h"
#include "tests/recre-test-languages.h"
#include "words/lists/recre-list-csv.h"
#include "words/lists/recre-word-table.h"

#include <string.h>

static void
assert_holds (const RecreWordList *list, const char *expected)
{
  g_autofree char *text = recre_word_list_to_text (list);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_editing (void)
{
  g_autoptr (RecreWordList) list = recre_word_list_new_from_text ("chat\tIl miaule\n123\nchien\n");
  g_autofree char *long_clue = g_strnfill (RECRE_ENTRY_MAX_CLUE_LENGTH + 1, 'a');

  g_assert_cmpint (recre_word_list_add (list, " e\u0301te\u0301 ", "Il fait\n\tchaud"), ==,
                   RECRE_SKIP_NONE);
  g_assert_cmpint (recre_word_list_add (list, "ÉTÉ", NULL), ==, RECRE_SKIP_REPEATED);
  g_assert_cmpint (recre_word_list_add (list, " ", "rien"), ==, RECRE_SKIP_NO_WORD);
  g_assert_cmpint (recre_word_list_add (list, "a\xff", NULL), ==, RECRE_SKIP_DAMAGED);
  g_assert_cmpint (recre_word_list_add (list, "a", long_clue), ==, RECRE_SKIP_CLUE_TOO_LONG);
  g_assert_cmpint (recre_word_list_change (list, 1, "Chat", NULL), ==, RECRE_SKIP_REPEATED);
  g_assert_cmpint (recre_word_list_change (list, 0, "Chat", recre_word_list_get (list, 0)->clue),
                   ==, RECRE_SKIP_NONE);
  assert_holds (list, "Chat\tIl miaule\nchien\nété\tIl fait chaud\n");

  recre_word_list_remove (list, 1);
  g_assert_cmpint (recre_word_list_insert (list, 0, "chien", NULL), ==, RECRE_SKIP_NONE);
  assert_holds (list, "chien\nChat\tIl miaule\nété\tIl fait chaud\n");
}

static void
assert_agrees_with_pendu (const char *word, RecreSkipReason reason)
{
  g_autoptr (RecreRecord) record =
      recre_hangman_new_record (word, FRENCH, RECRE_HANGMAN_DEFAULT_ERRORS);
  g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);

  g_assert_cmpint (recre_entry_check (word, ""), ==, reason);
  g_assert_cmpint (game != NULL, ==, reason == RECRE_SKIP_NONE);
}

static void
test_playable (void)
{
  g_autofree char *longest = g_strnfill (RECRE_HANGMAN_MAX_LETTERS, 'a');
  g_autofree char *too_long = g_strconcat (longest + 1, "œ", NULL);
  g_autofree char *with_signs = g_strconcat (longest, " !", NULL);

  assert_agrees_with_pendu ("œ", RECRE_SKIP_NONE);
  assert_agrees_with_pendu ("smørrebrød", RECRE_SKIP_NONE);
  assert_agrees_with_pendu (with_signs, RECRE_SKIP_NONE);
  assert_agrees_with_pendu (too_long, RECRE_SKIP_WORD_TOO_LONG);
  assert_agrees_with_pendu ("ø", RECRE_SKIP_NO_LETTER);
  assert_agrees_with_pendu ("猫 42", RECRE_SKIP_NO_LETTER);
}

static void
test_csv_has_no_formula (void)
{
  g_autoptr (RecreWordList) list =
      recre_word_list_new_from_text ("=A1\t+b\n@c\t-d,=e;\"=f\n'=g\t'h\n");
  g_autofree char *csv = recre_word_list_to_csv (list, FRENCH);

  g_assert_cmpstr (csv, ==,
                   "\ufeffMot;Indice\r\n"
                   "\"'=A1\";\"'+b\"\r\n"
                   "\"'@c\";\"'-d,'=e;\"\"'=f\"\r\n"
                   "\"''=g\";\"'h\"\r\n");
}

static void
test_csv_round_trip (void)
{
  static const char *const lists[] = {
    "chat\n",
    "Mot\tIndice\nWord\tClue\n",
    "douze\t12\ntreize\t13\n",
    "=A1\t+b\n@c\t-d,=e;\"=f\n'=g\t'h\n",
    "- tiret\n1. un\n# titre\nVerbes :\nchat, chien, lapin\n",
    "a\\\"b\\\t\"; <br> &amp; [sound:x]\n",
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (RecreWordList) list = recre_word_list_new_from_text (lists[i / 2]);
      g_autofree char *csv = recre_word_list_to_csv (list, i % 2 == 0 ? FRENCH : ENGLISH);
      g_autoptr (RecreWordTable) table = recre_word_table_new (csv, strlen (csv), NULL);
      g_autoptr (RecreImport) import =
          recre_word_table_import (table, recre_word_table_get_guess (table));

      assert_holds (import->list, lists[i / 2]);
    }
}

static void
test_suits_motus (void)
{
  static const struct
  {
    const char *text;
    gboolean suits;
  } cases[] = {
    { "", FALSE },
    { "été\narc-en-ciel\nle chat noir\nl’eau\nr2d2\nanniversaire\n", FALSE },
    { "œuf\n", TRUE },
    { "le chat\n", TRUE },
    { "manœuvrier\n", FALSE },
    { "os\nHÉLIPORTÉE\n", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreWordList) list = recre_word_list_new_from_text (cases[i].text);

      g_assert_cmpint (recre_word_list_suits_motus (list, recre_language_from_code ("fr")), ==,
                       cases[i].suits);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/word-list/editing", test_editing);
  g_test_add_func ("/word-list/playable", test_playable);
  g_test_add_func ("/word-list/suits-motus", test_suits_motus);
  g_test_add_func ("/word-list/csv-has-no-formula", test_csv_has_no_formula);
  g_test_add_func ("/word-list/csv-round-trip", test_csv_round_trip);
  return g_test_run ();
}
