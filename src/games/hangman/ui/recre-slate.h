/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-hangman.h"
#include "games/hangman/ui/recre-drawing.h"

typedef struct
{
  const char *heading; /* or NULL */
  const char *clue;    /* to show in place of the game's own, or NULL */
  const char *picture; /* the emoji of the word, or NULL */
  RecreSubject subject;
  gboolean lower_case;
  gboolean for_class; /* the word then takes all the room it can */
} RecreSlateStyle;

/* The board of le Pendu: a school slate with the drawing, the count and the word. */
#define RECRE_TYPE_SLATE (recre_slate_get_type ())
G_DECLARE_FINAL_TYPE (RecreSlate, recre_slate, RECRE, SLATE, GtkWidget)

GtkWidget *recre_slate_new (void);
void recre_slate_update (RecreSlate *self, RecreHangman *game, const RecreSlateStyle *style,
                         gboolean animate);

/* The bare slate in its wooden frame. */
void recre_slate_draw (cairo_t *cr, double width, double height);
