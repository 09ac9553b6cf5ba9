/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/recre-eights-guess.h"

#include <string.h>

static void
add_cards (RecreEightsClues *self, guint n_cards)
{
  for (guint i = 0; i < n_cards; i++)
    self->possible[self->length++] = RECRE_ALL_CARDS;
}

static void
rule_out (RecreEightsClues *self, RecreCardSet cards)
{
  for (guint i = 0; i < self->length; i++)
    self->possible[i] &= ~cards;
}

/* The oldest card that may be one of @cards, or the length if none may. */
static guint
find_card (const RecreEightsClues *self, RecreCardSet cards)
{
  guint index = 0;

  while (index < self->length && (self->possible[index] & cards) == 0)
    index++;
  return index;
}

static void
remove_card (RecreEightsClues *self, RecreCardSet card)
{
  guint index = find_card (self, card);
  guint n_left = self->length - 1;

  if (index < self->length)
    {
      memmove (&self->possible[index], &self->possible[index + 1],
               (n_left - index) * sizeof *self->possible);
      self->length = n_left;
      return;
    }

  /* The player held this card back, so their other clues are worth nothing either. */
  self->length = 0;
  add_cards (self, n_left);
}

static void
expect_suit (RecreEightsClues *self, RecreSuit suit, RecreCardSet unseen)
{
  RecreCardSet cards = recre_card_set_of_suit (suit) & ~recre_card_set_of_value (RECRE_EIGHTS_WILD);
  guint index = find_card (self, cards & unseen);

  if (index < self->length)
    self->possible[index] &= cards;
}

static RecreCardSet
find_matches (RecreCardSet card)
{
  RecreCardId id = recre_card_set_first (card);

  return recre_card_set_of_suit (recre_card_id_get_suit (id))
         | recre_card_set_of_value (recre_card_id_get_value (id));
}

/* Whoever draws has nothing to play, and whoever plays an 8 nothing else. @matches holds the
 * cards that fit on the table, and is kept up to date. */
static void
read_event (RecreEightsGuess *self, const RecreEvent *event, RecreCardSet *matches)
{
  const RecreCardSet eights = recre_card_set_of_value (RECRE_EIGHTS_WILD);
  RecreEightsClues *clues = &self->clues[event->seat];

  if (event->kind == &recre_eights_event_turned_up)
    *matches = find_matches (event->cards);
  else if (event->kind == &recre_event_played)
    {
      remove_card (clues, event->cards);
      if ((event->cards & eights) != 0)
        rule_out (clues, *matches & ~eights);
      *matches = find_matches (event->cards);
    }
  else if (event->kind == &recre_eights_event_asked_suit)
    {
      expect_suit (clues, event->detail, self->unseen);
      *matches = recre_card_set_of_suit (event->detail);
    }
  else if (event->kind == &recre_eights_event_drew)
    {
      if (clues->length > 1 || !self->round.table.rules.no_final_eight)
        rule_out (clues, eights);
      rule_out (clues, *matches & ~eights);
      add_cards (clues, 1);
    }
  else if (event->kind == &recre_event_passed)
    rule_out (clues, *matches & ~eights);
  else if (event->kind == &recre_eights_event_drew_penalty)
    add_cards (clues, event->count);
  else if (event->kind == &recre_eights_event_reshuffled)
    for (guint seat = 0; seat < RECRE_MAX_SEATS; seat++)
      rule_out (&self->clues[seat], event->cards);
}

void
recre_eights_guess_init (RecreEightsGuess *self, const RecreEightsPerspective *perspective)
{
  const RecrePerspective *common = &perspective->common;
  const RecreEightsTable *table = &perspective->table;
  RecreCardSet matches = 0;

  *self = (RecreEightsGuess){
    .unseen = RECRE_ALL_CARDS & ~(common->hand | table->discards | RECRE_CARD_BIT (table->top)),
    .seat = common->seat,
    .round = { { common->n_seats, common->seat }, *table, .drawn = perspective->drawn },
  };
  self->pool = recre_card_set_to_pile (self->unseen);
  self->round.common.hands[common->seat] = common->hand;

  for (guint seat = 0; seat < common->n_seats; seat++)
    add_cards (&self->clues[seat], recre_eights_get_hand_size (common->n_seats));
  for (guint i = 0; i < common->events->len; i++)
    read_event (self, &g_array_index (common->events, RecreEvent, i), &matches);
}

/* Takes one of @wanted from the first @n_cards of @pool, and leaves the others at its start. */
static RecreCardId
take_card (RecrePile *pool, guint n_cards, RecreCardSet wanted, RecreRandom *random)
{
  guint index;

  do
    index = recre_random_below (random, n_cards);
  while ((RECRE_CARD_BIT (pool->cards[index]) & wanted) == 0);

  RecreCardId card = pool->cards[index];

  pool->cards[index] = pool->cards[n_cards - 1];
  pool->cards[n_cards - 1] = card;
  return card;
}

void
recre_eights_guess_next (RecreEightsGuess *self, RecreRandom *random)
{
  RecreCardSet left = self->unseen;
  guint n_left = self->pool.length;

  for (guint seat = 0; seat < self->round.common.n_seats; seat++)
    if (seat != self->seat)
      {
        const RecreEightsClues *clues = &self->clues[seat];
        RecreCardSet before = left;

        for (guint i = 0; i < clues->length; i++)
          {
            RecreCardSet wanted = clues->possible[i] & left;

            left ^= RECRE_CARD_BIT (
                take_card (&self->pool, n_left--, wanted != 0 ? wanted : left, random));
          }
        self->round.common.hands[seat] = before ^ left;
      }

  for (; n_left > 0; n_left--)
    self->round.stock[n_left - 1] = take_card (&self->pool, n_left, RECRE_ALL_CARDS, random);
}

gboolean
recre_eights_guess_lacks (const RecreEightsGuess *self, guint seat, RecreSuit suit)
{
  RecreCardSet cards = recre_card_set_of_suit (suit) & ~recre_card_set_of_value (RECRE_EIGHTS_WILD);

  return find_card (&self->clues[seat], cards & self->unseen) == self->clues[seat].length;
}
