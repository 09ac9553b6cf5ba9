/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Sets its children in as few rows as they fit, with columns that share its whole width. A
 * short last row is centred. */
#define RECRE_TYPE_HOME_GRID (recre_home_grid_get_type ())
G_DECLARE_FINAL_TYPE (RecreHomeGrid, recre_home_grid, RECRE, HOME_GRID, GtkWidget)

/* @gap parts both the rows and the columns. */
RecreHomeGrid *recre_home_grid_new (int least_columns, int gap);
void recre_home_grid_append (RecreHomeGrid *self, GtkWidget *child);
