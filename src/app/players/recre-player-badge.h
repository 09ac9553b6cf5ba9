/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-roster.h"

#include <gtk/gtk.h>

/* The current player's face, for a header bar. */

/* Says whose game this is. Someone who plays alone does not see it. */
GtkWidget *recre_player_badge_new (RecreRoster *roster);

/* Opens the players. */
GtkWidget *recre_player_badge_new_button (RecreRoster *roster);
