/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/recre-print-job.h"

#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>

/* The pages are scaled if another paper is chosen in the system's dialog. */
static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page,
           const RecrePrintout *printout)
{
  recre_printout_draw_page (printout, page, gtk_print_context_get_cairo_context (context),
                            gtk_print_context_get_width (context),
                            gtk_print_context_get_height (context));
}

static void
release_printout (gpointer printout, GClosure *closure)
{
  recre_printout_unref (printout);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *parent)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR || !gtk_widget_get_mapped (parent))
    return;

  gtk_print_operation_get_error (operation, &error);
  recre_compat_present (recre_compat_new_alert (_ ("Nothing Was Printed"),
                                                error != NULL ? error->message : "", _ ("_Close")),
                        parent);
}

static GtkPageSetup *
new_page_setup (const RecrePrintout *printout)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  GtkPaperSize *size = gtk_paper_size_new (recre_printout_get_paper (printout) == RECRE_PAPER_A4
                                               ? GTK_PAPER_NAME_A4
                                               : GTK_PAPER_NAME_LETTER);

  gtk_page_setup_set_paper_size (setup, size);
  gtk_page_setup_set_orientation (setup, recre_printout_get_orientation (printout) == RECRE_PORTRAIT
                                             ? GTK_PAGE_ORIENTATION_PORTRAIT
                                             : GTK_PAGE_ORIENTATION_LANDSCAPE);
  gtk_paper_size_free (size);
  return setup;
}

void
recre_print_job_run (GtkWidget *parent, RecrePrintout *printout)
{
  g_autoptr (GtkPageSetup) setup = new_page_setup (printout);
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();

  gtk_print_operation_set_job_name (operation, recre_printout_get_title (printout));
  gtk_print_operation_set_n_pages (operation, (int) recre_printout_get_n_pages (printout));
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page),
                         recre_printout_ref (printout), release_printout, 0);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), parent, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (parent)), NULL);
}
