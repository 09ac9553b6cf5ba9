/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-kernel.h"
#include "games/motus/solver/recre-motus-lexicon.h"

#define RECRE_MOTUS_MAX_PATTERNS (RECRE_MOTUS_PLANE_PATTERNS * RECRE_MOTUS_PLANE_PATTERNS)

/* Feeds the words of a lexicon to a kernel, and owns the memory that it works in. */
typedef struct
{
  const RecreMotusLexicon *lexicon;
  const RecreMotusKernel *kernel;
  RecreMotusTargets targets;

  /* The work done so far, in units of about a nanosecond. It is counted and not timed, so that a
   * search that stops on it gives the same result on every machine. */
  guint64 work;

  /* For each pattern, a number that callers may use and must set back to 0. */
  guint32 *tally;

  /*< private >*/
  guint capacity;
  guint16 *term_indices;
  RecreMotusPlane *block;
} RecreMotusScorer;

RecreMotusScorer *recre_motus_scorer_new (const RecreMotusLexicon *lexicon,
                                          const RecreMotusKernel *kernel);
void recre_motus_scorer_free (RecreMotusScorer *self);

/* Lays out any number of guesses as blocks. Free them with g_aligned_free (). */
RecreMotusPlane *recre_motus_scorer_new_blocks (RecreMotusScorer *self, const guint32 *guesses,
                                                guint n_guesses);

/* Lays out the first guesses, as many as fill a block, which lasts until the next call. */
const RecreMotusPlane *recre_motus_scorer_pack (RecreMotusScorer *self, const guint32 *guesses,
                                                guint n_guesses);

/* Chooses the answers that the functions below work on. */
void recre_motus_scorer_aim (RecreMotusScorer *self, RecreMotusSubset answers);

void recre_motus_scorer_mark (RecreMotusScorer *self, const RecreMotusPlane *block);

/* Marks @block, fills @splits and tells whether one of them is better than @bar. It takes at most
 * RECRE_MOTUS_KERNEL_MAX_ANSWERS answers. */
gboolean recre_motus_scorer_split (RecreMotusScorer *self, const RecreMotusPlane *block,
                                   RecreMotusSplit bar, RecreMotusSplits *splits);

/* The pattern of a guess of the last block marked, for the answer at index @answer of those aimed
 * at. */
static inline guint
recre_motus_targets_get_pattern (const RecreMotusTargets *self, gsize answer, guint lane)
{
  const RecreMotusLanes *planes = &self->patterns[answer * self->n_planes];

  return planes[0].lanes[lane]
         + (self->n_planes > 1 ? planes[1].lanes[lane] * RECRE_MOTUS_PLANE_PATTERNS : 0);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreMotusScorer, recre_motus_scorer_free)
