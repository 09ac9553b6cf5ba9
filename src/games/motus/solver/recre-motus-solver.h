/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-search.h"

/* Chooses guesses by searching in rounds, each wider than the last, until its work runs out. */
typedef struct _RecreMotusSolver RecreMotusSolver;

typedef struct
{
  guint n_guesses; /* how many of the most promising first guesses to compare */
  guint width;     /* as for recre_motus_search_rate () */
} RecreMotusRound;

typedef struct
{
  const RecreMotusRound *rounds;
  guint n_rounds;
  guint64 work; /* as a scorer counts it; beyond it, a first strategy is finished in haste */
} RecreMotusEffort;

typedef struct
{
  guint32 guess; /* RECRE_MOTUS_NO_WORD if the solver was cancelled */
  RecreMotusCost cost;
  guint n_rounds; /* how many of them were begun */
} RecreMotusChoice;

/* Told often what share of the allowed work is done. Returning FALSE cancels the choice. */
typedef gboolean (*RecreMotusProgressFunc) (double fraction, gpointer data);

/* @progress may be NULL. */
RecreMotusSolver *recre_motus_solver_new (const RecreMotusLexicon *lexicon, gboolean hard,
                                          RecreMotusProgressFunc progress, gpointer progress_data);
void recre_motus_solver_free (RecreMotusSolver *self);

/* The guess that costs least. On a tie, a possible answer wins, then the lower index. It takes an
 * answer and a try, or more. */
RecreMotusChoice recre_motus_solver_choose (RecreMotusSolver *self,
                                            const RecreMotusSituation *situation,
                                            RecreMotusEffort effort);

/* The same, but the best guess of @preferred, a part of the situation's pool, stays unless another
 * saves more than @margin. Later guesses come from the whole pool. */
RecreMotusChoice recre_motus_solver_prefer (RecreMotusSolver *self,
                                            const RecreMotusSituation *situation,
                                            RecreMotusPool *preferred, RecreMotusCost margin,
                                            RecreMotusEffort effort);

/* The cost of playing @guess, any folded word of the right length, and then as well as can be
 * found. It is infinite if the solver was cancelled. */
RecreMotusCost recre_motus_solver_rate (RecreMotusSolver *self,
                                        const RecreMotusSituation *situation, const char *guess,
                                        RecreMotusEffort effort);

RecreMotusScorer *recre_motus_solver_get_scorer (RecreMotusSolver *self);

/* What the solver has found so far, for recre_motus_search_walk (). */
RecreMotusSearch *recre_motus_solver_get_search (RecreMotusSolver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreMotusSolver, recre_motus_solver_free)
