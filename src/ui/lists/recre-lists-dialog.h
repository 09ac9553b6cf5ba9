/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"

#include <adwaita.h>

/* The dialog of the player's word lists. */
#define RECRE_TYPE_LISTS_DIALOG (recre_lists_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecreListsDialog, recre_lists_dialog, RECRE, LISTS_DIALOG, AdwBin)

/* @window must have the action "win.play-list". */
RecreListsDialog *recre_lists_dialog_present (GtkWidget *window, RecreContext *context);
gboolean recre_lists_dialog_is_open (RecreListsDialog *self);

/* Previews a string or a GdkFileList. Text joins the list in sight, whereas a file is a list of its
 * own. */
void recre_lists_dialog_receive (RecreListsDialog *self, const GValue *value);

/* Previews a file that was already read. */
void recre_lists_dialog_import (RecreListsDialog *self, GBytes *contents, const char *file_name);
