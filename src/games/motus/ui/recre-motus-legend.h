/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* What the three colours mean. It stands in for the status of a view while that has nothing to say,
 * until the player has finished a game. */
#define RECRE_TYPE_MOTUS_LEGEND (recre_motus_legend_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusLegend, recre_motus_legend, RECRE, MOTUS_LEGEND, GtkBox)

GtkWidget *recre_motus_legend_new (RecreView *view);
