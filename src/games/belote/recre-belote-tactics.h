/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-play.h"

/* The rules of thumb of a club player: the normal level, and what the strong level expects of
 * everybody. They read one hand and what is public. */

/* How far five cards and the turned one are above the least that is worth taking: negative for a
 * pass. */
int recre_belote_tactics_rate_hand (RecreBeloteCards cards);

/* The suit, other than @turned_suit, that these cards, which are ranked for it, rate best in. */
RecreSuit recre_belote_tactics_find_other_suit (RecreBeloteCards cards, RecreSuit turned_suit,
                                                int *rating);

RecreBeloteCard recre_belote_tactics_choose_card (const RecreBelotePlay *play,
                                                  RecreBeloteCards hand);
