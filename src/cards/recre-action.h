/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card-set.h"

/* A kind of move, and how records write it: "pass", "play 3H3S", "play 8H S call". A game defines
 * each of its own as a constant, which is known by its address. */
typedef struct
{
  const char *word;
  gboolean takes_cards; /* at least one, from the hand */
  gboolean takes_suit;  /* a suit may follow */
  const char *call;     /* a word that may end the move, or NULL */
} RecreVerb;

extern const RecreVerb recre_verb_play;
extern const RecreVerb recre_verb_pass;

/* A move of the seat whose turn it is. */
typedef struct
{
  const RecreVerb *verb;
  RecreCardSet cards;
  gboolean names_suit;
  RecreSuit suit;
  gboolean calls;
} RecreAction;

char *recre_action_to_move (const RecreAction *self);

/* @verbs ends with NULL. */
gboolean recre_action_parse (RecreAction *self, const RecreVerb *const *verbs, const char *move);
