/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"
#include "session/recre-roster.h"

#include <gtk/gtk.h>

/* Presents the score sheet: a column for each side, a row for each finished round, and the
 * totals. */
void recre_score_dialog_present (GtkWidget *parent, RecreMatch *match, RecreRoster *roster);
