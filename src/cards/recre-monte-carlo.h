/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match-round.h"

/* What a game supplies to a Monte Carlo search. */
typedef struct
{
  /* Makes a new guess at the hidden cards. */
  void (*guess) (gpointer data, RecreRandom *random);

  /* Plays @action, then the rest of the round, on a copy of that guess. Higher is better. */
  int (*play_out) (gconstpointer data, const RecreAction *action, RecreRandom *random);
} RecreMonteCarlo;

/* The best of @actions, after about @n_playouts in all; the earlier one in a tie. It counts in
 * integers and never reads a clock, so its result is the same on every machine. */
RecreAction recre_monte_carlo_search (const RecreMonteCarlo *self, gpointer data,
                                      const RecreAction *actions, guint n_actions, guint n_playouts,
                                      RecreRandom *random);
