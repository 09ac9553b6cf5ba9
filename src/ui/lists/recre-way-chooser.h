/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-word-list.h"

#include <gtk/gtk.h>

/* A list's way of playing, which is the player's until one of its three buttons is touched. It then
 * emits "changed". */
#define RECRE_TYPE_WAY_CHOOSER (recre_way_chooser_get_type ())
G_DECLARE_FINAL_TYPE (RecreWayChooser, recre_way_chooser, RECRE, WAY_CHOOSER, GtkBox)

RecreWay recre_way_chooser_get_way (RecreWayChooser *self);
void recre_way_chooser_set_way (RecreWayChooser *self, RecreWay way);
