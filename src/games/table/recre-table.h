/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-deck.h"
#include "core/recre-game.h"
#include "games/table/recre-table-move.h"

#define RECRE_TABLE_ID "table"

#define RECRE_TABLE_ERROR (recre_table_error_quark ())

/* The deck's refusals come in RECRE_DECK_ERROR. */
typedef enum
{
  RECRE_TABLE_ERROR_TOO_MANY_PLAYERS,
  RECRE_TABLE_ERROR_NOT_IN_HAND,
  RECRE_TABLE_ERROR_NOTHING_TO_DO,
  RECRE_TABLE_ERROR_SECRET,
} RecreTableError;

/* A deck and a score pad on a table, with no rules and no end. The deal is the order of the deck,
 * and each move is a RecreTableMove. */
#define RECRE_TYPE_TABLE (recre_table_get_type ())
G_DECLARE_FINAL_TYPE (RecreTable, recre_table, RECRE, TABLE, RecreGame)

GQuark recre_table_error_quark (void);

RecreRecord *recre_table_new_record (const RecrePile *deck);
RecreTable *recre_table_new (const RecreRecord *record, GError **error);
RecreGame *recre_table_new_default (RecreLanguage language, RecreRandom *random, GError **error);

gboolean recre_table_play (RecreTable *self, const RecreTableMove *move, GError **error);

/* Completes a shuffle, a cut, a refill or a mix with what chance decides. Leaves any other move. */
void recre_table_draw_lots (RecreTable *self, RecreTableMove *move, RecreRandom *random);

/* The top of the deck is its first card, and that of any other pile is its last. */
const RecrePile *recre_table_get_pile (RecreTable *self, RecreTablePlace place);

/* RECRE_TABLE_N_PLACES for a card that the pack lacks. */
RecreTablePlace recre_table_find_card (RecreTable *self, RecreCardId card);
RecreCardSet recre_table_get_face_up (RecreTable *self);

/* The last seat to have had a card since they were gathered. */
guint recre_table_get_n_players (RecreTable *self);

/* How many times @seat has swept the played cards into its tricks, since it last had none. */
guint recre_table_count_tricks (RecreTable *self, guint seat);

/* Of RecreTableScore. */
const GArray *recre_table_get_scores (RecreTable *self);
gint64 recre_table_get_total (RecreTable *self, guint seat);
