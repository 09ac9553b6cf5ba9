/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-roster.h"
#include "ui/recre-page.h"

/* A shelf for each group of games, with a tile for each game, which activates "win.play". */
#define RECRE_TYPE_HOME (recre_home_get_type ())
G_DECLARE_FINAL_TYPE (RecreHome, recre_home, RECRE, HOME, GtkBox)

RecreHome *recre_home_new (RecreRoster *roster);
AdwHeaderBar *recre_home_get_header_bar (RecreHome *self);

/* What awaits the player in a game, or NULL for its tagline. */
void recre_home_set_state (RecreHome *self, const RecrePage *page, const char *state, guint streak);
