/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president-guess.h"

/* In bits. They are mild, since a good player sometimes does each of these on purpose. */
#define SURPRISE_AT_PASSING 3  /* with a set of just the right size */
#define SURPRISE_AT_SPARING 2  /* passing rather than split a larger set */
#define SURPRISE_AT_WAITING 1  /* passing with high cards */
#define SURPRISE_AT_SKIPPING 3 /* playing above a weaker set that would do */
#define SURPRISE_AT_SPLITTING 2
#define IMPOSSIBLE 32

#define FIRST_SWAPS 1000
#define SWAPS_BETWEEN_GUESSES 20

/* The round as the events are read, oldest first. */
typedef struct
{
  RecrePresidentTable table;
  RecreCardSet to_play[RECRE_MAX_SEATS]; /* what each seat has played since */
} Reading;

/* Adds @bits to every guess in which @seat then held @least to @most cards of one of @ranks. */
static void
doubt (RecrePresidentGuess *self, const Reading *reading, guint seat, guint ranks, guint least,
       guint most, guint bits)
{
  for (; ranks != 0; ranks &= ranks - 1)
    {
      guint rank = __builtin_ctz (ranks);
      guint gone =
          recre_card_set_count (reading->to_play[seat] & recre_president_cards_of_rank (rank));

      for (guint held = 0; held <= RECRE_N_SUITS; held++)
        if (held + gone >= least && held + gone <= most)
          self->surprise[seat][rank][held] += bits;
    }
}

static void
read_pass (RecrePresidentGuess *self, Reading *reading, guint seat)
{
  RecrePresidentTable *table = &reading->table;
  guint open = recre_president_table_get_open_ranks (table);
  guint high = recre_president_get_high_ranks (table->reversed);

  if (recre_president_table_find_playable_ranks (table, reading->to_play[seat]) != 0)
    self->patient |= 1U << seat;
  doubt (self, reading, seat, open & high, table->count, RECRE_N_SUITS, SURPRISE_AT_WAITING);
  doubt (self, reading, seat, open & ~high, table->count, table->count, SURPRISE_AT_PASSING);
  doubt (self, reading, seat, open & ~high, table->count + 1, RECRE_N_SUITS, SURPRISE_AT_SPARING);
  table->must_match = FALSE;
}

static void
read_play (RecrePresidentGuess *self, Reading *reading, const RecreEvent *event)
{
  RecrePresidentTable *table = &reading->table;
  guint rank = recre_president_get_rank (recre_card_set_first (event->cards));
  guint weaker = recre_president_table_get_open_ranks (table)
                 & recre_president_ranks_above (rank, !table->reversed);

  if (table->count == 0)
    doubt (self, reading, event->seat, weaker, 1, RECRE_N_SUITS, SURPRISE_AT_SKIPPING);
  else
    doubt (self, reading, event->seat, weaker, table->count, table->count, SURPRISE_AT_SKIPPING);
  doubt (self, reading, event->seat, 1U << rank, event->count + 1, RECRE_N_SUITS,
         SURPRISE_AT_SPLITTING);

  reading->to_play[event->seat] ^= event->cards;
  recre_president_table_lay (table, event->seat, event->cards);
}

static void
read_tricks (RecrePresidentGuess *self, const GArray *events)
{
  Reading reading = { .table.rules = self->round.table.rules };

  for (guint i = 0; i < events->len; i++)
    {
      const RecreEvent *event = &g_array_index (events, RecreEvent, i);

      if (event->kind == &recre_event_played)
        reading.to_play[event->seat] |= event->cards;
    }

  for (guint i = 0; i < events->len; i++)
    {
      const RecreEvent *event = &g_array_index (events, RecreEvent, i);

      if (event->kind == &recre_event_played)
        read_play (self, &reading, event);
      else if (event->kind == &recre_event_passed || event->kind == &recre_event_skipped)
        read_pass (self, &reading, event->seat);
      else if (event->kind == &recre_president_event_revolution)
        reading.table.reversed = event->detail;
      else if (event->kind == &recre_event_took_trick)
        reading.table.count = 0;
    }
}

/* A card that this seat gave is known to be with its receiver. Whoever had to give their best
 * cards to this seat kept nothing better. */
static void
read_gift (RecrePresidentGuess *self, const RecreEvent *gift, gboolean forced)
{
  if (gift->seat == self->seat)
    self->round.common.hands[gift->other] = gift->cards & ~self->round.table.played;
  else if (gift->other == self->seat && forced)
    {
      guint weakest =
          recre_president_find_weakest (recre_president_find_ranks (gift->cards, 1), FALSE);

      for (guint rank = weakest + 1; rank < RECRE_N_VALUES; rank++)
        for (guint held = 1; held <= RECRE_N_SUITS; held++)
          self->surprise[gift->seat][rank][held] += IMPOSSIBLE * held;
    }
}

static void
read_exchange (RecrePresidentGuess *self, const GArray *events)
{
  gboolean forced = FALSE;

  for (guint i = 0; i < events->len; i++)
    if (g_array_index (events, RecreEvent, i).kind == &recre_president_event_gave)
      {
        /* Forced and free gifts alternate. */
        forced = !forced;
        read_gift (self, &g_array_index (events, RecreEvent, i), forced);
      }
}

static void
deal_loose_cards (RecrePresidentGuess *self, const RecrePerspective *perspective,
                  RecreRandom *random)
{
  RecreCardSet *hands = self->round.common.hands;
  RecreCardSet loose = RECRE_ALL_CARDS & ~self->round.table.played;
  guint n_dealt = 0;

  for (guint seat = 0; seat < perspective->n_seats; seat++)
    loose &= ~hands[seat];
  self->loose = recre_card_set_to_pile (loose);
  recre_pile_shuffle (&self->loose, random);

  for (guint seat = 0; seat < perspective->n_seats; seat++)
    while (recre_card_set_count (hands[seat]) < perspective->n_cards[seat])
      {
        RecreCardId card = self->loose.cards[n_dealt];

        hands[seat] |= RECRE_CARD_BIT (card);
        self->holders[n_dealt++] = seat;
      }

  for (guint seat = 0; seat < perspective->n_seats; seat++)
    for (RecreCardSet cards = hands[seat]; cards != 0;)
      self->counts[seat][recre_president_get_rank (recre_card_set_pop (&cards))]++;
}

/* What @seat's surprise gains if it loses a card of one rank for a card of another. */
static int
weigh_trade (const RecrePresidentGuess *self, guint seat, guint lost, guint gained)
{
  const guint16 *of_lost = &self->surprise[seat][lost][self->counts[seat][lost]];
  const guint16 *of_gained = &self->surprise[seat][gained][self->counts[seat][gained]];

  return of_lost[-1] - of_lost[0] + of_gained[1] - of_gained[0];
}

static void
move_card (RecrePresidentGuess *self, guint index, guint receiver)
{
  RecreCardId card = self->loose.cards[index];
  guint giver = self->holders[index];

  self->round.common.hands[giver] ^= RECRE_CARD_BIT (card);
  self->round.common.hands[receiver] ^= RECRE_CARD_BIT (card);
  self->counts[giver][recre_president_get_rank (card)]--;
  self->counts[receiver][recre_president_get_rank (card)]++;
  self->holders[index] = receiver;
}

/* One step of Metropolis: two cards change hands, with half the chance for each bit of surprise
 * that this adds. One random number supplies both places and the coin tosses. */
static void
try_swap (RecrePresidentGuess *self, guint64 bits)
{
  guint first = (guint16) bits * self->loose.length >> 16;
  guint second = (guint16) (bits >> 16) * self->loose.length >> 16;
  guint first_seat = self->holders[first], second_seat = self->holders[second];
  guint first_rank = recre_president_get_rank (self->loose.cards[first]);
  guint second_rank = recre_president_get_rank (self->loose.cards[second]);
  int n_heads = __builtin_clzll (bits | G_MAXUINT32);

  if (first_seat != second_seat && first_rank != second_rank
      && weigh_trade (self, first_seat, first_rank, second_rank)
                 + weigh_trade (self, second_seat, second_rank, first_rank)
             <= n_heads)
    {
      move_card (self, first, second_seat);
      move_card (self, second, first_seat);
    }
}

void
recre_president_guess_init (RecrePresidentGuess *self, const RecrePresidentPerspective *perspective,
                            RecreRandom *random)
{
  const RecrePerspective *common = &perspective->common;

  *self = (RecrePresidentGuess){
    .seat = common->seat,
    .round = { { common->n_seats, common->seat }, perspective->table },
  };
  read_exchange (self, common->events);
  read_tricks (self, common->events);

  /* A card given away may have been given back. */
  for (guint seat = 0; seat < common->n_seats; seat++)
    self->round.common.hands[seat] &= ~common->hand;
  self->round.common.hands[common->seat] = common->hand;

  deal_loose_cards (self, common, random);
  for (guint i = 0; i < FIRST_SWAPS; i++)
    try_swap (self, recre_random_next (random));
}

void
recre_president_guess_next (RecrePresidentGuess *self, RecreRandom *random)
{
  for (guint i = 0; i < SWAPS_BETWEEN_GUESSES; i++)
    try_swap (self, recre_random_next (random));
}
