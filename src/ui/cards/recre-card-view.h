/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card-id.h"

#include <gtk/gtk.h>

/* What a card in a hand tells its player. */
typedef enum
{
  RECRE_CARD_PLAIN,
  RECRE_CARD_DIMMED,
  RECRE_CARD_PLAYABLE, /* it stands a little higher */
  RECRE_CARD_CHOSEN,   /* higher still, and outlined */
} RecreCardMark;

typedef struct
{
  gboolean face_up; /* as the game says, which the label follows at once */
  RecreCardMark mark;
  gboolean fresh;
  gboolean lifts; /* for its mark, the pointer and the focus */
} RecreCardState;

/* What is chalked on an empty place. */
typedef enum
{
  RECRE_EMBLEM_NONE,
  RECRE_EMBLEM_ACE,
  RECRE_EMBLEM_KING,
  RECRE_EMBLEM_AGAIN, /* a round arrow */
} RecreEmblem;

/* One card of a pile view, or the place of its first. Face down, it tells nothing of itself. It
 * emits "clicked", and "turned" for a secondary click or a long press. */
#define RECRE_TYPE_CARD_VIEW (recre_card_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreCardView, recre_card_view, RECRE, CARD_VIEW, GtkButton)

/* A card that is not @interactive is a mere picture. */
RecreCardView *recre_card_view_new (RecreCardId card, gboolean interactive);
RecreCardId recre_card_view_get_card (RecreCardView *self);

void recre_card_view_set_state (RecreCardView *self, const RecreCardState *state);

/* The side that is drawn, which lags behind while the card turns, and the angle at which it rests,
 * in degrees. */
void recre_card_view_pose (RecreCardView *self, gboolean face, double tilt);

RecreCardView *recre_card_view_new_place (gboolean interactive);
void recre_card_view_set_emblem (RecreCardView *self, RecreEmblem emblem);

/* Comes when the player goes from the pointer to the keys, or back. */
void recre_card_view_update_focus (RecreCardView *self);
