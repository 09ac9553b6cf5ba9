/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-play.h"

/* What a player expects of a partner. */
typedef enum
{
  RECRE_BELOTE_MANNER_GIVE_POINTS, /* to the partner's sure trick */
  RECRE_BELOTE_MANNER_SPARE_TRICK, /* by not trumping it */
  RECRE_BELOTE_MANNER_DRAW_TRUMPS, /* for a partner who took, while opponents may hold some */
  RECRE_BELOTE_MANNER_RETURN_SUIT, /* the first that the partner led */
  RECRE_BELOTE_N_MANNERS,
} RecreBeloteManner;

/* The legal cards of @hand that show this manner. None if there is no occasion for it, or no
 * choice. */
RecreBeloteCards recre_belote_manner_get_cards (RecreBeloteManner manner,
                                                const RecreBelotePlay *play, RecreBeloteCards hand);
