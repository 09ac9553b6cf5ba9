/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-scorer.h"

/* The promise of a guess is the sum of the entropies of its letters, each taken alone, rounded
 * up. The entropy of the whole guess is never more, and the sum costs no marking.
 *
 * Fills @sorted with @guesses, from the most promising, and @promises with their promises. */
void recre_motus_promise_sort (RecreMotusScorer *scorer, RecreMotusSubset answers,
                               RecreMotusSubset guesses, guint32 *sorted, float *promises);
