/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"

#include <adwaita.h>

/* The dialog of the player's word lists. A window has one at most, and must have the action
 * "win.play-list". */
#define RECRE_TYPE_LISTS_DIALOG (recre_lists_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecreListsDialog, recre_lists_dialog, RECRE, LISTS_DIALOG, AdwBin)

/* Gives @window the action "win.lists", and lets it take dropped files and text. */
void recre_lists_dialog_install (GtkApplicationWindow *window, RecreContext *context);

/* Opens the dialog of @window on the preview of a file that was already read. */
void recre_lists_dialog_import (GtkApplicationWindow *window, GBytes *contents,
                                const char *file_name);
