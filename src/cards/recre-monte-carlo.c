/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-monte-carlo.h"

#include <stdlib.h>

typedef struct
{
  guint index;
  int total;
} Candidate;

static int
compare_candidates (const void *left, const void *right)
{
  const Candidate *a = left, *b = right;

  return a->total != b->total ? b->total - a->total : (int) a->index - (int) b->index;
}

/* Sequential halving: each stage drops the worse half, so that most of the work goes to telling
 * the best moves apart. All moves meet the same guesses and the same luck, which then cancel. */
RecreAction
recre_monte_carlo_search (const RecreMonteCarlo *self, gpointer data, const RecreAction *actions,
                          guint n_actions, guint n_playouts, RecreRandom *random)
{
  g_autofree Candidate *candidates = g_new0 (Candidate, n_actions);
  guint n_stages = g_bit_storage (n_actions - 1);

  for (guint i = 0; i < n_actions; i++)
    candidates[i].index = i;

  for (guint n_left = n_actions; n_left > 1; n_left = (n_left + 1) / 2)
    {
      for (guint n_played = 0; n_played < n_playouts / n_stages; n_played += n_left)
        {
          guint64 luck = recre_random_next (random);

          self->guess (data, random);
          for (guint i = 0; i < n_left; i++)
            {
              RecreRandom same_luck = recre_random_seeded (luck);

              candidates[i].total +=
                  self->play_out (data, &actions[candidates[i].index], &same_luck);
            }
        }
      qsort (candidates, n_left, sizeof *candidates, compare_candidates);
    }
  return actions[candidates[0].index];
}
