/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How often the coach suggests a word that is no usual answer, and what its taste for known words
 * costs, against the best guess of the whole dictionary. Each position follows one random guess. */

#include "games/motus/solver/recre-motus-position.h"

#include <stdio.h>
#include <stdlib.h>

#define N_POSITIONS 100

static RecreMotusPosition *
draw_position (const RecreMotusLexicon *lexicon, RecreRandom *random)
{
  RecreMotusRow row = { 0 };

  g_strlcpy (row.letters, lexicon->words[recre_random_below (random, lexicon->n_answers)].letters,
             sizeof row.letters);
  recre_marks_score (lexicon->words[recre_random_below (random, lexicon->n_answers)].letters,
                     row.letters, row.marks);
  return recre_motus_position_new (lexicon, FALSE, &row, 1);
}

static void
measure (RecreLanguage language)
{
  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (language, NULL);
  g_autoptr (RecreMotusLexicon) all =
      recre_motus_lexicon_new_from_dictionary (dictionary, RECRE_MOTUS_DEFAULT_LENGTH, 0);
  g_autoptr (RecreMotusLexicon) fit =
      recre_motus_lexicon_new_for_coach (dictionary, RECRE_MOTUS_DEFAULT_LENGTH, 0);
  RecreRandom random = recre_random_seeded (1), same = random;
  guint n_unknown_best = 0, n_unknown_advised = 0;
  double total = 0, worst = 0;

  for (guint i = 0; i < N_POSITIONS; i++)
    {
      g_autoptr (RecreMotusPosition) exact = draw_position (all, &random);
      g_autoptr (RecreMotusPosition) coached = draw_position (fit, &same);
      g_autoptr (RecreMotusSolver) solver = recre_motus_solver_new (all, FALSE, NULL, NULL);
      g_autoptr (RecreMotusSolver) coach = recre_motus_solver_new (fit, FALSE, NULL, NULL);
      RecreMotusChoice best = recre_motus_solver_choose (solver, &exact->situation,
                                                         recre_motus_position_get_effort (exact));
      RecreMotusChoice advice = recre_motus_position_advise (coached, coach);
      double cost = ((double) advice.cost - (double) best.cost) / exact->situation.answers.size;

      n_unknown_best += best.guess >= all->n_answers;
      n_unknown_advised += advice.guess >= fit->n_answers;
      total += cost;
      worst = MAX (worst, cost);
    }
  printf ("%s positions=%d unknown: best=%u coach=%u  tries lost: mean=%.4f worst=%.4f\n",
          recre_language_to_code (language), N_POSITIONS, n_unknown_best, n_unknown_advised,
          total / N_POSITIONS, worst);
}

int
main (void)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);

  for (guint i = 0; i < languages->len; i++)
    measure (g_array_index (languages, RecreLanguage, i));
  return EXIT_SUCCESS;
}
