/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/table/recre-table.h"
#include "ui/cards/recre-pile-view.h"

/* A hand on the table, under its name, which opens a menu of the "table." actions for it. */
#define RECRE_TYPE_TABLE_SEAT (recre_table_seat_get_type ())
G_DECLARE_FINAL_TYPE (RecreTableSeat, recre_table_seat, RECRE, TABLE_SEAT, GtkBox)

RecreTableSeat *recre_table_seat_new (guint seat);
RecrePileView *recre_table_seat_get_hand (RecreTableSeat *self);
void recre_table_seat_update (RecreTableSeat *self, RecreTable *table);
