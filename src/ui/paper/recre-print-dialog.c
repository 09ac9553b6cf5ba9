/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/recre-print-dialog.h"

#include "config.h"
#include "ui/compat/recre-compat.h"
#include "ui/lists/recre-lists-transfer.h"
#include "ui/paper/recre-print-job.h"
#include "ui/paper/recre-print-panes.h"
#include "ui/recre-icon-button.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 860
#define HEIGHT 760

struct _RecrePrintDialog
{
  AdwBin parent_instance;

  RecreComposeFunc compose;
  gpointer data;
  GDestroyNotify destroy;
  RecrePrintout *printout; /* NULL if there is nothing to print */
  guint page;

  GtkBox *options;
  AdwPreferencesGroup *choices;
  AdwComboRow *paper;
  GtkWidget *preview;
  GtkLabel *position;
  GtkWidget *print;
};

G_DEFINE_FINAL_TYPE (RecrePrintDialog, recre_print_dialog, ADW_TYPE_BIN)

static guint
count_pages (const RecrePrintDialog *self)
{
  return self->printout != NULL ? recre_printout_get_n_pages (self->printout) : 0;
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const RecrePrintDialog *self = data;

  if (count_pages (self) > 0)
    recre_printout_draw_page (self->printout, self->page, cr, width, height);
}

static void
show_page (RecrePrintDialog *self, guint page)
{
  guint n_pages = count_pages (self);
  g_autofree char *text = n_pages > 0 ? g_strdup_printf (_ ("Page %u of %u"), page + 1, n_pages)
                                      : g_strdup (_ ("Nothing to print"));

  self->page = page;
  gtk_label_set_text (self->position, text);
  gtk_widget_queue_draw (self->preview);
}

void
recre_print_dialog_refresh (RecrePrintDialog *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  g_clear_pointer (&self->printout, recre_printout_unref);
  self->printout = self->compose (adw_combo_row_get_selected (self->paper), self->data);
  gtk_widget_action_set_enabled (widget, "printout.print", count_pages (self) > 0);
  gtk_widget_action_set_enabled (widget, "printout.save", count_pages (self) > 0);
  gtk_widget_action_set_enabled (widget, "printout.turn", count_pages (self) > 1);
  show_page (self, 0);
}

/* The first page follows the last, so that a button never goes dead under the focus. */
static void
activate_turn (GtkWidget *widget, const char *action, GVariant *step)
{
  RecrePrintDialog *self = RECRE_PRINT_DIALOG (widget);
  guint n_pages = count_pages (self);

  if (n_pages == 0)
    return;

  show_page (self, (self->page + n_pages + g_variant_get_int32 (step)) % n_pages);
  recre_compat_announce (widget, gtk_label_get_text (self->position));
}

static void
activate_print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recre_print_job_run (widget, RECRE_PRINT_DIALOG (widget)->printout);
}

static void
save_to (GtkWidget *widget, GFile *file)
{
  const RecrePrintDialog *self = RECRE_PRINT_DIALOG (widget);
  g_autoptr (GError) error = NULL;

  if (self->printout == NULL)
    return;

  if (recre_printout_save (self->printout, file, &error))
    recre_widget_toast (self->preview, _ ("The PDF was saved"));
  else
    recre_compat_present (
        recre_compat_new_alert (_ ("The PDF Was Not Saved"), error->message, _ ("_Close")), widget);
}

static void
activate_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const RecrePrintDialog *self = RECRE_PRINT_DIALOG (widget);
  g_autofree char *name = recre_lists_name_file (recre_printout_get_title (self->printout), ".pdf");

  recre_compat_choose_file (widget, _ ("Save as PDF"), name, save_to);
}

static void
recre_print_dialog_finalize (GObject *object)
{
  RecrePrintDialog *self = RECRE_PRINT_DIALOG (object);

  g_clear_pointer (&self->printout, recre_printout_unref);
  if (self->destroy != NULL)
    self->destroy (self->data);
  G_OBJECT_CLASS (recre_print_dialog_parent_class)->finalize (object);
}

static void
recre_print_dialog_class_init (RecrePrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_print_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "printout.turn", "i", activate_turn);
  gtk_widget_class_install_action (widget_class, "printout.print", NULL, activate_print);
  gtk_widget_class_install_action (widget_class, "printout.save", NULL, activate_save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "printout.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "printout.save",
                                       NULL);
  g_type_ensure (RECRE_TYPE_PRINT_PANES);
  g_type_ensure (RECRE_TYPE_ICON_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/paper/recre-print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecrePrintDialog, options);
  gtk_widget_class_bind_template_child (widget_class, RecrePrintDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, RecrePrintDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, RecrePrintDialog, position);
  gtk_widget_class_bind_template_child (widget_class, RecrePrintDialog, print);
}

static void
recre_print_dialog_init (RecrePrintDialog *self)
{
  const char *const papers[] = {
    [RECRE_PAPER_A4] = "A4",
    [RECRE_PAPER_LETTER] = "US Letter",
    NULL,
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
  recre_widget_set_label (self->preview, _ ("Preview of the page"));
  self->paper =
      recre_rows_add_choice (self->choices, _ ("Paper"), papers, recre_paper_get_default ());
  g_signal_connect_object (self->paper, "notify::selected", G_CALLBACK (recre_print_dialog_refresh),
                           self, G_CONNECT_SWAPPED);
}

RecrePrintDialog *
recre_print_dialog_present (GtkWidget *parent, const char *title, GtkWidget *options,
                            RecreComposeFunc compose, gpointer data, GDestroyNotify destroy)
{
  RecrePrintDialog *self = g_object_new (RECRE_TYPE_PRINT_DIALOG, NULL);

  self->compose = compose;
  self->data = data;
  self->destroy = destroy;
  if (options != NULL)
    gtk_box_prepend (self->options, options);
  recre_print_dialog_refresh (self);
  recre_compat_present_dialog (parent, title, GTK_WIDGET (self), WIDTH, HEIGHT);
  gtk_widget_grab_focus (self->print);
  return self;
}
