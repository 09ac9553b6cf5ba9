/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-pile.h"

/* Sets of cards. These are inline because a search plays millions of cards a second. */

#define RECRE_ALL_CARDS (RECRE_CARD_BIT (RECRE_N_CARDS) - 1)

static inline RecreCardSet
recre_card_set_of_suit (RecreSuit suit)
{
  return (RECRE_CARD_BIT (RECRE_N_VALUES) - 1) << suit * RECRE_N_VALUES;
}

static inline RecreCardSet
recre_card_set_of_value (RecreValue value)
{
  const RecreCardSet aces = RECRE_ALL_CARDS / recre_card_set_of_suit (0);

  return aces << (value - RECRE_VALUE_ACE);
}

static inline guint
recre_card_set_count (RecreCardSet self)
{
  return __builtin_popcountll (self);
}

static inline gboolean
recre_card_set_is_single (RecreCardSet self)
{
  return self != 0 && (self & (self - 1)) == 0;
}

/* The first in the order of a new deck, of a set that is not empty. */
static inline RecreCardId
recre_card_set_first (RecreCardSet self)
{
  return __builtin_ctzll (self);
}

/* Removes the first card, and returns it. */
static inline RecreCardId
recre_card_set_pop (RecreCardSet *self)
{
  RecreCardId card = recre_card_set_first (*self);

  *self &= *self - 1;
  return card;
}

/* The first @n_cards, or all if there are fewer. */
static inline RecreCardSet
recre_card_set_head (RecreCardSet self, guint n_cards)
{
  RecreCardSet rest = self;

  for (guint i = 0; i < n_cards; i++)
    rest &= rest - 1;
  return self ^ rest;
}

/* Any card of a set that is not empty, each equally likely. */
RecreCardId recre_card_set_pick (RecreCardSet self, RecreRandom *random);

/* In the order of a new deck. */
RecrePile recre_card_set_to_pile (RecreCardSet self);

/* Translated, for the middle of a sentence: "la dame de cœur et la dame de pique". */
char *recre_card_set_dup_names (RecreCardSet self);

/* The same where suits do not count: "trois 4 et une dame". */
char *recre_card_set_dup_values (RecreCardSet self);
