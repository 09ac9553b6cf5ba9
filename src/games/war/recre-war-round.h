/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match-round.h"
#include "games/war/recre-war-events.h"

/* The rules of Bataille. */

#define RECRE_WAR_SEATS 2

typedef struct
{
  gboolean short_game; /* one pass through the piles; the cards won are set aside */
} RecreWarRules;

typedef struct
{
  RecrePile pile;
  RecrePile stake;
  RecrePile winnings;
} RecreWarSeat;

typedef struct
{
  RecreMatchRound common;
  RecreWarRules rules;
  RecreWarSeat seats[RECRE_WAR_SEATS];
  GHashTable *positions; /* those seen between tricks */
} RecreWarRound;

/* @self is zeroed, or holds an earlier round. */
void recre_war_round_deal (RecreWarRound *self, const RecreMatchRound *blank,
                           const RecreWarRules *rules, const RecrePile *deck);
void recre_war_round_clear (RecreWarRound *self);

/* The seat to move turns up a card, after one face down if there is a battle. */
void recre_war_round_turn (RecreWarRound *self);

/* Both seats do, unless the round awaits an answer. */
void recre_war_round_flip (RecreWarRound *self);

/* Whether one seat has turned its card, and the other not yet. */
gboolean recre_war_round_awaits_answer (const RecreWarRound *self);
