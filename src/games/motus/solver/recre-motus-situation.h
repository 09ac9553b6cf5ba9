/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-pool.h"

/* What a strategy costs: the tries that it takes, added up over the answers, and
 * RECRE_MOTUS_COST_LOSS for each answer that it does not find in time. One loss outweighs any
 * number of tries. */
typedef guint64 RecreMotusCost;

#define RECRE_MOTUS_COST_LOSS ((RecreMotusCost) 1 << 32)
#define RECRE_MOTUS_COST_INFINITE ((RecreMotusCost) 1 << 62)

#define RECRE_MOTUS_UNLIMITED_TRIES G_MAXUINT

/* A point of a game, as the search sees it. */
typedef struct
{
  RecreMotusSubset answers; /* those that are still possible */
  guint tries_left;
  RecreMotusPool *pool;
} RecreMotusSituation;

/* Whether nothing beats playing the answers in turn, which then costs just the floor. */
static inline gboolean
recre_motus_cost_is_plain (guint n_answers, guint tries_left)
{
  return n_answers <= 2 || tries_left <= 1;
}

/* No strategy finds @n_answers for less: at best one at the first try, and the others at the
 * second. */
static inline RecreMotusCost
recre_motus_cost_floor (guint n_answers, guint tries_left)
{
  if (tries_left == 0)
    return n_answers * RECRE_MOTUS_COST_LOSS;
  return n_answers + (n_answers - 1) * (tries_left == 1 ? RECRE_MOTUS_COST_LOSS : 1);
}

/* The same, given a first guess that makes @n_groups, with two tries or more. With just two, that
 * is the exact cost. */
static inline RecreMotusCost
recre_motus_cost_floor_of_split (const RecreMotusSituation *situation, guint n_groups,
                                 gboolean can_win)
{
  RecreMotusCost n_answers = situation->answers.size;

  return 2 * n_answers - can_win
         + (n_answers - n_groups) * (situation->tries_left == 2 ? RECRE_MOTUS_COST_LOSS : 1);
}
