/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-patience-dealer.h"

#include "games/patience/solver/recre-patience-novice.h"

#define N_TRIES 32

/* How many of its tries the novice wins. The gaps keep luck from mixing the levels. */
static const struct
{
  guint fewest, most;
} wins_by_level[] = {
  [RECRE_PATIENCE_EASY] = { 20, N_TRIES },
  [RECRE_PATIENCE_MEDIUM] = { 5, 13 },
  [RECRE_PATIENCE_HARD] = { 0, 1 },
};

static gboolean
is_of_level (const RecreTableau *tableau, RecrePatienceLevel level, RecreRandom *random)
{
  guint n_wins = 0;

  for (guint n_left = N_TRIES; n_left > 0; n_left--)
    {
      n_wins += recre_patience_novice_wins (tableau, random);
      if (n_wins > wins_by_level[level].most || n_wins + n_left - 1 < wins_by_level[level].fewest)
        return FALSE;
    }
  return TRUE;
}

guint
recre_patience_pick_deal (RecreTableauRules rules, RecrePatienceLevel level, RecreRandom *random,
                          GCancellable *cancellable)
{
  while (!g_cancellable_is_cancelled (cancellable))
    {
      guint number = 1 + recre_random_below (random, RECRE_TABLEAU_LAST_DEAL);
      RecreTableau tableau = recre_tableau_deal_number (rules, number);

      if (is_of_level (&tableau, level, random)
          && recre_patience_search (&tableau, RECRE_PATIENCE_GLANCE, NULL, cancellable)
                 == RECRE_PATIENCE_WINNABLE)
        return number;
    }
  return 0;
}
