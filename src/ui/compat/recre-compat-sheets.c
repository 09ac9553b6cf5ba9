/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From libadwaita 1.5 on, a dialog is a sheet inside the window. */

#include "ui/compat/recre-compat-private.h"

#include <glib/gi18n.h>

#if ADW_CHECK_VERSION(1, 5, 0)

/* libadwaita's own dialogs ask for 360 pixels, of which a window's border may take ten. */
#define NARROWEST_SHEET 350

GtkWidget *
recre_compat_present_dialog (GtkWidget *parent, const char *title, GtkWidget *content, int width,
                             int height)
{
  GtkWidget *view = adw_toolbar_view_new ();
  GtkWidget *dialog = g_object_new (ADW_TYPE_DIALOG, "title", title, "child", view, "content-width",
                                    width, "content-height", height, NULL);

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), adw_header_bar_new ());
  adw_toolbar_view_set_content (ADW_TOOLBAR_VIEW (view), content);
  recre_compat_present (dialog, parent);
  return dialog;
}

GtkWidget *
recre_compat_present_preferences (GtkWidget *parent, AdwPreferencesPage *page)
{
  GtkWidget *dialog = g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", _ ("Preferences"), NULL);

  adw_preferences_dialog_add (ADW_PREFERENCES_DIALOG (dialog), page);
  recre_compat_present (dialog, parent);
  return dialog;
}

void
recre_compat_replace_preferences (AdwPreferencesPage *old_page, AdwPreferencesPage *new_page)
{
  GtkWidget *dialog = gtk_widget_get_ancestor (GTK_WIDGET (old_page), ADW_TYPE_DIALOG);

  adw_preferences_dialog_remove (ADW_PREFERENCES_DIALOG (dialog), old_page);
  adw_preferences_dialog_add (ADW_PREFERENCES_DIALOG (dialog), new_page);
  adw_dialog_set_title (ADW_DIALOG (dialog), _ ("Preferences"));
}

GtkWidget *
recre_compat_new_about (void)
{
  return GTK_WIDGET (adw_about_dialog_new ());
}

void
recre_compat_add_legal_section (GtkWidget *about, const char *title, const char *markup)
{
  adw_about_dialog_add_legal_section (ADW_ABOUT_DIALOG (about), title, NULL, GTK_LICENSE_CUSTOM,
                                      markup);
}

GtkWidget *
recre_compat_new_alert (const char *heading, const char *body, const char *cancel_label)
{
  GtkWidget *alert = g_object_new (ADW_TYPE_ALERT_DIALOG, "heading", heading, "body", body,
                                   "close-response", "cancel", NULL);

  recre_compat_wrap_heading (alert);
  recre_compat_add_response (alert, "cancel", cancel_label, ADW_RESPONSE_DEFAULT);
  return alert;
}

void
recre_compat_add_response (GtkWidget *alert, const char *id, const char *label,
                           AdwResponseAppearance appearance)
{
  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (alert), id, label);
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (alert), id, appearance);
  if (appearance != ADW_RESPONSE_DESTRUCTIVE)
    adw_alert_dialog_set_default_response (ADW_ALERT_DIALOG (alert), id);
}

static void
let_shrink (GtkWidget *widget)
{
  int least_width;

  gtk_widget_get_size_request (widget, &least_width, NULL);
  if (least_width > NARROWEST_SHEET)
    g_object_set (widget, "width-request", NARROWEST_SHEET, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    let_shrink (child);
}

static gboolean
stop_holding (gpointer data)
{
  return G_SOURCE_REMOVE;
}

/* libadwaita 1.9 may still use a dialog that has closed: in the resize that cut its closing short,
 * or in an idle call that a busy window put off. */
static void
hold_until_idle (AdwDialog *dialog)
{
  g_idle_add_full (G_PRIORITY_LOW, stop_holding, g_object_ref (dialog), g_object_unref);
}

void
recre_compat_present (GtkWidget *dialog, GtkWidget *parent)
{
  let_shrink (dialog);
  let_shrink (adw_dialog_get_child (ADW_DIALOG (dialog)));
  g_signal_connect (dialog, "unrealize", G_CALLBACK (hold_until_idle), NULL);
  recre_compat_tie_dialog (dialog, parent);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}

void
recre_compat_close (GtkWidget *widget)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG)));
}

#endif
