/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Before libadwaita 1.5, a dialog is a window of its own. */

#include "ui/compat/recre-compat-private.h"

#include <glib/gi18n.h>

#if !ADW_CHECK_VERSION(1, 5, 0)

/* A window, unlike a sheet, would otherwise overflow a small parent. */
static void
fit_in_parent (GtkWidget *dialog, GtkWidget *parent, int width, int height)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  int room_width = gtk_widget_get_width (window);
  int room_height = gtk_widget_get_height (window);

  /* At launch, the window has not been laid out yet. */
  if (room_width == 0)
    gtk_window_get_default_size (GTK_WINDOW (window), &room_width, &room_height);
  gtk_window_set_default_size (GTK_WINDOW (dialog),
                               room_width > 0 ? MIN (width, room_width) : width,
                               room_height > 0 ? MIN (height, room_height) : height);
}

GtkWidget *
recre_compat_present_dialog (GtkWidget *parent, const char *title, GtkWidget *content, int width,
                             int height)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", box, NULL);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, shortcuts);
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), content);
  fit_in_parent (dialog, parent, width, height);
  recre_compat_present (dialog, parent);
  return dialog;
}

/* AdwPreferencesWindow is too wide for a phone, and puts the focus on a switcher that it hides. */
GtkWidget *
recre_compat_present_preferences (GtkWidget *parent, AdwPreferencesPage *page)
{
  return recre_compat_present_dialog (parent, _ ("Preferences"),
                                      g_object_new (ADW_TYPE_BIN, "child", page, NULL), 600, 640);
}

void
recre_compat_replace_preferences (AdwPreferencesPage *old_page, AdwPreferencesPage *new_page)
{
  gtk_window_set_title (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (old_page))),
                        _ ("Preferences"));
  adw_bin_set_child (ADW_BIN (gtk_widget_get_parent (GTK_WIDGET (old_page))),
                     GTK_WIDGET (new_page));
}

GtkWidget *
recre_compat_new_about (void)
{
  return adw_about_window_new ();
}

void
recre_compat_add_legal_section (GtkWidget *about, const char *title, const char *markup)
{
  adw_about_window_add_legal_section (ADW_ABOUT_WINDOW (about), title, NULL, GTK_LICENSE_CUSTOM,
                                      markup);
}

GtkWidget *
recre_compat_new_alert (const char *heading, const char *body, const char *cancel_label)
{
  GtkWidget *alert = g_object_new (ADW_TYPE_MESSAGE_DIALOG, "heading", heading, "body", body,
                                   "close-response", "cancel", NULL);

  recre_compat_add_response (alert, "cancel", cancel_label, ADW_RESPONSE_DEFAULT);
  return alert;
}

void
recre_compat_add_response (GtkWidget *alert, const char *id, const char *label,
                           AdwResponseAppearance appearance)
{
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (alert), id, label);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (alert), id, appearance);
  if (appearance != ADW_RESPONSE_DESTRUCTIVE)
    adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (alert), id);
}

static gboolean
on_close_request (GtkWindow *dialog)
{
  recre_compat_close_popovers (dialog);
  return GDK_EVENT_PROPAGATE;
}

/* A closed window still points to its parent, and would use it when its own last reference goes. */
static void
forget_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

void
recre_compat_present (GtkWidget *dialog, GtkWidget *parent)
{
  g_signal_connect (dialog, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect (dialog, "unrealize", G_CALLBACK (forget_parent), NULL);
  g_object_set (dialog, "transient-for", gtk_widget_get_root (parent), "modal", TRUE,
                "destroy-with-parent", TRUE, NULL);
  recre_compat_tie_dialog (dialog, parent);
  recre_compat_watch_window (GTK_WINDOW (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
recre_compat_close (GtkWidget *widget)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (widget)));
}

#endif
