/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-hangman.h"
#include "store/recre-profile.h"

#include <gtk/gtk.h>

typedef struct
{
  const RecreProfile *pupil; /* NULL for someone who plays alone */
  RecreExercise exercise;
  gboolean has_list;
  gboolean is_revision;
  guint n_due; /* words to revise today */
} RecreClassBarState;

/* The strip above the slate, with what a teacher needs at hand. It is hidden when it has nothing to
 * offer. The buttons that a narrow window has no room for are in its menu too. */
#define RECRE_TYPE_CLASS_BAR (recre_class_bar_get_type ())
G_DECLARE_FINAL_TYPE (RecreClassBar, recre_class_bar, RECRE, CLASS_BAR, GtkWidget)

GtkWidget *recre_class_bar_new (void);
void recre_class_bar_update (RecreClassBar *self, const RecreClassBarState *state);
