/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK 4.10 replaced the ways to choose a file and to open an address. */

#include "ui/compat/recre-compat.h"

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

static void
choose_file (GtkWidget *parent, const char *title, const char *save_name, GListModel *filters,
             RecreFileFunc chosen)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (
      GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", save_name, "filters", filters, NULL);

  (save_name != NULL ? gtk_file_dialog_save : gtk_file_dialog_open) (
      dialog, GTK_WINDOW (gtk_widget_get_root (parent)), NULL, on_file_chosen,
      file_request_new (parent, save_name, chosen));
}

#else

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

static void
choose_file (GtkWidget *parent, const char *title, const char *save_name, GListModel *filters,
             RecreFileFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (parent)),
      save_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (save_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), save_name);
  for (guint i = 0; filters != NULL && i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
    }
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen),
                    file_request_new (parent, save_name, chosen));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
recre_compat_choose_file (GtkWidget *parent, const char *title, const char *save_name,
                          RecreFileFunc chosen)
{
  choose_file (parent, title, save_name, NULL, chosen);
}

void
recre_compat_open_file (GtkWidget *parent, const char *title, GListModel *filters,
                        RecreFileFunc chosen)
{
  choose_file (parent, title, NULL, filters, chosen);
}
