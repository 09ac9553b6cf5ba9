/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/solver/recre-patience-solver.h"

/* A short way to win, from which hints are read. It plays the safe moves as soon as they arise, so
 * it holds whether or not they go home by themselves. Keep a plan for as long as it knows the
 * position: that is what keeps hints from going round in circles. */
typedef struct _RecrePatiencePlan RecrePatiencePlan;

/* For any thread. NULL unless @verdict, which may be NULL, is RECRE_PATIENCE_WINNABLE. */
RecrePatiencePlan *recre_patience_plan_new (const RecreTableau *tableau,
                                            RecrePatienceVerdict *verdict,
                                            GCancellable *cancellable);
void recre_patience_plan_free (RecrePatiencePlan *self);

/* The next move, if @tableau is on the plan's way and not yet won. It takes no search. */
gboolean recre_patience_plan_find_hint (const RecrePatiencePlan *self, const RecreTableau *tableau,
                                        RecreTableauMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecrePatiencePlan, recre_patience_plan_free)
