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

/* One card. It lifts under the pointer and the focus. Face down, it tells nothing of itself. It
 * emits "clicked", and "turned" for a secondary click or a long press. */
#define RECRE_TYPE_CARD_VIEW (recre_card_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreCardView, recre_card_view, RECRE, CARD_VIEW, GtkButton)

/* A card that is not @interactive is a mere picture. */
RecreCardView *recre_card_view_new (RecreCardId card, gboolean interactive);
RecreCardId recre_card_view_get_card (RecreCardView *self);

/* The side that the game says is up, which the label follows at once. */
void recre_card_view_set_state (RecreCardView *self, gboolean face_up, RecreCardMark mark);

/* Once the card has its size: the side that is drawn, which lags behind while the card turns, and
 * the angle at which it rests. It is drawn again for each angle: a transform does the turning. */
void recre_card_view_pose (RecreCardView *self, gboolean face, double degrees);
