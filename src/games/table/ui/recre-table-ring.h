/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/table/recre-table-session.h"
#include "ui/cards/recre-pile-view.h"

/* The seats, clockwise from the bottom, round the piles of the middle. It lies on a RecreFelt,
 * whose cards it sizes. The id of each pile is its place. A click on a card or on an empty place
 * goes to the actions "table.use-card", "table.turn-card" and "table.use-place".
 * In a large window, it has the style class "large". */
#define RECRE_TYPE_TABLE_RING (recre_table_ring_get_type ())
G_DECLARE_FINAL_TYPE (RecreTableRing, recre_table_ring, RECRE, TABLE_RING, GtkWidget)

/* Comes after recre_felt_prepare (). */
void recre_table_ring_show (RecreTableRing *self, RecreTableSession *session);

/* NULL for a seat that was never shown. */
RecrePileView *recre_table_ring_get_pile (RecreTableRing *self, RecreTablePlace place);
