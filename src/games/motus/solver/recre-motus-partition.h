/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-scorer.h"

/* Answers, sorted into the groups that get the same marks from a guess. */
typedef struct
{
  RecreMotusSubset *groups; /* from the smallest; the guess itself is in none */
  guint n_groups;

  /*< private >*/
  guint32 *words;
} RecreMotusPartition;

/* @guess is any folded word of the lexicon's length. */
RecreMotusPartition recre_motus_partition_make (RecreMotusScorer *scorer, RecreMotusSubset answers,
                                                const char *guess);
void recre_motus_partition_clear (RecreMotusPartition *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RecreMotusPartition, recre_motus_partition_clear)
