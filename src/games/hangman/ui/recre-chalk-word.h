/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-hangman.h"

#include <gtk/gtk.h>

/* The word on the slate: large letters on dashes, on as many lines as lets them be largest. */
#define RECRE_TYPE_CHALK_WORD (recre_chalk_word_get_type ())
G_DECLARE_FINAL_TYPE (RecreChalkWord, recre_chalk_word, RECRE, CHALK_WORD, GtkWidget)

GtkWidget *recre_chalk_word_new (void);
void recre_chalk_word_update (RecreChalkWord *self, RecreHangman *game, gboolean lower_case,
                              gboolean animate);

/* How much of @height the letters take, at their largest on lines of at most @line_height. */
int recre_chalk_word_fit_height (RecreChalkWord *self, int width, int height, int line_height);
