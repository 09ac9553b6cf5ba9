/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-roster.h"

#include <gtk/gtk.h>

/* Where players are added, renamed and deleted. A deletion can be undone until it closes. */
void recre_players_dialog_present (GtkWidget *parent, RecreRoster *roster);
