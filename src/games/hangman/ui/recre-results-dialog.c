/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-results-dialog.h"

#include "config.h"
#include "games/hangman/recre-results-report.h"
#include "games/hangman/ui/recre-results-page.h"
#include "session/recre-lists.h"
#include "ui/compat/recre-compat.h"
#include "ui/lists/recre-list-fields.h"
#include "ui/lists/recre-lists-transfer.h"
#include "ui/paper/recre-print-dialog.h"
#include "ui/recre-dates.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RecreResultsDialog
{
  AdwBin parent_instance;

  RecreContext *context;
  GPtrArray *documents;  /* of the lists, as in the drop-down */
  RecreResults *results; /* NULL if nobody has played the list */

  GtkDropDown *lists;
  GtkScrolledWindow *scroller;
  GtkWidget *empty;
  GtkWidget *print;
};

G_DEFINE_FINAL_TYPE (RecreResultsDialog, recre_results_dialog, ADW_TYPE_BIN)

typedef struct
{
  RecreResults *results;
  char *date;
} Report;

static void
show_list (RecreResultsDialog *self)
{
  guint position = gtk_drop_down_get_selected (self->lists);
  const RecreDocument *list =
      position < self->documents->len ? self->documents->pdata[position] : NULL;

  g_clear_pointer (&self->results, recre_results_unref);
  self->results = list != NULL ? recre_results_load (self->context, list->uuid) : NULL;
  if (self->results != NULL && self->results->pupils->len == 0)
    g_clear_pointer (&self->results, recre_results_unref);

  gboolean has_results = self->results != NULL;

  gtk_scrolled_window_set_child (self->scroller,
                                 has_results ? recre_results_page_new (self->results) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), has_results);
  gtk_widget_set_visible (self->empty, !has_results);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.print", has_results);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.export", has_results);
}

static RecrePrintout *
compose (RecrePaper paper, gpointer data)
{
  const Report *report = data;

  return recre_results_report_compose (report->results, report->date, paper);
}

static void
free_report (gpointer data)
{
  Report *report = data;

  recre_results_unref (report->results);
  g_free (report->date);
  g_free (report);
}

static void
activate_print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const RecreResultsDialog *self = RECRE_RESULTS_DIALOG (widget);
  g_autoptr (GDateTime) now = recre_context_get_clock (self->context)->read ();
  GDate today = recre_date_of_time (now);
  Report *report = g_new (Report, 1);

  *report = (Report){ recre_results_ref (self->results), recre_date_format (&today) };
  recre_print_dialog_present (widget, _ ("Print the Results"), NULL, compose, report, free_report);
}

static void
export_to (GtkWidget *widget, GFile *file)
{
  const RecreResultsDialog *self = RECRE_RESULTS_DIALOG (widget);

  if (self->results == NULL)
    return;

  g_autofree char *csv = recre_results_to_csv (self->results, recre_language_get_current_words ());
  g_autoptr (GError) error = NULL;

  if (g_file_replace_contents (file, csv, strlen (csv), NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                               &error))
    recre_widget_toast (self->scroller, _ ("The results were exported"));
  else
    recre_list_alert (widget, _ ("The Results Were Not Exported"), error->message);
}

static void
activate_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const RecreResultsDialog *self = RECRE_RESULTS_DIALOG (widget);
  g_autofree char *title = g_strdup_printf ("%s - %s", _ ("Results"), self->results->list_name);
  g_autofree char *file_name = recre_lists_name_export (title);

  recre_compat_choose_file (widget, _ ("Export the Results"), file_name, export_to);
}

static void
recre_results_dialog_finalize (GObject *object)
{
  RecreResultsDialog *self = RECRE_RESULTS_DIALOG (object);

  g_clear_pointer (&self->results, recre_results_unref);
  g_ptr_array_unref (self->documents);
  g_object_unref (self->context);
  G_OBJECT_CLASS (recre_results_dialog_parent_class)->finalize (object);
}

static void
recre_results_dialog_class_init (RecreResultsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_results_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "results.print", NULL, activate_print);
  gtk_widget_class_install_action (widget_class, "results.export", NULL, activate_export);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "results.print",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/hangman/ui/recre-results-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreResultsDialog, lists);
  gtk_widget_class_bind_template_child (widget_class, RecreResultsDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, RecreResultsDialog, empty);
  gtk_widget_class_bind_template_child (widget_class, RecreResultsDialog, print);
}

static void
recre_results_dialog_init (RecreResultsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  recre_compat_label_drop_down (self->lists, _ ("List"));
}

/* A drop-down would be as wide as the longest name. */
static void
set_up_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 40, NULL));
}

static void
bind_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
fill_lists (RecreResultsDialog *self, const char *uuid)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  guint selected = 0;

  for (guint i = 0; i < self->documents->len; i++)
    {
      const RecreDocument *list = self->documents->pdata[i];

      gtk_string_list_append (names, list->name);
      if (g_strcmp0 (list->uuid, uuid) == 0)
        selected = i;
    }
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_name), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_name), NULL);
  gtk_drop_down_set_factory (self->lists, factory);
  gtk_drop_down_set_model (self->lists, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->lists, selected);
  gtk_widget_set_sensitive (GTK_WIDGET (self->lists), self->documents->len > 0);
}

GtkWidget *
recre_results_dialog_present (GtkWidget *parent, RecreContext *context, const char *uuid)
{
  RecreResultsDialog *self = g_object_new (RECRE_TYPE_RESULTS_DIALOG, NULL);

  self->context = g_object_ref (context);
  self->documents = recre_lists_list_documents (recre_context_get_store (context));
  fill_lists (self, uuid);
  show_list (self);
  g_signal_connect_object (self->lists, "notify::selected", G_CALLBACK (show_list), self,
                           G_CONNECT_SWAPPED);

  GtkWidget *dialog =
      recre_compat_present_dialog (parent, _ ("Results"), GTK_WIDGET (self), 780, 680);

  if (self->results != NULL)
    gtk_widget_grab_focus (self->print);
  return dialog;
}
