/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/president/recre-president-round.h"

/* The gifts are the most: each pair of values, and each value twice. */
#define RECRE_PRESIDENT_MAX_MOVES (RECRE_N_VALUES * (RECRE_N_VALUES + 1) / 2)

/* All of these take the RecrePresidentPerspective of the seat to move. */

RecreMatchDecision recre_president_choose (const RecrePerspective *perspective, RecrePlayer level,
                                           RecreRandom *random);

/* The legal moves, one for each choice of values. */
guint recre_president_list_moves (const RecrePresidentPerspective *perspective,
                                  RecreAction moves[RECRE_PRESIDENT_MAX_MOVES]);

/* The best of @moves, at least one, by the search of the strong level. */
RecreAction recre_president_search (const RecrePresidentPerspective *perspective,
                                    const RecreAction *moves, guint n_moves, RecreRandom *random);
