/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-action.h"

const RecreVerb recre_verb_play = { "play", .takes_cards = TRUE };
const RecreVerb recre_verb_pass = { "pass" };

static const char *const suits[] = { "H", "S", "D", "C", NULL };

char *
recre_action_to_move (const RecreAction *self)
{
  GString *move = g_string_new (self->verb->word);

  if (self->cards != 0)
    g_string_append_c (move, ' ');
  for (RecreCardSet cards = self->cards; cards != 0;)
    recre_card_id_append_code (recre_card_set_pop (&cards), move);
  if (self->names_suit)
    g_string_append_printf (move, " %s", suits[self->suit]);
  if (self->calls)
    g_string_append_printf (move, " %s", self->verb->call);
  return g_string_free (move, FALSE);
}

/* Steps over the next word if it is one of @choices, and returns its index; else -1. */
static int
take_word (GStrv *word, const char *const *choices)
{
  for (int i = 0; **word != NULL && choices[i] != NULL; i++)
    if (g_str_equal (**word, choices[i]))
      {
        (*word)++;
        return i;
      }
  return -1;
}

gboolean
recre_action_parse (RecreAction *self, const RecreVerb *const *verbs, const char *move)
{
  g_auto (GStrv) words = g_strsplit (move, " ", -1);
  RecrePile cards = { 0 };

  while (*verbs != NULL && g_strcmp0 ((*verbs)->word, words[0]) != 0)
    verbs++;

  const RecreVerb *verb = *verbs;
  GStrv word = words + 1;

  if (verb == NULL
      || (verb->takes_cards
          && (*word == NULL || !recre_pile_parse (&cards, *word++) || cards.length == 0)))
    return FALSE;

  int suit = verb->takes_suit ? take_word (&word, suits) : -1;
  gboolean calls = take_word (&word, (const char *const[]){ verb->call, NULL }) == 0;

  *self = (RecreAction){ verb, recre_pile_to_set (&cards), suit >= 0, MAX (suit, 0), calls };
  return *word == NULL;
}
