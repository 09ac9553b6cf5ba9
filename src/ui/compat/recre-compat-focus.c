/* SPDX-License-Identifier: GPL-3.0-or-later */

/* In GTK 4.8 to 4.22, Page Up and Page Down can send the focus to the hidden rows of a GtkListBox,
 * where the window takes no more keys. */

#include "ui/compat/recre-compat-private.h"

static gboolean
is_focus_hidden (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return gtk_widget_get_mapped (GTK_WIDGET (window)) && focus != NULL
         && !gtk_widget_is_visible (focus);
}

static gboolean
rescue_focus (gpointer window)
{
  if (is_focus_hidden (window))
    gtk_widget_child_focus (window, GTK_DIR_TAB_FORWARD);
  if (is_focus_hidden (window))
    gtk_window_set_focus (window, NULL);
  return G_SOURCE_REMOVE;
}

/* What takes the focus may be about to show: let it, but act before the next key. */
static void
on_focus_changed (GtkWindow *window)
{
  if (is_focus_hidden (window))
    g_idle_add_full (G_PRIORITY_HIGH, rescue_focus, g_object_ref (window), g_object_unref);
}

void
recre_compat_guard_focus (GtkWindow *window)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
}
