/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"

#include <adwaita.h>

/* How the class stands with a list, and the ways to print that or to save it as CSV. */
#define RECRE_TYPE_RESULTS_DIALOG (recre_results_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecreResultsDialog, recre_results_dialog, RECRE, RESULTS_DIALOG, AdwBin)

/* Opens on the list @uuid, or if that is NULL or gone on the latest. */
GtkWidget *recre_results_dialog_present (GtkWidget *parent, RecreContext *context,
                                         const char *uuid);
