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

/* Removes the first part of @cards, and names it. */
typedef char *(*TakePart) (RecreCardSet *cards);

static char *
take_card (RecreCardSet *cards)
{
  return dup_name_with_article (recre_card_set_pop (cards));
}

static char *
dup_several (guint count, RecreValue value)
{
  static const char *const plurals[RECRE_N_VALUES] = {
    NC_ ("several cards", "aces"), NC_ ("several cards", "2s"),    NC_ ("several cards", "3s"),
    NC_ ("several cards", "4s"),   NC_ ("several cards", "5s"),    NC_ ("several cards", "6s"),
    NC_ ("several cards", "7s"),   NC_ ("several cards", "8s"),    NC_ ("several cards", "9s"),
    NC_ ("several cards", "10s"),  NC_ ("several cards", "jacks"), NC_ ("several cards", "queens"),
    NC_ ("several cards", "kings")
  };
  const char *plural = g_dpgettext2 (NULL, "several cards", plurals[value - RECRE_VALUE_ACE]);

  if (count == 2)
    return g_strdup_printf (value == RECRE_VALUE_DAME ? C_ ("before queens", "two %s")
                                                      : C_ ("before other cards", "two %s"),
                            plural);
  return g_strdup_printf (
      count == 3 ? C_ ("before cards", "three %s") : C_ ("before cards", "four %s"), plural);
}

static char *
take_value (RecreCardSet *cards)
{
  static const char *const singles[RECRE_N_VALUES] = {
    NC_ ("one card", "an ace"), NC_ ("one card", "a 2"),    NC_ ("one card", "a 3"),
    NC_ ("one card", "a 4"),    NC_ ("one card", "a 5"),    NC_ ("one card", "a 6"),
    NC_ ("one card", "a 7"),    NC_ ("one card", "an 8"),   NC_ ("one card", "a 9"),
    NC_ ("one card", "a 10"),   NC_ ("one card", "a jack"), NC_ ("one card", "a queen"),
    NC_ ("one card", "a king")
  };
  RecreValue value = recre_card_id_get_value (recre_card_set_first (*cards));
  guint count = recre_card_set_count (*cards & recre_card_set_of_value (value));

  *cards &= ~recre_card_set_of_value (value);
  return count == 1 ? g_strdup (g_dpgettext2 (NULL, "one card", singles[value - RECRE_VALUE_ACE]))
                    : dup_several (count, value);
}

static char *
list_parts (RecreCardSet cards, TakePart take_part)
{
  g_autoptr (GString) list = g_string_new (NULL);

  while (cards != 0)
    {
      g_autofree char *part = take_part (&cards);

      if (cards == 0 && list->len > 0)
        return g_strdup_printf (C_ ("two cards", "%s and %s"), list->str, part);
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", part);
    }
  return g_strdup (list->str);
}

char *
recre_card_set_dup_names (RecreCardSet self)
{
  return list_parts (self, take_card);
}

char *
recre_card_set_dup_values (RecreCardSet self)
{
  return list_parts (self, take_value);
}
