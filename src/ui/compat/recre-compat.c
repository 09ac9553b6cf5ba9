/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/recre-compat.h"

#include "ui/compat/recre-focus-guard.h"
#include "ui/recre-speech.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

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
static void
attach_to_parent (GtkWidget *dialog, GtkWidget *parent)
{
  recre_widget_close_popovers (gtk_widget_get_root (parent));
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (dismiss), dialog, G_CONNECT_SWAPPED);
}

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
recre_compat_replace_preferences (GtkWidget *dialog, AdwPreferencesPage *old_page,
                                  AdwPreferencesPage *new_page)
{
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
  attach_to_parent (dialog, parent);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}

void
recre_compat_close (GtkWidget *widget)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG)));
}

#else

/* A window, unlike a sheet, would otherwise overflow a small parent. */
static void
fit_in_parent (GtkWidget *dialog, GtkWidget *parent, int width, int height)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));

  if (gtk_widget_get_width (window) > 0)
    {
      width = MIN (width, gtk_widget_get_width (window));
      height = MIN (height, gtk_widget_get_height (window));
    }
  gtk_window_set_default_size (GTK_WINDOW (dialog), width, height);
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
recre_compat_replace_preferences (GtkWidget *dialog, AdwPreferencesPage *old_page,
                                  AdwPreferencesPage *new_page)
{
  gtk_window_set_title (GTK_WINDOW (dialog), _ ("Preferences"));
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
  recre_widget_close_popovers (dialog);
  return GDK_EVENT_PROPAGATE;
}

void
recre_compat_present (GtkWidget *dialog, GtkWidget *parent)
{
  g_signal_connect (dialog, "close-request", G_CALLBACK (on_close_request), NULL);
  g_object_set (dialog, "transient-for", gtk_widget_get_root (parent), "modal", TRUE,
                "destroy-with-parent", TRUE, NULL);
  attach_to_parent (dialog, parent);
  recre_speech_follow_window (GTK_WINDOW (dialog));
  recre_focus_guard_watch (GTK_WINDOW (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
recre_compat_close (GtkWidget *widget)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (widget)));
}

#endif

void
recre_compat_announce_focus (GtkWindow *window)
{
#if !GTK_CHECK_VERSION(4, 14, 0)
  recre_speech_follow_window (window);
#endif
}

void
recre_compat_announce (GtkWidget *widget, const char *text)
{
  if (!gtk_widget_get_mapped (widget))
    return;

#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (gtk_widget_get_root (widget)), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  recre_speech_say (gtk_widget_get_root (widget), text);
#endif
}

typedef struct
{
  GtkWidget *parent;
  RecreFileFunc chosen;
  gboolean saving;
} FileRequest;

static FileRequest *
file_request_new (GtkWidget *parent, const char *save_name, RecreFileFunc chosen)
{
  FileRequest *request = g_new (FileRequest, 1);

  *request = (FileRequest){ g_object_ref (parent), chosen, save_name != NULL };
  return request;
}

static void
file_request_finish (FileRequest *request, GFile *file)
{
  if (file != NULL && gtk_widget_get_root (request->parent) != NULL)
    request->chosen (request->parent, file);
  g_object_unref (request->parent);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

GdkRGBA
recre_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

  gtk_widget_get_color (widget, &color);
  return color;
}

void
recre_compat_show_uri (GtkWidget *parent, const char *uri)
{
  g_autoptr (GtkUriLauncher) launcher = gtk_uri_launcher_new (uri);

  gtk_uri_launcher_launch (launcher, GTK_WINDOW (gtk_widget_get_root (parent)), NULL, NULL, NULL);
}

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  FileRequest *request = data;
  g_autoptr (GFile) file =
      (request->saving ? gtk_file_dialog_save_finish
                       : gtk_file_dialog_open_finish) (GTK_FILE_DIALOG (dialog), result, NULL);

  file_request_finish (request, file);
}

void
recre_compat_choose_file (GtkWidget *parent, const char *title, const char *save_name,
                          RecreFileFunc chosen)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", save_name, NULL);

  (save_name != NULL ? gtk_file_dialog_save : gtk_file_dialog_open) (
      dialog, GTK_WINDOW (gtk_widget_get_root (parent)), NULL, on_file_chosen,
      file_request_new (parent, save_name, chosen));
}

#else

GdkRGBA
recre_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  return color;
}

void
recre_compat_show_uri (GtkWidget *parent, const char *uri)
{
  gtk_show_uri (GTK_WINDOW (gtk_widget_get_root (parent)), uri, GDK_CURRENT_TIME);
}

static void
on_file_chosen (GtkFileChooser *chooser, int response, FileRequest *request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  file_request_finish (request, file);
  g_object_unref (chooser);
}

void
recre_compat_choose_file (GtkWidget *parent, const char *title, const char *save_name,
                          RecreFileFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (parent)),
      save_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (save_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), save_name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen),
                    file_request_new (parent, save_name, chosen));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif
