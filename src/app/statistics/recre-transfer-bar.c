/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/statistics/recre-transfer-bar.h"

#include "config.h"
#include "games/recre-catalog.h"
#include "store/recre-store-transfer.h"
#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>

struct _RecreTransferBar
{
  GtkBox parent_instance;

  RecreStore *store;
  GtkWidget *import_button;
  GtkWidget *spinner; /* visible during a transfer */
};

G_DEFINE_FINAL_TYPE (RecreTransferBar, recre_transfer_bar, GTK_TYPE_BOX)

static guint imported_signal;

static gboolean
is_shown (RecreTransferBar *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self));
}

/* Returns the reference that the transfer holds. */
static RecreTransferBar *
begin_transfer (RecreTransferBar *self)
{
  g_application_hold (g_application_get_default ());
  gtk_widget_set_visible (self->spinner, TRUE);
  return g_object_ref (self);
}

static void
end_transfer (RecreTransferBar *self, const char *heading, const char *body)
{
  GApplication *application = g_application_get_default ();
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (is_shown (self))
    gtk_widget_set_visible (self->spinner, FALSE);
  if (window != NULL)
    recre_compat_present (recre_compat_new_alert (heading, body, _ ("_Close")),
                          is_shown (self) ? GTK_WIDGET (self) : GTK_WIDGET (window));
  g_application_release (application);
}

static void G_GNUC_PRINTF (3, 0) add_count (GString *text, guint count, const char *format, ...)
{
  va_list arguments;

  if (count == 0)
    return;

  va_start (arguments, format);
  g_string_append (text, text->len > 0 ? "\n" : "");
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
add_what_is_missing (GString *text, const RecreTransferReport *report)
{
  if (report->warning != NULL)
    g_string_append_printf (text, "\n\n%s", report->warning);
  if (report->n_left_out == 0)
    return;

  g_string_append_c (text, '\n');
  add_count (text, report->n_left_out,
             ngettext ("%u item was left out:", "%u items were left out:", report->n_left_out),
             report->n_left_out);
  for (guint i = 0; i < report->left_out->len; i++)
    g_string_append_printf (text, "\n%s", (const char *) report->left_out->pdata[i]);
  if (report->n_left_out > report->left_out->len)
    g_string_append (text, "\n…");
}

static gboolean
is_complete (const RecreTransferReport *report)
{
  return report->warning == NULL && report->n_left_out == 0;
}

static void
on_exported (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (RecreTransferBar) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreTransferReport) report =
      recre_store_export_finish (RECRE_STORE (store), result, &error);
  g_autoptr (GString) text = g_string_new (NULL);

  if (report == NULL)
    end_transfer (self, _ ("Nothing Was Exported"), error->message);
  else if (is_complete (report))
    end_transfer (
        self, _ ("Export Finished"),
        _ ("The file holds all your games and word lists. Import it on another computer to find them there."));
  else
    {
      g_string_printf (text,
                       ngettext ("%u game was exported.", "%u games were exported.", report->games),
                       report->games);
      add_count (text, report->documents,
                 ngettext ("%u word list was exported.", "%u word lists were exported.",
                           report->documents),
                 report->documents);
      add_what_is_missing (text, report);
      end_transfer (self, _ ("Not Everything Was Exported"), text->str);
    }
}

static char *
describe_import (const RecreTransferReport *report)
{
  GString *text = g_string_new (NULL);

  add_count (text, report->players,
             ngettext ("%u player was added.", "%u players were added.", report->players),
             report->players);
  add_count (text, report->games,
             ngettext ("%u game was added.", "%u games were added.", report->games), report->games);
  add_count (text, report->documents,
             ngettext ("%u word list was added.", "%u word lists were added.", report->documents),
             report->documents);
  add_count (
      text, report->versions,
      ngettext ("%u word list differs from yours, and was added with a number after its name.",
                "%u word lists differ from yours, and were added with a number after their names.",
                report->versions),
      report->versions);
  add_count (text, report->members,
             ngettext ("%u word that you played or accepted was added.",
                       "%u words that you played or accepted were added.", report->members),
             report->members);
  if (text->len == 0)
    g_string_append (text, is_complete (report) ? _ ("Everything in this file was already here.")
                                                : _ ("Nothing new was added."));
  add_what_is_missing (text, report);
  return g_string_free (text, FALSE);
}

static void
on_imported (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (RecreTransferBar) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreTransferReport) report =
      recre_store_import_finish (RECRE_STORE (store), result, &error);

  if (report == NULL)
    {
      end_transfer (self, _ ("Nothing Was Imported"), error->message);
      return;
    }

  g_autofree char *body = describe_import (report);

  if (is_shown (self))
    g_signal_emit (self, imported_signal, 0);
  end_transfer (
      self, is_complete (report) ? _ ("Import Finished") : _ ("Not Everything Was Imported"), body);
}

static void
export_to (GtkWidget *widget, GFile *file)
{
  RecreTransferBar *self = RECRE_TRANSFER_BAR (widget);

  recre_store_export_async (self->store, file, on_exported, begin_transfer (self));
}

static void
import_from (GtkWidget *widget, GFile *file)
{
  RecreTransferBar *self = RECRE_TRANSFER_BAR (widget);

  recre_store_import_async (self->store, file, recre_catalog_load, on_imported,
                            begin_transfer (self));
}

static void
on_export_clicked (RecreTransferBar *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "recre-%F.txt");

  if (!gtk_widget_get_visible (self->spinner))
    recre_compat_choose_file (GTK_WIDGET (self), _ ("Export Everything"), name, export_to);
}

static void
on_import_clicked (RecreTransferBar *self)
{
  if (!gtk_widget_get_visible (self->spinner))
    recre_compat_choose_file (GTK_WIDGET (self), _ ("Import Saved Games"), NULL, import_from);
}

static void
recre_transfer_bar_finalize (GObject *object)
{
  g_object_unref (RECRE_TRANSFER_BAR (object)->store);
  G_OBJECT_CLASS (recre_transfer_bar_parent_class)->finalize (object);
}

static void
recre_transfer_bar_class_init (RecreTransferBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_transfer_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/app/statistics/recre-transfer-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreTransferBar, import_button);
  gtk_widget_class_bind_template_child (widget_class, RecreTransferBar, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_import_clicked);
  imported_signal = g_signal_new ("imported", RECRE_TYPE_TRANSFER_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_transfer_bar_init (RecreTransferBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
recre_transfer_bar_new (RecreStore *store, gboolean can_import)
{
  RecreTransferBar *self = g_object_new (RECRE_TYPE_TRANSFER_BAR, NULL);

  gtk_widget_set_visible (self->import_button, can_import);
  self->store = g_object_ref (store);
  return GTK_WIDGET (self);
}
