/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match-round.h"
#include "games/eights/recre-eights-events.h"

/* The rules of one round of Huit américain, on plain structs. */

#define RECRE_EIGHTS_WILD 8
#define RECRE_EIGHTS_DRAW_TWO 2

typedef struct
{
  guint target;        /* the total that ends the match: 200, 500, or 0 for a single round */
  gboolean stack_twos; /* a 2 answers a 2, and the penalties add up */
  gboolean no_final_eight;
  gboolean must_call; /* "Carte !", with the last card but one */
} RecreEightsRules;

/* What everyone can see. */
typedef struct
{
  RecreEightsRules rules;
  RecreCardId top;
  RecreSuit suit;        /* to follow: that of @top, or the one that an 8 asked for */
  RecreCardSet discards; /* under @top */
  guint n_stock;
  gboolean reversed; /* play goes to the next seat down */
  guint threat;      /* the cards that the seat to move draws unless it stacks a 2 */
  guint n_passes;    /* in a row, with nothing to draw */
} RecreEightsTable;

/* Cards that a seat has yet to draw, while the discards are being shuffled. */
typedef struct
{
  guint seat;
  guint n_cards;
  gboolean skips;
} RecreEightsDebt;

typedef struct
{
  RecreMatchRound common;
  RecreEightsTable table;
  RecreCardId stock[RECRE_N_CARDS]; /* the last of them is on top */
  RecreCardSet drawn;               /* the card just drawn, while its player may play it */
  RecreEightsDebt debts[2];         /* a forgotten call, then a 2 */
  guint n_debts;
} RecreEightsRound;

typedef struct
{
  RecrePerspective common;
  RecreEightsTable table;
  RecreCardSet drawn; /* empty unless the seat is choosing whether to play it */
} RecreEightsPerspective;

guint recre_eights_get_hand_size (guint n_seats);
gboolean recre_eights_has_effect (RecreValue value);

/* What a hand costs at the end of a round. */
guint recre_eights_count_points (RecreCardSet hand);

guint recre_eights_table_get_next (const RecreEightsTable *self, guint n_seats, guint seat);

/* The cards that may be played from @hand; @drawn as in a round. */
RecreCardSet recre_eights_table_get_playable (const RecreEightsTable *self, RecreCardSet hand,
                                              RecreCardSet drawn);

/* The way not to play a card: to draw, or to pass. */
RecreAction recre_eights_table_decline (const RecreEightsTable *self, RecreCardSet drawn);

void recre_eights_round_deal (RecreEightsRound *self, const RecreMatchRound *blank,
                              const RecreEightsRules *rules, const RecrePile *deck);

/* @action must be legal. */
void recre_eights_round_perform (RecreEightsRound *self, const RecreAction *action);

/* @stock holds the discards. */
void recre_eights_round_restock (RecreEightsRound *self, const RecrePile *stock);
