/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-results.h"
#include "paper/recre-printout.h"

/* How many of the words most missed are named. */
#define RECRE_RESULTS_N_WORST 10

/* The results on paper: who needs to revise what, the words most missed, then pupils by words. */
RecrePrintout *recre_results_report_compose (const RecreResults *results, const char *date,
                                             RecrePaper paper);
