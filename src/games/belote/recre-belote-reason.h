/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match-round.h"
#include "games/belote/recre-belote-play.h"

/* A search has figures rather than reasons. A hint gives a fact about the move that it found, which
 * the player can check from their seat. */
typedef enum
{
  RECRE_BELOTE_REASON_BEST_ODDS,

  RECRE_BELOTE_REASON_TAKE_JACK_AND_NINE,
  RECRE_BELOTE_REASON_TAKE_LONG,
  RECRE_BELOTE_REASON_TAKE_JACK,
  RECRE_BELOTE_REASON_TAKE_ODDS,
  RECRE_BELOTE_REASON_PASS_WEAK,
  RECRE_BELOTE_REASON_PASS_ODDS,

  RECRE_BELOTE_REASON_ONLY_CARD,
  RECRE_BELOTE_REASON_DRAW_TRUMPS,
  RECRE_BELOTE_REASON_DRAW_FOR_PARTNER,
  RECRE_BELOTE_REASON_MASTER,
  RECRE_BELOTE_REASON_PARTNER_MAY_TRUMP,
  RECRE_BELOTE_REASON_RETURN_SUIT,
  RECRE_BELOTE_REASON_CHEAP_LEAD,
  RECRE_BELOTE_REASON_GIVE_POINTS,
  RECRE_BELOTE_REASON_LEAVE_TO_PARTNER,
  RECRE_BELOTE_REASON_WIN_CHEAPLY,
  RECRE_BELOTE_REASON_WIN,
  RECRE_BELOTE_REASON_TRUMP,
  RECRE_BELOTE_REASON_KEEP_GUARD,
  RECRE_BELOTE_REASON_LOSE_LITTLE,
} RecreBeloteReason;

/* @cards are five and the turned one. @best_rating is theirs in the best suit on offer. */
RecreBeloteReason recre_belote_reason_for_taking (RecreBeloteCards cards);
RecreBeloteReason recre_belote_reason_for_passing (int best_rating);
RecreBeloteReason recre_belote_reason_for_card (const RecreBelotePlay *play, RecreBeloteCards hand,
                                                RecreBeloteCard card);

/* Translated: what to do, then why. */
char *recre_belote_reason_explain (const RecreMatchDecision *decision);
