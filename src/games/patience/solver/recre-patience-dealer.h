/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/solver/recre-patience-solver.h"

typedef enum
{
  RECRE_PATIENCE_EASY,
  RECRE_PATIENCE_MEDIUM,
  RECRE_PATIENCE_HARD,
} RecrePatienceLevel;

/* The number of a deal of @level that is proven winnable, or 0 if @cancellable was cancelled. For
 * any thread. The same @random gives the same deal on every machine. */
guint recre_patience_pick_deal (RecreTableauRules rules, RecrePatienceLevel level,
                                RecreRandom *random, GCancellable *cancellable);
