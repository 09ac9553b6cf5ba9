/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-results.h"

#include <gtk/gtk.h>

/* The results of a list on the screen: pupils by words, who needs to revise what, and the words
 * most missed. Each row of the table has a label that reads it out. */
#define RECRE_TYPE_RESULTS_PAGE (recre_results_page_get_type ())
G_DECLARE_FINAL_TYPE (RecreResultsPage, recre_results_page, RECRE, RESULTS_PAGE, GtkBox)

GtkWidget *recre_results_page_new (RecreResults *results);
