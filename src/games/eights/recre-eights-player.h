/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/eights/recre-eights-round.h"

/* Only the strong level, which gives the hints, has reasons. */
typedef enum
{
  RECRE_EIGHTS_REASON_BEST_ODDS,
  RECRE_EIGHTS_REASON_NO_CARD,
  RECRE_EIGHTS_REASON_KEEP_DRAWN,
  RECRE_EIGHTS_REASON_LAST_CARD,
  RECRE_EIGHTS_REASON_STACK,
  RECRE_EIGHTS_REASON_ONLY_CARD,
  RECRE_EIGHTS_REASON_DRAW_TWO,
  RECRE_EIGHTS_REASON_PLAY_AGAIN,
  RECRE_EIGHTS_REASON_AVOID_NEXT,
  RECRE_EIGHTS_REASON_NEXT_LACKS_SUIT,
  RECRE_EIGHTS_REASON_LONGEST_SUIT,
  RECRE_EIGHTS_REASON_KEEP_EIGHT,
} RecreEightsReason;

/* @perspective is the RecreEightsPerspective of the seat to move. */
RecreMatchDecision recre_eights_choose (const RecrePerspective *perspective, RecrePlayer level,
                                        RecreRandom *random);
char *recre_eights_explain (const RecreMatchDecision *decision);
