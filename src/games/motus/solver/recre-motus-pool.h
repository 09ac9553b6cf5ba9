/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-constraint.h"
#include "games/motus/solver/recre-motus-scorer.h"

/* The guesses that may be played at some point of a game. Most points are settled without them,
 * so they are listed only on demand. Fill the public fields and leave the others at zero. */
typedef struct _RecreMotusPool RecreMotusPool;
struct _RecreMotusPool
{
  RecreMotusPool *parent; /* a wider pool that outlives this one, or NULL for the whole lexicon */
  RecreMotusSubset among; /* with no parent, the words to draw on, unless it has none */
  RecreMotusConstraint constraint;
  gboolean is_strict; /* from now on, only the possible answers may be played */

  /*< private >*/
  guint32 *words;
  guint size;
  RecreMotusPlane *blocks;
};

void recre_motus_pool_clear (RecreMotusPool *self);

RecreMotusSubset recre_motus_pool_get_words (RecreMotusPool *self, RecreMotusScorer *scorer);

/* The same words in the same order, laid out for @scorer. */
const RecreMotusPlane *recre_motus_pool_get_blocks (RecreMotusPool *self, RecreMotusScorer *scorer);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RecreMotusPool, recre_motus_pool_clear)
