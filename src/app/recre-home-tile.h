/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-page.h"

/* The picture and the name of a game, on a button that activates "win.play". */
#define RECRE_TYPE_HOME_TILE (recre_home_tile_get_type ())
G_DECLARE_FINAL_TYPE (RecreHomeTile, recre_home_tile, RECRE, HOME_TILE, GtkButton)

GtkWidget *recre_home_tile_new (const RecrePage *page);

/* What awaits the player in the game, or NULL for its tagline. */
void recre_home_tile_set_state (RecreHomeTile *self, const char *state, guint streak);
