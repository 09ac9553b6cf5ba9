/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/statistics/recre-backup.h"

#include "games/recre-catalog.h"
#include "store/recre-store-transfer.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreBackup
{
  GtkBox parent_instance;

  RecreStore *store;
  GtkSpinner *spinner;
  gboolean is_busy;
};

G_DEFINE_FINAL_TYPE (RecreBackup, recre_backup, GTK_TYPE_BOX)

static guint imported_signal;

static gboolean
is_shown (RecreBackup *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
show_busy (RecreBackup *self, gboolean busy)
{
  self->is_busy = busy;
  gtk_spinner_set_spinning (self->spinner, busy);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), busy);
}

/* Returns the reference that the transfer holds. */
static RecreBackup *
begin_transfer (RecreBackup *self)
{
  g_application_hold (g_application_get_default ());
  show_busy (self, TRUE);
  return g_object_ref (self);
}

static void
end_transfer (RecreBackup *self, const char *heading, const char *body)
{
  GApplication *application = g_application_get_default ();
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (is_shown (self))
    show_busy (self, FALSE);
  if (window != NULL)
    recre_compat_present (recre_compat_new_alert (heading, body, _ ("_Close")),
                          is_shown (self) ? GTK_WIDGET (self) : GTK_WIDGET (window));
  g_application_release (application);
}

static void
on_exported (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (RecreBackup) self = data;
  g_autoptr (GError) error = NULL;

  if (recre_store_export_finish (RECRE_STORE (store), result, &error))
    end_transfer (
        self, _ ("Export Finished"),
        _ ("The file holds all your games and word lists. Import it on another computer to find them there."));
  else
    end_transfer (self, _ ("Nothing Was Exported"), error->message);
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

static char *
describe_import (const RecreImportCounts *counts)
{
  GString *text = g_string_new (NULL);

  add_count (text, counts->games,
             ngettext ("%u game was added.", "%u games were added.", counts->games), counts->games);
  add_count (text, counts->documents,
             ngettext ("%u word list was added or updated.", "%u word lists were added or updated.",
                       counts->documents),
             counts->documents);
  add_count (text, counts->members,
             ngettext ("%u word that you played or accepted was added.",
                       "%u words that you played or accepted were added.", counts->members),
             counts->members);
  if (text->len == 0)
    g_string_append (text, _ ("Everything in this file was already here."));
  return g_string_free (text, FALSE);
}

static void
on_imported (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (RecreBackup) self = data;
  g_autoptr (GError) error = NULL;
  RecreImportCounts counts;

  if (!recre_store_import_finish (RECRE_STORE (store), result, &counts, &error))
    {
      end_transfer (self, _ ("Nothing Was Imported"), error->message);
      return;
    }

  g_autofree char *body = describe_import (&counts);

  if (is_shown (self))
    g_signal_emit (self, imported_signal, 0);
  end_transfer (self, _ ("Import Finished"), body);
}

static void
export_to (GtkWidget *widget, GFile *file)
{
  RecreBackup *self = RECRE_BACKUP (widget);

  recre_store_export_async (self->store, file, NULL, on_exported, begin_transfer (self));
}

static void
import_from (GtkWidget *widget, GFile *file)
{
  RecreBackup *self = RECRE_BACKUP (widget);

  recre_store_import_async (self->store, file, recre_catalog_load, NULL, on_imported,
                            begin_transfer (self));
}

static void
activate_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "recre-%F.txt");

  if (!RECRE_BACKUP (widget)->is_busy)
    recre_compat_choose_file (widget, _ ("Export Everything"), name, export_to);
}

static void
activate_import (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!RECRE_BACKUP (widget)->is_busy)
    recre_compat_choose_file (widget, _ ("Import Saved Games"), NULL, import_from);
}

static void
recre_backup_finalize (GObject *object)
{
  g_object_unref (RECRE_BACKUP (object)->store);
  G_OBJECT_CLASS (recre_backup_parent_class)->finalize (object);
}

static void
recre_backup_class_init (RecreBackupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_backup_finalize;
  gtk_widget_class_install_action (widget_class, "backup.export", NULL, activate_export);
  gtk_widget_class_install_action (widget_class, "backup.import", NULL, activate_import);
  imported_signal = g_signal_new ("imported", RECRE_TYPE_BACKUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
recre_backup_init (RecreBackup *self)
{
  self->spinner = g_object_new (GTK_TYPE_SPINNER, "visible", FALSE, NULL);
  recre_widget_set_label (self->spinner, _ ("Transfer in progress"));
  gtk_box_append (GTK_BOX (self), recre_button_new (_ ("Export Everything…"), "backup.export"));
  gtk_box_append (GTK_BOX (self), recre_button_new (_ ("Import…"), "backup.import"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->spinner));
}

GtkWidget *
recre_backup_new (RecreStore *store)
{
  RecreBackup *self =
      g_object_new (RECRE_TYPE_BACKUP, "spacing", 8, "halign", GTK_ALIGN_CENTER, NULL);

  self->store = g_object_ref (store);
  return GTK_WIDGET (self);
}
