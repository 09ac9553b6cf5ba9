/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/president/recre-president-round.h"

/* Only the strong level, which gives the hints, has reasons. */
typedef enum
{
  RECRE_PRESIDENT_REASON_BEST_ODDS,
  RECRE_PRESIDENT_REASON_GIFT,
  RECRE_PRESIDENT_REASON_NO_CARD,
  RECRE_PRESIDENT_REASON_AVOID_FINAL_TWO,
  RECRE_PRESIDENT_REASON_KEEP_SETS,
  RECRE_PRESIDENT_REASON_KEEP_STRENGTH,
  RECRE_PRESIDENT_REASON_LAST_CARDS,
  RECRE_PRESIDENT_REASON_REVOLUTION,
  RECRE_PRESIDENT_REASON_SURE_TRICK,
  RECRE_PRESIDENT_REASON_MATCH,
  RECRE_PRESIDENT_REASON_WEAKEST,
  RECRE_PRESIDENT_REASON_CHEAPEST,
} RecrePresidentReason;

/* @perspective is the RecrePresidentPerspective of the seat to move. */
RecreMatchDecision recre_president_choose (const RecrePerspective *perspective, RecrePlayer level,
                                           RecreRandom *random);
char *recre_president_explain (const RecreMatchDecision *decision);
