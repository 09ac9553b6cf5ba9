/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-card-view.h"
#include "ui/cards/recre-pile-motion.h"

#include <gtk/gtk.h>

/* A deck, a heap, a hand or a column, on a RecreFelt. It emits "card-clicked", "card-turned" and,
 * for a card dragged out of it on a felt without rules, "card-dropped", each with a RecreCardId.
 * Empty, any but a hand is a button that emits "place-clicked". A double click counts as one.
 * Tab enters it once, and the arrows move along a hand or a column. */
#define RECRE_TYPE_PILE_VIEW (recre_pile_view_get_type ())
G_DECLARE_FINAL_TYPE (RecrePileView, recre_pile_view, RECRE, PILE_VIEW, GtkWidget)

typedef struct
{
  RecreCardSet dimmed;
  RecreCardSet playable;
  RecreCardSet chosen; /* they are dragged together */
  RecreCardSet fresh;  /* just drawn or received */
  gboolean lit;        /* the pile is outlined, as where a hint leads */
} RecreCardMarks;

RecrePileView *recre_pile_view_new (RecrePileStyle style, gboolean interactive);

/* A number by which its game knows the pile. */
void recre_pile_view_set_id (RecrePileView *self, guint id);
guint recre_pile_view_get_id (RecrePileView *self);

/* For a hand: cards are dropped at a position in it, and may come from itself. */
void recre_pile_view_set_ordered (RecrePileView *self, gboolean ordered);

/* For a waste: how many cards are fanned, from the next recre_pile_view_set_cards () on. */
void recre_pile_view_set_spread (RecrePileView *self, guint n_cards);

void recre_pile_view_set_emblem (RecrePileView *self, RecreEmblem emblem);

/* For a stock that is gone through quickly: every click counts, however soon it comes. */
void recre_pile_view_set_repeats (RecrePileView *self, gboolean repeats);

/* Call it on every pile of the felt, after recre_felt_prepare (). @name is for screen readers,
 * which also hear the number of cards. */
void recre_pile_view_set_cards (RecrePileView *self, const char *name, const RecrePile *cards,
                                RecreCardSet face_up);

/* Says which cards stand out, from the next recre_pile_view_set_cards () on. */
void recre_pile_view_set_marks (RecrePileView *self, const RecreCardMarks *marks);

/* Moves the keyboard to @card, if it can be reached. */
void recre_pile_view_focus_card (RecrePileView *self, RecreCardId card);

/* Acts out what was just done to a stack. */
void recre_pile_view_flourish (RecrePileView *self, RecreFlourish flourish);
