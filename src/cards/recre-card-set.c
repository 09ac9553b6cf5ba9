/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-card-set.h"

#include <glib/gi18n.h>

RecreCardId
recre_card_set_pick (RecreCardSet self, RecreRandom *random)
{
  guint index = recre_random_below (random, recre_card_set_count (self));

  return recre_card_set_first (self ^ recre_card_set_head (self, index));
}

RecrePile
recre_card_set_to_pile (RecreCardSet self)
{
  RecrePile pile = { 0 };

  while (self != 0)
    pile.cards[pile.length++] = recre_card_set_pop (&self);
  return pile;
}

/* The article follows the gender of the value, and its first sound. */
static char *
dup_name_with_article (RecreCardId card)
{
  g_autofree char *name = recre_card_id_dup_name (card);

  switch (recre_card_id_get_value (card))
    {
    case RECRE_VALUE_ACE:
      return g_strdup_printf (C_ ("before an ace", "the %s"), name);
    case RECRE_VALUE_VALET:
      return g_strdup_printf (C_ ("before a jack", "the %s"), name);
    case RECRE_VALUE_DAME:
      return g_strdup_printf (C_ ("before a queen", "the %s"), name);
    default:
      return g_strdup_printf (recre_card_id_get_value (card) == 8
                                  ? C_ ("before an 8", "the %s")
                                  : C_ ("before another card", "the %s"),
                              name);
    }
}

char *
recre_card_set_dup_names (RecreCardSet self)
{
  if (self == 0)
    return g_strdup ("");

  g_autofree char *first = dup_name_with_article (recre_card_set_pop (&self));

  if (self == 0)
    return g_steal_pointer (&first);

  g_autofree char *others = recre_card_set_dup_names (self);

  if (recre_card_set_is_single (self))
    return g_strdup_printf (C_ ("two cards", "%s and %s"), first, others);
  return g_strconcat (first, ", ", others, NULL);
}
