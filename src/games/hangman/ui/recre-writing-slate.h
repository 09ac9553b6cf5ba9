/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-hangman.h"

#include <gtk/gtk.h>

typedef struct
{
  const char *heading; /* these two may be NULL */
  const char *picture;
  const char *draft; /* what has been typed, or NULL while the word is on show */
  gboolean lower_case;
} RecreWritingStyle;

/* The board of a word to write: a slate with the word, then with what the pupil types, and at last
 * with the two one above the other. Its accessible label says the same. */
#define RECRE_TYPE_WRITING_SLATE (recre_writing_slate_get_type ())
G_DECLARE_FINAL_TYPE (RecreWritingSlate, recre_writing_slate, RECRE, WRITING_SLATE, GtkWidget)

GtkWidget *recre_writing_slate_new (void);
void recre_writing_slate_update (RecreWritingSlate *self, RecreHangman *game,
                                 const RecreWritingStyle *style);

/* All that it shows, to be said: a sentence a line. */
const char *recre_writing_slate_get_state (RecreWritingSlate *self);
