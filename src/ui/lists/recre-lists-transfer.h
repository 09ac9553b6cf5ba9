/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-word-list.h"

#include <gtk/gtk.h>

/* How words enter and leave the window. */

/* @value holds a string or a GdkFileList. */
typedef void (*RecreReceiveFunc) (gpointer owner, const GValue *value);

/* Passes on what other programs drop on @widget. */
void recre_lists_accept_drops (GtkWidget *widget, RecreReceiveFunc receive, gpointer owner);

/* Reads the text of @clipboard. Past the size limit, it gives just enough for the parser to refuse.
 */
void recre_lists_read_clipboard_async (GdkClipboard *clipboard, GCancellable *cancellable,
                                       GAsyncReadyCallback callback, gpointer user_data);
GBytes *recre_lists_read_clipboard_finish (GAsyncResult *result, GError **error);

/* For a file chooser: the files that may be lists, then all files. */
GListModel *recre_lists_new_filters (void);

/* @file_name without its extension, as a name for its list. */
char *recre_lists_name_after_file (const char *file_name);

/* A name for the export of a list, which leads to no other folder. */
char *recre_lists_name_file (const char *list_name, const char *extension);
char *recre_lists_name_export (const char *list_name);

/* Writes CSV, and tells the player how it went. @widget is in a toast overlay. */
void recre_lists_export (GtkWidget *widget, const RecreWordList *words, GFile *file);
