/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/recre-compat-private.h"

/* A sheet takes a moment to slide away, and must not be used meanwhile. */
static void
dismiss (GtkWidget *dialog)
{
  if (!gtk_widget_get_mapped (dialog))
    return;

  /* An insensitive entry is never told that the focus left, and warns when its cursor blinks. */
  if (gtk_widget_get_focus_child (dialog) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (dialog), NULL);
  gtk_widget_set_sensitive (dialog, FALSE);
  recre_compat_close (dialog);
}

/* A menu left open would keep the keyboard from the dialog. */
void
recre_compat_tie_dialog (GtkWidget *dialog, GtkWidget *parent)
{
  recre_compat_close_popovers (gtk_widget_get_root (parent));
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (dismiss), dialog, G_CONNECT_SWAPPED);
}

void
recre_compat_init (void)
{
  recre_compat_guard_clicks ();
  recre_compat_guard_announcements ();
}

void
recre_compat_watch_window (GtkWindow *window)
{
  recre_compat_guard_focus (window);
  recre_compat_tell_focus (window);
}
