/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/table/recre-table.h"
#include "ui/cards/recre-pile-view.h"

/* The piles that belong to nobody, each under its name, on one row or two. */
#define RECRE_TYPE_TABLE_MIDDLE (recre_table_middle_get_type ())
G_DECLARE_FINAL_TYPE (RecreTableMiddle, recre_table_middle, RECRE, TABLE_MIDDLE, GtkWidget)

RecrePileView *recre_table_middle_get_pile (RecreTableMiddle *self, RecreTablePlace place);

/* Shows all but the cards. */
void recre_table_middle_show (RecreTableMiddle *self, RecreTable *table);

/* The width of the largest cards that it could hold in such an area. */
double recre_table_middle_fit (RecreTableMiddle *self, int width, int height);
