/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-situation.h"

/* A branch and bound over strategies. It remembers the best that it has found for each situation,
 * so a second, wider search starts from the results of the first. */
typedef struct _RecreMotusSearch RecreMotusSearch;

typedef enum
{
  RECRE_MOTUS_PACE_FULL,
  RECRE_MOTUS_PACE_HURRY, /* finish the strategy at once, with possible answers alone */
  RECRE_MOTUS_PACE_STOP,
} RecreMotusPace;

/* Called often, on the thread of the search. The pace never comes back to full within a rating. */
typedef RecreMotusPace (*RecreMotusSearchWatch) (gpointer data);

typedef void (*RecreMotusPathFunc) (const guint32 *guesses, guint n_guesses, gpointer data);

/* In @hard mode, each guess narrows the pool of the next. */
RecreMotusSearch *recre_motus_search_new (RecreMotusScorer *scorer, gboolean hard,
                                          RecreMotusSearchWatch watch, gpointer watch_data);
void recre_motus_search_free (RecreMotusSearch *self);

/* The cost of playing @guess, which is any folded word of the right length, and then the best of
 * @width guesses at each turn. A result of @ceiling or more only says that the cost is no less
 * than @ceiling, or that the search was stopped. */
RecreMotusCost recre_motus_search_rate (RecreMotusSearch *self,
                                        const RecreMotusSituation *situation, const char *guess,
                                        guint width, RecreMotusCost ceiling);

/* Calls @func with the guesses that find each answer, the last of them being the answer. @guess
 * must have been rated, under the ceiling and with no loss. */
void recre_motus_search_walk (RecreMotusSearch *self, const RecreMotusSituation *situation,
                              guint32 guess, RecreMotusPathFunc func, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreMotusSearch, recre_motus_search_free)
