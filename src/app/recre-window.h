/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* The one window: the home page, and a page for each game that was opened. */
#define RECRE_TYPE_WINDOW (recre_window_get_type ())
G_DECLARE_FINAL_TYPE (RecreWindow, recre_window, RECRE, WINDOW, AdwApplicationWindow)

RecreWindow *recre_window_new (GtkApplication *application, RecreContext *context);

/* Opens the word lists on the preview of a file that was already read. */
void recre_window_import_list (RecreWindow *self, GBytes *contents, const char *file_name);

/* Returns the view, or NULL after telling the player why it cannot open. */
RecreView *recre_window_open_game (RecreWindow *self, const char *id, const RecreRequest *request);
