/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paper/recre-printout.h"

#include <adwaita.h>

/* Previews a printout, and prints it or saves it as PDF. */
#define RECRE_TYPE_PRINT_DIALOG (recre_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecrePrintDialog, recre_print_dialog, RECRE, PRINT_DIALOG, AdwBin)

/* Returns a new printout, or NULL if there is nothing to print. */
typedef RecrePrintout *(*RecreComposeFunc) (RecrePaper paper, gpointer data);

/* @options is shown above the choice of paper. It may be NULL, as may @destroy. */
RecrePrintDialog *recre_print_dialog_present (GtkWidget *parent, const char *title,
                                              GtkWidget *options, RecreComposeFunc compose,
                                              gpointer data, GDestroyNotify destroy);

/* Composes again, once an option has changed. */
void recre_print_dialog_refresh (RecrePrintDialog *self);
