/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/eights/recre-eights-guess.h"

/* Hints. Only a move that has a reason is advised, and the search picks the best of those. */

typedef enum
{
  RECRE_EIGHTS_REASON_NONE,
  RECRE_EIGHTS_REASON_NO_CARD,
  RECRE_EIGHTS_REASON_KEEP_DRAWN,
  RECRE_EIGHTS_REASON_LAST_CARD,
  RECRE_EIGHTS_REASON_STACK,
  RECRE_EIGHTS_REASON_ONLY_CARD,
  RECRE_EIGHTS_REASON_SHED_EIGHT,
  RECRE_EIGHTS_REASON_DRAW_TWO,
  RECRE_EIGHTS_REASON_THREATEN,
  RECRE_EIGHTS_REASON_PLAY_AGAIN,
  RECRE_EIGHTS_REASON_AVOID_NEXT,
  RECRE_EIGHTS_REASON_NEXT_LACKS_SUIT,
  RECRE_EIGHTS_REASON_LONGEST_SUIT,
  RECRE_EIGHTS_REASON_FOLLOW_UP,
  RECRE_EIGHTS_REASON_SCARCE_SUIT,
  RECRE_EIGHTS_REASON_COSTLIEST,
  RECRE_EIGHTS_REASON_KEEP_EIGHT,
  RECRE_EIGHTS_REASON_KEEP_SPECIAL,
  RECRE_EIGHTS_N_REASONS,
} RecreEightsReason;

/* The plainest thing that is true of one of recre_eights_list_moves () and speaks for it. At least
 * one move has one. Of @guess, it reads only what the seat to move knows. */
RecreEightsReason recre_eights_find_reason (const RecreEightsGuess *guess, const RecreAction *move);

/* @perspective is the RecreEightsPerspective of the seat to move. */
RecreMatchDecision recre_eights_advise (const RecrePerspective *perspective, RecreRandom *random);
char *recre_eights_explain (const RecreMatchDecision *decision);
