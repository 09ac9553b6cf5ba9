/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-scorer.h"

typedef struct
{
  guint32 word;
  guint n_groups;
  double bits; /* the entropy of its marks, every answer being equally likely */
} RecreMotusRating;

/* The RecreMotusRating of the @count guesses with the most entropy, from the best. Ties go in
 * alphabetical order. */
GArray *recre_motus_entropy_rank (RecreMotusScorer *scorer, RecreMotusSubset answers,
                                  RecreMotusSubset guesses, guint count);

/* The RecreMotusRating of the @count guesses whose letters, taken one by one, tell the most. They
 * are likely to include the best, and come in no useful order. */
GArray *recre_motus_entropy_survey (RecreMotusScorer *scorer, RecreMotusSubset answers,
                                    RecreMotusSubset guesses, guint count);
