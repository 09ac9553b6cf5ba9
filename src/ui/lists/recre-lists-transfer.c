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
