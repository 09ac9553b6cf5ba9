/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-guess.h"

#include "games/belote/recre-belote-tactics.h"

/* Guesses are steps of a Metropolis walk: two cards change places, and each unit of doubt that this
 * adds halves the chance that they stay so. The walk often starts afresh, because swaps alone do
 * not reach every deal. */
#define GUESSES_PER_WALK 32
#define FIRST_SWAPS 150
#define SWAPS_PER_GUESS 12

#define ODD_CARD_DOUBT 2
#define ODD_CALL_DOUBT 2
#define RATING_PER_DOUBT 3
#define WRONG_ANNONCE_DOUBT 10
#define ALL_SEATS 0xf

static void
recall_play (RecreBeloteGuess *self)
{
  const RecreBeloteTable *table = self->table;
  RecreBelotePlay play = recre_belote_table_start_play (table, table->taker);

  for (guint i = 0; i < table->n_laid; i++)
    {
      self->laid[i] = recre_belote_card_from_id (table->laid[i].card, table->trump);
      self->before[i] = play;
      self->known[table->laid[i].seat] |= RECRE_BELOTE_BIT (self->laid[i]);
      recre_belote_play_add (&play, self->laid[i]);
    }
}

static void
recall_words (RecreBeloteGuess *self)
{
  const RecreBeloteTable *table = self->table;

  if (table->belote_seat != RECRE_NO_SEAT)
    self->known[table->belote_seat] |= RECRE_BELOTE_TRUMP_COUPLE;
  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    for (guint i = 0; i < table->shown[seat].length; i++)
      self->known[seat] |=
          recre_belote_cards_from_set (table->shown[seat].items[i].cards, table->trump);
}

void
recre_belote_guess_init (RecreBeloteGuess *self, const RecreBeloteTable *table, guint seat,
                         RecreBeloteCards hand)
{
  gboolean is_taken = table->taker != RECRE_NO_SEAT;

  *self = (RecreBeloteGuess){ .table = table,
                              .seat = seat,
                              .turned = recre_belote_card_from_id (table->turned, table->trump) };
  self->known[seat] = hand;
  self->known[is_taken ? table->taker : seat] |= RECRE_BELOTE_BIT (self->turned);
  recall_play (self);
  recall_words (self);

  RecreBeloteCards hidden = ~(self->known[0] | self->known[1] | self->known[2] | self->known[3]);

  for (guint other = 0; other < RECRE_BELOTE_SEATS; other++)
    {
      self->allowed[other] = hidden & ~table->play.lacks[other];
      /* Who plays the king or the queen of trumps and says nothing has not got the other. */
      if (self->known[other] & table->play.played & RECRE_BELOTE_TRUMP_COUPLE)
        self->allowed[other] &= ~RECRE_BELOTE_TRUMP_COUPLE;
      self->allowed[other] |= self->known[other];
    }
  for (RecreBeloteCards cards = ~(self->known[seat] | RECRE_BELOTE_BIT (self->turned)); cards != 0;)
    recre_pile_append (&self->movable, recre_belote_cards_pop (&cards));
}

/* For a pass with a hand that is @margin better than is needed to take, or the converse. */
static guint
doubt_call (int margin)
{
  return margin < 0 ? 0 : ODD_CALL_DOUBT + margin / RATING_PER_DOUBT;
}

static guint
doubt_calls (const RecreBeloteGuess *self, guint seat)
{
  const RecreBeloteTable *table = self->table;
  RecreSuit turned = recre_card_id_get_suit (table->turned);
  RecreBeloteCards cards = self->first_five[seat] | RECRE_BELOTE_BIT (self->turned);
  RecreBeloteCards as_turned = recre_belote_cards_change_trump (cards, table->trump, turned);
  guint place = recre_belote_seat_after (seat, RECRE_BELOTE_SEATS - table->first_seat);
  guint doubt = 0;

  if (table->n_passes > place)
    doubt += doubt_call (recre_belote_tactics_rate_hand (as_turned));
  if (table->n_passes > place + RECRE_BELOTE_SEATS)
    {
      int rating;

      recre_belote_tactics_find_other_suit (as_turned, turned, &rating);
      doubt += doubt_call (rating);
    }
  if (table->taker == seat)
    doubt += doubt_call (-1 - recre_belote_tactics_rate_hand (cards));
  return doubt;
}

static gboolean
belies_annonces (const RecreBeloteGuess *self, guint seat)
{
  const RecreBeloteTable *table = self->table;

  if (!table->rules.annonces || !(self->known[seat] & table->play.played))
    return FALSE;

  RecreCardSet hand = recre_belote_cards_to_set (self->hands[seat], table->trump);

  return recre_belote_annonces_find (hand, table->trump).points != table->announced[seat];
}

/* How far the guess at one hand is from explaining what its holder did. */
static guint
doubt_seat (const RecreBeloteGuess *self, guint seat)
{
  if (seat == self->seat)
    return 0;

  guint doubt = doubt_calls (self, seat) + WRONG_ANNONCE_DOUBT * belies_annonces (self, seat);

  for (guint i = 0; i < self->table->n_laid; i++)
    {
      const RecreBelotePlay *play = &self->before[i];

      if (play->trick.turn == seat
          && recre_belote_tactics_choose_card (play, self->hands[seat] & ~play->played)
                 != self->laid[i])
        doubt += ODD_CARD_DOUBT;
    }
  return doubt;
}

/* Hall's condition: no group of seats has less room than the cards that only it may hold. */
static gboolean
can_place (const RecreBeloteGuess *self, RecreBeloteCards cards, const guint *room)
{
  for (guint group = 1; group < ALL_SEATS; group++)
    {
      RecreBeloteCards bound = cards;
      guint total = 0;

      for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
        if (group >> seat & 1)
          total += room[seat];
        else
          bound &= ~self->allowed[seat];
      if (recre_belote_cards_count (bound) > total)
        return FALSE;
    }
  return TRUE;
}

static guint
pick_seat (const guint *room, guint total, RecreRandom *random)
{
  guint seat = 0;

  for (guint place = recre_random_below (random, total); place >= room[seat]; seat++)
    place -= room[seat];
  return seat;
}

/* The real deal is one way to place the hidden cards, so each card finds a seat. */
static void
place_hidden (RecreBeloteGuess *self, RecreRandom *random)
{
  RecreBeloteCards hidden = G_MAXUINT32;
  guint room[RECRE_BELOTE_SEATS];

  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    {
      self->hands[seat] = self->known[seat];
      room[seat] = RECRE_BELOTE_TRICKS - recre_belote_cards_count (self->known[seat]);
      hidden &= ~self->known[seat];
    }
  while (hidden != 0)
    {
      RecreBeloteCards card = hidden & -hidden;
      guint seat = pick_seat (room, recre_belote_cards_count (hidden), random);

      room[seat]--;
      if ((self->allowed[seat] & card) && can_place (self, hidden ^ card, room))
        {
          self->hands[seat] |= card;
          hidden ^= card;
        }
      else
        room[seat]++;
    }
}

static void
start_walk (RecreBeloteGuess *self, RecreRandom *random)
{
  place_hidden (self, random);
  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    {
      RecreBeloteCards five = (seat == self->seat ? self->known[seat] : self->hands[seat])
                              & ~RECRE_BELOTE_BIT (self->turned);

      while (recre_belote_cards_count (five) > RECRE_BELOTE_FIRST_CARDS)
        five ^= RECRE_BELOTE_BIT (recre_card_set_pick (five, random));
      self->first_five[seat] = five;
      self->doubts[seat] = doubt_seat (self, seat);
    }
}

static guint
find_holder (const RecreBeloteGuess *self, RecreBeloteCards card)
{
  guint seat = 0;

  while (!(self->hands[seat] & card))
    seat++;
  return seat;
}

/* Done twice, it changes nothing. */
static void
swap (RecreBeloteGuess *self, RecreBeloteCards pair)
{
  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    {
      if ((self->hands[seat] & pair) != 0 && (self->hands[seat] & pair) != pair)
        self->hands[seat] ^= pair;
      if ((self->first_five[seat] & pair) != 0 && (self->first_five[seat] & pair) != pair)
        self->first_five[seat] ^= pair;
    }
}

static RecreBeloteCards
pick_movable (const RecreBeloteGuess *self, RecreRandom *random)
{
  return RECRE_BELOTE_BIT (self->movable.cards[recre_random_below (random, self->movable.length)]);
}

static void
try_swap (RecreBeloteGuess *self, RecreRandom *random)
{
  RecreBeloteCards card = pick_movable (self, random);
  RecreBeloteCards other_card = pick_movable (self, random);
  guint seat = find_holder (self, card);
  guint other = find_holder (self, other_card);

  if (card == other_card || !(self->allowed[seat] & other_card) || !(self->allowed[other] & card))
    return;

  swap (self, card | other_card);

  guint doubt = doubt_seat (self, seat);
  guint other_doubt = other == seat ? doubt : doubt_seat (self, other);
  int added = (int) (doubt + other_doubt) - (int) (self->doubts[seat] + self->doubts[other]);

  if (other == seat)
    added /= 2;
  if (added > 0 && recre_random_next (random) >> (64 - MIN (added, 64)) != 0)
    swap (self, card | other_card);
  else
    {
      self->doubts[seat] = doubt;
      self->doubts[other] = other_doubt;
    }
}

void
recre_belote_guess_next (RecreBeloteGuess *self, RecreRandom *random)
{
  gboolean starts = self->n_made++ % GUESSES_PER_WALK == 0;

  if (starts)
    start_walk (self, random);
  for (int i = 0; i < (starts ? FIRST_SWAPS : SWAPS_PER_GUESS); i++)
    try_swap (self, random);
}
