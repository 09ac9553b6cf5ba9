/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-pile-motion.h"

#include <gtk/gtk.h>

/* A deck, a heap or a hand, on a RecreFelt. It emits "card-clicked", "card-turned" and, for a card
 * dragged out of it, "card-dropped", each with a RecreCardId. Tab enters it once, and the arrows
 * move along a hand. */
#define RECRE_TYPE_PILE_VIEW (recre_pile_view_get_type ())
G_DECLARE_FINAL_TYPE (RecrePileView, recre_pile_view, RECRE, PILE_VIEW, GtkWidget)

typedef struct
{
  RecreCardSet dimmed;
  RecreCardSet playable;
  RecreCardSet chosen; /* they are dragged together */
} RecreCardMarks;

RecrePileView *recre_pile_view_new (RecrePileStyle style, gboolean interactive);

/* Call it on every pile of the felt, after recre_felt_prepare (). @name is for screen readers,
 * which also hear the number of cards. */
void recre_pile_view_set_cards (RecrePileView *self, const char *name, const RecrePile *cards,
                                RecreCardSet face_up);

/* Says which cards stand out, from the next recre_pile_view_set_cards () on. */
void recre_pile_view_set_marks (RecrePileView *self, const RecreCardMarks *marks);

/* Moves the keyboard to @card, if it is in a hand. */
void recre_pile_view_focus_card (RecrePileView *self, RecreCardId card);

/* Acts out what was just done to a stack. */
void recre_pile_view_flourish (RecrePileView *self, RecreFlourish flourish);
