/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-solver.h"
#include "tests/recre-test-languages.h"

static char *
draw_letters (guint count, guint n_letters, RecreRandom *random)
{
  char *letters = g_malloc0 (count + 1);

  for (guint i = 0; i < count; i++)
    letters[i] = (char) ('a' + recre_random_below (random, n_letters));
  return letters;
}

RecreMotusLexicon *
recre_test_new_lexicon (guint length, guint n_letters, guint n_answers, guint n_guesses,
                        RecreRandom *random)
{
  g_autofree char *answers = draw_letters (n_answers * length, n_letters, random);
  g_autofree char *guesses = draw_letters (n_guesses * length, n_letters, random);

  return recre_motus_lexicon_new (length, answers, guesses);
}

RecreDictionary *
recre_test_open_dictionary (RecreLanguage language)
{
  g_autoptr (GError) error = NULL;
  RecreDictionary *dictionary = recre_dictionary_open (language, &error);

  g_assert_no_error (error);
  return dictionary;
}

guint
recre_test_get_pattern (const char *answer, const char *guess)
{
  RecreMark marks[RECRE_WORD_MAX_LENGTH];
  guint pattern = 0;

  recre_marks_score (answer, guess, marks);
  for (gsize i = strlen (guess); i-- > 0;)
    pattern = 3 * pattern + (marks[i] - RECRE_MARK_ABSENT);
  return pattern;
}

RecreMotus *
recre_test_new_game (const char *answer, RecreMotusRules rules)
{
  g_autoptr (RecreRecord) record = recre_motus_new_record (answer, ENGLISH, rules);
  g_autoptr (GError) error = NULL;
  RecreMotus *game = recre_motus_new (record, NULL, &error);

  g_assert_no_error (error);
  return game;
}
