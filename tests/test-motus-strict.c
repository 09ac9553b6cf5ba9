/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-challenge.h"
#include "recre-test-languages.h"

#include <string.h>

static RecreMotus *
new_game (const char *word, RecreLanguage language, RecreMotusRules rules)
{
  g_autoptr (RecreRecord) record = recre_motus_new_record (word, language, rules);

  return recre_motus_new (record, NULL, NULL);
}

static void
make_word (char *word, RecreRandom *random)
{
  for (guint i = 0; i < 4; i++)
    word[i] = (char) ('a' + recre_random_below (random, 4));
}

static gboolean
could_be_answer (RecreMotus *game, const char *word)
{
  RecreMark marks[RECRE_WORD_MAX_LENGTH];

  for (guint i = 0; i < recre_motus_get_n_rows (game); i++)
    {
      recre_marks_score (word, recre_motus_get_row (game, i)->letters, marks);
      if (memcmp (marks, recre_motus_get_row (game, i)->marks, strlen (word) * sizeof *marks) != 0)
        return FALSE;
    }
  return TRUE;
}

/* Four letters in all, so that words repeat them in every way. */
static void
test_exactly_the_possible_words (void)
{
  RecreRandom random = recre_random_seeded (3);
  char word[5] = "";

  for (guint i = 0; i < 60; i++)
    {
      make_word (word, &random);

      g_autoptr (RecreMotus) game = new_game (word, ENGLISH, RECRE_MOTUS_STRICT);

      while (!recre_game_is_over (RECRE_GAME (game)))
        {
          make_word (word, &random);

          gboolean is_possible = could_be_answer (game, word);

          g_assert_cmpint (recre_motus_guess (game, word, NULL), ==, is_possible);
        }
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "lapin", "Strict mode: the word has no I" },
    { "salas", "Strict mode: the word has S only once" },
    { "aslon", "Strict mode: A is not in position 1" },
    { "melon", "Hard mode: the word must contain A" },
  };
  g_autoptr (RecreMotus) game = new_game ("salon", FRENCH, RECRE_MOTUS_STRICT);

  g_assert_true (recre_motus_guess (game, "assis", NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (recre_motus_guess (game, cases[i][0], &error));
      g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

/* In every language, both of the message and of the word. */
static void
test_invitations (void)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);

  for (guint i = 0; i < languages->len * 3; i++)
    {
      static const RecreMotusRules rules[] = { RECRE_MOTUS_TV, RECRE_MOTUS_STRICT,
                                               RECRE_MOTUS_STRICT | RECRE_MOTUS_TV };
      RecreLanguage language = g_array_index (languages, RecreLanguage, i / 3);
      const char *word = rules[i % 3] & RECRE_MOTUS_TV ? "zzqxwz" : "zzzzzzzzzz";
      g_autoptr (RecreMotus) game = new_game (word, language, rules[i % 3]);

      recre_language_use (language);

      g_autofree char *message = recre_challenge_invite (game);
      g_autoptr (RecreRecord) record = recre_challenge_decode (message, NULL);
      g_autoptr (RecreMotus) copy = recre_motus_new (record, NULL, NULL);

      g_assert_cmpstr (record->deal, ==, word);
      g_assert_cmpuint (record->language, ==, language);
      g_assert_cmpint (recre_motus_get_rules (copy), ==, recre_motus_get_rules (game));
    }
  recre_language_use (ENGLISH);
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  recre_language_use (ENGLISH);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strict/exactly-the-possible-words", test_exactly_the_possible_words);
  g_test_add_func ("/strict/refusals", test_refusals);
  g_test_add_func ("/strict/invitations", test_invitations);
  return g_test_run ();
}
