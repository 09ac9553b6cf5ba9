/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"

/* What a match waits for. */
typedef enum
{
  RECRE_WAIT_NOBODY,   /* a computer, a shuffle, a fresh deal or a forced pass comes by itself */
  RECRE_WAIT_MOVE,     /* of the viewer */
  RECRE_WAIT_LOOK,     /* of the viewer, at cards that changed hands */
  RECRE_WAIT_HANDOVER, /* of the screen, to the person whose turn it is */
  RECRE_WAIT_RESULT,   /* the round is over */
} RecreWait;

/* Who is at the screen of a match, and what they have yet to see. People who share a screen are
 * shown one hand at a time, and none until its holder asks. */
typedef struct
{
  guint near;   /* the seat at the bottom */
  guint viewer; /* whose hand is shown, or RECRE_NO_SEAT */
  guint turn;
  guint first_unseen[RECRE_MAX_SEATS]; /* among the events of the round */
  gboolean has_new_cards;              /* the viewer, whose hand is about to be hidden */
} RecreMatchScreen;

/* For a new match or a new round. Comes before recre_match_screen_follow (). */
void recre_match_screen_sit_down (RecreMatchScreen *self, RecreMatch *match);

/* After a move, or if not @was_played after a jump to another position. */
void recre_match_screen_follow (RecreMatchScreen *self, RecreMatch *match, gboolean was_played);

RecreWait recre_match_screen_get_wait (const RecreMatchScreen *self, RecreMatch *match);

/* These end RECRE_WAIT_LOOK and RECRE_WAIT_HANDOVER, and otherwise return FALSE. */
gboolean recre_match_screen_go_on (RecreMatchScreen *self, RecreMatch *match);
gboolean recre_match_screen_reveal (RecreMatchScreen *self, RecreMatch *match);
