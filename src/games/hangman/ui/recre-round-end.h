/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-round-summary.h"

#include <adwaita.h>

/* The page that ends a list or a day's revision: the score, the words, and the ways on. Its buttons
 * use the actions of the view of Pendu. */
#define RECRE_TYPE_ROUND_END (recre_round_end_get_type ())
G_DECLARE_FINAL_TYPE (RecreRoundEnd, recre_round_end, RECRE, ROUND_END, AdwBin)

/* @pupil is NULL for someone who plays alone. */
GtkWidget *recre_round_end_new (const RecreRoundSummary *summary, const RecreProfile *pupil);

/* What it says, for a screen reader. */
char *recre_round_end_describe (RecreRoundEnd *self);
