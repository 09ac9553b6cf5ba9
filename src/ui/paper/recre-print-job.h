/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paper/recre-printout.h"

#include <gtk/gtk.h>

/* Opens the system's print dialog over @parent, and prints. A failure is told in an alert. */
void recre_print_job_run (GtkWidget *parent, RecrePrintout *printout);
