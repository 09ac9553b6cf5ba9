/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-card.h"

#include <glib/gi18n.h>

struct _RecreCard
{
  GObject parent_instance;

  RecreValue value;
  RecreSuit suit;
};

G_DEFINE_FINAL_TYPE (RecreCard, recre_card, G_TYPE_OBJECT)
G_DEFINE_QUARK (recre - card - error, recre_card_error)

static void
recre_card_class_init (RecreCardClass *klass)
{
}

static void
recre_card_init (RecreCard *self)
{
  self->value = RECRE_VALUE_ACE;
}

static void
refuse_value (const char *value, GError **error)
{
  g_set_error (error, RECRE_CARD_ERROR, RECRE_CARD_ERROR_VALUE,
               _ ("“%s” is not a card value: choose 1 to 10, VALET, DAME or ROI"), value);
}

static void
refuse_suit (const char *suit, GError **error)
{
  g_set_error (error, RECRE_CARD_ERROR, RECRE_CARD_ERROR_SUIT,
               _ ("“%s” is not a suit: choose COEUR, PIQUE, CARREAU or TREFLE"), suit);
}

RecreCard *
recre_card_new (RecreValue value, RecreSuit suit, GError **error)
{
  g_autoptr (RecreCard) self = g_object_new (RECRE_TYPE_CARD, NULL);

  if (!recre_card_set_value (self, value, error) || !recre_card_set_suit (self, suit, error))
    return NULL;
  return g_steal_pointer (&self);
}

RecreCard *
recre_card_new_from_id (RecreCardId id)
{
  g_return_val_if_fail (id < RECRE_N_CARDS, NULL);

  return recre_card_new (recre_card_id_get_value (id), recre_card_id_get_suit (id), NULL);
}

static gboolean
matches_token (const char *text, const char *token)
{
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);
  g_autofree char *ascii = g_str_to_ascii (composed, "C");

  return g_ascii_strcasecmp (ascii, token) == 0;
}

RecreCard *
recre_card_new_from_tokens (const char *value, const char *suit, GError **error)
{
  RecreValue found_value = RECRE_VALUE_ACE;
  RecreSuit found_suit = RECRE_SUIT_COEUR;

  while (found_value <= RECRE_VALUE_ROI
         && !matches_token (value, recre_value_get_token (found_value)))
    found_value++;
  while (found_suit < RECRE_N_SUITS && !matches_token (suit, recre_suit_get_token (found_suit)))
    found_suit++;

  if (found_value > RECRE_VALUE_ROI)
    refuse_value (value, error);
  else if (found_suit == RECRE_N_SUITS)
    refuse_suit (suit, error);
  else
    return recre_card_new (found_value, found_suit, error);
  return NULL;
}

gboolean
recre_card_set_value (RecreCard *self, RecreValue value, GError **error)
{
  if (value < RECRE_VALUE_ACE || value > RECRE_VALUE_ROI)
    {
      g_autofree char *number = g_strdup_printf ("%d", (int) value);

      refuse_value (number, error);
      return FALSE;
    }

  self->value = value;
  return TRUE;
}

gboolean
recre_card_set_suit (RecreCard *self, RecreSuit suit, GError **error)
{
  if ((guint) suit >= RECRE_N_SUITS)
    {
      g_autofree char *number = g_strdup_printf ("%d", (int) suit);

      refuse_suit (number, error);
      return FALSE;
    }

  self->suit = suit;
  return TRUE;
}

guint
recre_card_get_points (RecreCard *self)
{
  return self->value;
}

RecreCardId
recre_card_get_id (RecreCard *self)
{
  return recre_card_id (self->value, self->suit);
}

char *
recre_card_to_debug (RecreCard *self)
{
  return recre_card_id_to_debug (recre_card_get_id (self));
}
