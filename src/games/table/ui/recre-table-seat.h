/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/table/recre-table-session.h"
#include "ui/cards/recre-pile-view.h"

/* A player's hand and tricks, under a plate with their face, name and total, which opens a menu.
 * Its moves go to the action "table.move", and a look at a secret hand to "table.look". */
#define RECRE_TYPE_TABLE_SEAT (recre_table_seat_get_type ())
G_DECLARE_FINAL_TYPE (RecreTableSeat, recre_table_seat, RECRE, TABLE_SEAT, GtkBox)

RecreTableSeat *recre_table_seat_new (guint seat);
RecrePileView *recre_table_seat_get_pile (RecreTableSeat *self, RecreTablePlace place);

/* Shows all but the cards. */
void recre_table_seat_show (RecreTableSeat *self, RecreTableSession *session);

/* The height that is not for cards. */
int recre_table_seat_measure_plate (RecreTableSeat *self);
