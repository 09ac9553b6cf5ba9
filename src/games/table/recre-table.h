/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-deck.h"
#include "core/recre-game.h"

#define RECRE_TABLE_ID "table"

#define RECRE_TABLE_MAX_PLAYERS 12

/* Players sit from seat 1. Seat 0 holds the cards drawn for nobody in particular. */
#define RECRE_TABLE_DRAWN 0

#define RECRE_TABLE_ERROR (recre_table_error_quark ())

/* The deck's refusals come in RECRE_DECK_ERROR. */
typedef enum
{
  RECRE_TABLE_ERROR_TOO_MANY_PLAYERS,
  RECRE_TABLE_ERROR_NOT_IN_HAND,
  RECRE_TABLE_ERROR_NOTHING_TO_DO,
} RecreTableError;

/* A deck on a table, with no rules and no end. The deal is the order of the deck. The moves are
 * "shuffle CARDS", "cut N", "draw SEAT", "deal PLAYERS N", "turn CARD", "turn-hand SEAT",
 * "sort-suit SEAT", "sort-value SEAT", "play CARD" and "gather". For secret hands, "deal-down" and
 * "draw-down" leave the cards face down, "hide" turns every player's hand down, and "peek SEAT"
 * turns one hand over and the others down. "turn-hand" shows a whole hand, or hides one that is all
 * shown, and "gather" puts every card back under the deck. */
#define RECRE_TYPE_TABLE (recre_table_get_type ())
G_DECLARE_FINAL_TYPE (RecreTable, recre_table, RECRE, TABLE, RecreGame)

GQuark recre_table_error_quark (void);

RecreRecord *recre_table_new_record (const RecrePile *deck);
RecreTable *recre_table_new (const RecreRecord *record, GError **error);
RecreGame *recre_table_new_default (RecreLanguage language, RecreRandom *random, GError **error);

gboolean recre_table_shuffle (RecreTable *self, RecreRandom *random, GError **error);
gboolean recre_table_cut (RecreTable *self, RecreRandom *random, GError **error);

/* Adds to the hands that the players already hold. */
gboolean recre_table_deal (RecreTable *self, guint n_players, guint n_cards, GError **error);
gboolean recre_table_deal_face_down (RecreTable *self, guint n_players, guint n_cards,
                                     GError **error);

gboolean recre_table_turn (RecreTable *self, RecreCardId card, GError **error);

/* Lays a card from a hand face up on the played cards. */
gboolean recre_table_play (RecreTable *self, RecreCardId card, GError **error);

const RecrePile *recre_table_get_deck (RecreTable *self);
const RecrePile *recre_table_get_hand (RecreTable *self, guint seat);

/* The last card is the one on top. */
const RecrePile *recre_table_get_played (RecreTable *self);
guint recre_table_get_n_players (RecreTable *self);
RecreCardSet recre_table_get_face_up (RecreTable *self);
