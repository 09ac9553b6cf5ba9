/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-roster.h"

#include <gtk/gtk.h>

/* A player whose face and name can be changed in place. Its last button activates "players.delete"
 * with their id. */
#define RECRE_TYPE_PLAYER_ROW (recre_player_row_get_type ())
G_DECLARE_FINAL_TYPE (RecrePlayerRow, recre_player_row, RECRE, PLAYER_ROW, GtkListBoxRow)

RecrePlayerRow *recre_player_row_new (RecreRoster *roster, const char *id);

/* Shows the player as the roster now has them. FALSE if it no longer does. */
gboolean recre_player_row_update (RecrePlayerRow *self);
