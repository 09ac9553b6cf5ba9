/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-lists-transfer.h"

#include "core/recre-text.h"
#include "ui/compat/recre-compat.h"
#include "ui/lists/recre-list-fields.h"
#include "ui/recre-widgets.h"
#include "words/lists/recre-list-csv.h"

#include <glib/gi18n.h>
#include <string.h>

/* At four bytes each, they stay under the 255 bytes of a file name. */
#define MAX_FILE_NAME_LENGTH 60

typedef struct
{
  RecreReceiveFunc receive;
  gpointer owner;
} Receiver;

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, const Receiver *receiver)
{
  /* Text that slips out of one of the program's own entries is no list. */
  if (gdk_drop_get_drag (gtk_drop_target_get_current_drop (target)) != NULL)
    return FALSE;

  receiver->receive (receiver->owner, value);
  return TRUE;
}

static void
free_receiver (gpointer receiver, GClosure *closure)
{
  g_free (receiver);
}

void
recre_lists_accept_drops (GtkWidget *widget, RecreReceiveFunc receive, gpointer owner)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = recre_compat_new_drop_target ();
  Receiver *receiver = g_new (Receiver, 1);

  *receiver = (Receiver){ receive, owner };
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_data (target, "drop", G_CALLBACK (on_drop), receiver, free_receiver, 0);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}

static void
on_text_copied (GObject *copy, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (copy), result, &error) >= 0
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    g_task_return_pointer (task,
                           g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (copy)),
                           (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (GInputStream) text =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (text == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  /* It cannot grow, so the copy stops when it is full. */
  g_autoptr (GOutputStream) copy = g_memory_output_stream_new (
      g_malloc (RECRE_LIST_MAX_BYTES + 1), RECRE_LIST_MAX_BYTES + 1, NULL, g_free);

  g_output_stream_splice_async (
      copy, text, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, g_task_get_cancellable (task), on_text_copied, g_object_ref (task));
}

void
recre_lists_read_clipboard_async (GdkClipboard *clipboard, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer user_data)
{
  const char *types[] = { "text/plain;charset=utf-8", "text/plain", NULL };

  gdk_clipboard_read_async (clipboard, types, G_PRIORITY_DEFAULT, cancellable, on_clipboard_opened,
                            g_task_new (NULL, cancellable, callback, user_data));
}

GBytes *
recre_lists_read_clipboard_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

GListModel *
recre_lists_new_filters (void)
{
  static const char *const suffixes[] = { "txt", "md",  "csv", "tsv",  "json", "kvtml", "ods",
                                          "ots", "odt", "ott", "xlsx", "xlsm", "docx" };
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) lists = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (lists, _ ("Documents, spreadsheets and text"));
  gtk_file_filter_add_mime_type (lists, "text/plain");
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (lists, suffixes[i]);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, lists);
  g_list_store_append (filters, all);
  return G_LIST_MODEL (filters);
}

char *
recre_lists_name_after_file (const char *file_name)
{
  char *name = recre_text_tidy (file_name);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name && g_ascii_isalpha (dot[1]))
    *dot = '\0';
  return name;
}

char *
recre_lists_name_file (const char *list_name, const char *extension)
{
  g_autofree char *name =
      g_utf8_substring (list_name, 0, MIN (g_utf8_strlen (list_name, -1), MAX_FILE_NAME_LENGTH));

  /* A memory stick refuses more signs than the slash. */
  g_strdelimit (name, "/\\:*?\"<>|", '-');
  if (*name == '.' || *name == '~')
    *name = '_';
  return g_strconcat (name, extension, NULL);
}

char *
recre_lists_name_export (const char *list_name)
{
  return recre_lists_name_file (list_name, ".csv");
}

void
recre_lists_export (GtkWidget *widget, const RecreWordList *words, GFile *file)
{
  g_autofree char *csv = recre_word_list_to_csv (words, recre_language_get_current_words ());
  g_autoptr (GError) error = NULL;

  if (g_file_replace_contents (file, csv, strlen (csv), NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                               &error))
    recre_widget_toast (widget, _ ("The list was exported"));
  else
    recre_list_alert (widget, _ ("The List Was Not Exported"), error->message);
}
