/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Orca drops what it is saying when the focus moves, and the move that is announced often moves the
 * focus. Announcements therefore wait until the program has nothing else to do. */

#include "ui/compat/recre-compat-private.h"

static GtkRoot *waiting_root; /* weak */
static GString *waiting;

static void
flush (gpointer data)
{
  g_autoptr (GString) text = g_steal_pointer (&waiting);

  if (text != NULL && waiting_root != NULL)
    recre_compat_speak (waiting_root, text->str);
  g_clear_weak_pointer (&waiting_root);
}

void
recre_compat_announce (GtkWidget *widget, const char *text)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (waiting_root == gtk_widget_get_root (widget))
    {
      g_string_append_printf (waiting, "\n%s", text);
      return;
    }

  flush (NULL);
  g_set_weak_pointer (&waiting_root, gtk_widget_get_root (widget));
  waiting = g_string_new (text);
  g_idle_add_once (flush, NULL);
}
