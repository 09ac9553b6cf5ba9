/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card-id.h"

#include <glib-object.h>

#define RECRE_CARD_ERROR (recre_card_error_quark ())

typedef enum
{
  RECRE_CARD_ERROR_VALUE,
  RECRE_CARD_ERROR_SUIT,
} RecreCardError;

/* One card, as an object that is always valid. Decks and hands hold a RecreCardId instead, so
 * that no setter can double a card in them. */
#define RECRE_TYPE_CARD (recre_card_get_type ())
G_DECLARE_FINAL_TYPE (RecreCard, recre_card, RECRE, CARD, GObject)

GQuark recre_card_error_quark (void);

RecreCard *recre_card_new (RecreValue value, RecreSuit suit, GError **error);
RecreCard *recre_card_new_from_id (RecreCardId id);

/* From "DAME" and "PIQUE", whatever their case and accents. */
RecreCard *recre_card_new_from_tokens (const char *value, const char *suit, GError **error);

/* A refusal leaves the card as it was. */
gboolean recre_card_set_value (RecreCard *self, RecreValue value, GError **error);
gboolean recre_card_set_suit (RecreCard *self, RecreSuit suit, GError **error);

guint recre_card_get_points (RecreCard *self);
RecreCardId recre_card_get_id (RecreCard *self);

char *recre_card_to_debug (RecreCard *self);
