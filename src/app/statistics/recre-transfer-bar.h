/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-store.h"

#include <gtk/gtk.h>

/* The buttons that export everything to a file and import one. It emits "imported" once an import
 * has succeeded. A transfer goes on, and says how it went, even if the buttons are closed. */
#define RECRE_TYPE_TRANSFER_BAR (recre_transfer_bar_get_type ())
G_DECLARE_FINAL_TYPE (RecreTransferBar, recre_transfer_bar, RECRE, TRANSFER_BAR, GtkBox)

GtkWidget *recre_transfer_bar_new (RecreStore *store, gboolean can_import);
