/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* For templates: its first child is a side bar, which goes above the second where there is no room
 * beside it. */
#define RECRE_TYPE_PRINT_PANES (recre_print_panes_get_type ())
G_DECLARE_FINAL_TYPE (RecrePrintPanes, recre_print_panes, RECRE, PRINT_PANES, GtkWidget)
