/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-roster.h"

#include <gtk/gtk.h>

/* Every player's face and name, of which a click makes one the current player. It is hidden from
 * someone who plays alone. */
#define RECRE_TYPE_PLAYER_PICKER (recre_player_picker_get_type ())
G_DECLARE_FINAL_TYPE (RecrePlayerPicker, recre_player_picker, RECRE, PLAYER_PICKER, GtkBox)

GtkWidget *recre_player_picker_new (RecreRoster *roster);
