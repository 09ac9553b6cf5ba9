/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/president/recre-president-round.h"

/* Hints. Only a move that has a reason is advised, and the search picks the best of those. */

typedef enum
{
  RECRE_PRESIDENT_REASON_NONE,
  RECRE_PRESIDENT_REASON_WEAK_GIFT,
  RECRE_PRESIDENT_REASON_LONE_GIFT,
  RECRE_PRESIDENT_REASON_NO_CARD,
  RECRE_PRESIDENT_REASON_AVOID_FINAL_TWO,
  RECRE_PRESIDENT_REASON_KEEP_SETS,
  RECRE_PRESIDENT_REASON_KEEP_STRENGTH,
  RECRE_PRESIDENT_REASON_KEEP_BOTH,
  RECRE_PRESIDENT_REASON_LAST_CARDS,
  RECRE_PRESIDENT_REASON_DOOMED,
  RECRE_PRESIDENT_REASON_SHED_TWO,
  RECRE_PRESIDENT_REASON_REVOLUTION,
  RECRE_PRESIDENT_REASON_SURE_TRICK,
  RECRE_PRESIDENT_REASON_MATCH,
  RECRE_PRESIDENT_REASON_WEAKEST,
  RECRE_PRESIDENT_REASON_CHEAPEST,
  RECRE_PRESIDENT_REASON_HINDER,
  RECRE_PRESIDENT_REASON_HARD_TO_BEAT,
  RECRE_PRESIDENT_REASON_SHED_SET,
  RECRE_PRESIDENT_REASON_SHED_LONE,
  RECRE_PRESIDENT_N_REASONS,
} RecrePresidentReason;

/* The plainest thing that is true of a legal move and speaks for it. At least one move has one. */
RecrePresidentReason recre_president_find_reason (const RecrePresidentPerspective *perspective,
                                                  const RecreAction *move);

/* @perspective is the RecrePresidentPerspective of the seat to move. */
RecreMatchDecision recre_president_advise (const RecrePerspective *perspective,
                                           RecreRandom *random);
char *recre_president_explain (const RecreMatchDecision *decision);
