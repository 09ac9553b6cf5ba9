/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Pendu remembers from one word to the next. */

#include "games/hangman/recre-list-round.h"
#include "games/hangman/recre-word-pool.h"
#include "recre-test-folder.h"
#include "recre-test-languages.h"

#include <string.h>

#define UUID "some-list"

typedef struct
{
  char *folder; /* of the store */
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp ("recre-hangman-XXXXXX", NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  remove_tree (fixture->folder);
  g_free (fixture->folder);
}

static void
test_no_repeat (Fixture *fixture, gconstpointer data)
{
  const RecreLanguage language = ENGLISH;
  g_autoptr (RecreStore) store = recre_store_open (fixture->folder);
  g_autoptr (GArray) words = recre_theme_load (recre_theme_find ("sea"), language, NULL);
  RecreRandom random = recre_random_seeded (1);

  for (RecrePoolLevel level = RECRE_POOL_MIXED; level < RECRE_N_POOL_LEVELS; level++)
    {
      g_autoptr (GPtrArray) left = recre_word_pool_select (words, language, level);

      while (left->len > 0)
        {
          const RecreRatedWord *word =
              recre_word_pool_draw (words, "sea", language, level, store, &random);

          g_assert_true (g_ptr_array_remove (left, (gpointer) word));
        }
    }
}

/* Plays a round out, with a restart after each word, and finds all but what @missed holds. */
static void
play_round (const Fixture *fixture, const char *text, const char *missed, guint n_words,
            const char *summary)
{
  g_autoptr (RecreWordList) list = recre_word_list_new_from_text (text);
  RecreRandom random = recre_random_seeded (1);

  for (guint left = n_words; left > 0; left--)
    {
      g_autoptr (RecreStore) store = recre_store_open (fixture->folder);
      g_autoptr (RecreListRound) round = recre_list_round_continue (store, UUID, list);
      const char *word = recre_list_round_pick (round, NULL, &random)->word;

      g_assert_cmpuint (round->left->len, ==, left);
      recre_list_round_note (store, UUID, word, strstr (missed, word) == NULL);
    }

  g_autoptr (RecreStore) store = recre_store_open (fixture->folder);
  g_autoptr (RecreListRound) round = recre_list_round_load (store, UUID, list);
  g_autoptr (GString) said = g_string_new (NULL);

  g_string_printf (said, "%u of %u", round->found->len, round->length);
  for (guint i = 0; i < round->missed->len; i++)
    g_string_append_printf (said, ", %s", ((const RecreEntry *) round->missed->pdata[i])->word);
  g_assert_cmpuint (round->left->len, ==, 0);
  g_assert_cmpstr (said->str, ==, summary);
}

static void
test_missed_words (Fixture *fixture, gconstpointer data)
{
  const char *list = "un\ndeux\ntrois\n";

  play_round (fixture, list, "un trois", 3, "1 of 3, un, trois");
  play_round (fixture, list, "un", 2, "1 of 2, un");
  play_round (fixture, list, "", 1, "1 of 1");
  play_round (fixture, list, "", 3, "3 of 3");
}

static void
test_edited_list (Fixture *fixture, gconstpointer data)
{
  play_round (fixture, "un\ndeux\n", "un", 2, "1 of 2, un");
  play_round (fixture, "un\ndeux\nsix\n", "six", 1, "1 of 3, un, six");

  /* With its missed words gone, the list starts again. */
  play_round (fixture, "deux\n", "", 1, "1 of 1");
}

static void
test_skipped_word (Fixture *fixture, gconstpointer data)
{
  g_autoptr (RecreStore) store = recre_store_open (fixture->folder);
  g_autoptr (RecreWordList) list = recre_word_list_new_from_text ("un\ndeux\n");
  g_autoptr (RecreListRound) round = recre_list_round_continue (store, UUID, list);
  RecreRandom random = recre_random_seeded (1);

  for (guint i = 0; i < 20; i++)
    g_assert_cmpstr (recre_list_round_pick (round, "un", &random)->word, ==, "deux");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/hangman-series/no-repeat", Fixture, NULL, set_up, test_no_repeat, tear_down);
  g_test_add ("/hangman-series/missed-words", Fixture, NULL, set_up, test_missed_words, tear_down);
  g_test_add ("/hangman-series/edited-list", Fixture, NULL, set_up, test_edited_list, tear_down);
  g_test_add ("/hangman-series/skipped-word", Fixture, NULL, set_up, test_skipped_word, tear_down);
  return g_test_run ();
}
