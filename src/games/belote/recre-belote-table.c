/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-table.h"

gboolean
recre_belote_table_is_taking (const RecreBeloteTable *self)
{
  return self->stage == RECRE_BELOTE_STAGE_FIRST_ROUND
         || self->stage == RECRE_BELOTE_STAGE_SECOND_ROUND;
}

gboolean
recre_belote_table_may_take (const RecreBeloteTable *self, RecreSuit suit)
{
  return self->stage
         == (suit == recre_card_id_get_suit (self->turned) ? RECRE_BELOTE_STAGE_FIRST_ROUND
                                                           : RECRE_BELOTE_STAGE_SECOND_ROUND);
}

guint
recre_belote_table_get_dealer (const RecreBeloteTable *self)
{
  return recre_belote_seat_after (self->first_seat, RECRE_BELOTE_SEATS - 1);
}

RecreBelotePlay
recre_belote_table_start_play (const RecreBeloteTable *self, guint taker)
{
  return (RecreBelotePlay){ .trick.turn = self->first_seat,
                            .must_undertrump = !self->rules.no_undertrump,
                            .taker = taker };
}

static void
add_annonces (RecreBeloteCount *count, RecreSuit trump, const RecreBeloteCards *hands)
{
  RecreBeloteAnnonces seats[RECRE_BELOTE_SEATS];

  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    seats[seat] =
        recre_belote_annonces_find (recre_belote_cards_to_set (hands[seat], trump), trump);

  guint side = recre_belote_annonces_find_winner (seats);

  if (side != RECRE_NO_SIDE)
    count->annonces[side] = seats[side].points + seats[recre_belote_seat_get_partner (side)].points;
}

RecreBeloteCount
recre_belote_table_start_count (const RecreBeloteTable *self, guint taker, RecreSuit trump,
                                const RecreBeloteCards hands[RECRE_BELOTE_SEATS])
{
  RecreBeloteCount count = { .takers = recre_belote_seat_get_side (taker),
                             .tie_is_dedans = self->rules.tie_is_dedans,
                             .held_before = self->held };

  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    if ((hands[seat] & RECRE_BELOTE_TRUMP_COUPLE) == RECRE_BELOTE_TRUMP_COUPLE)
      count.belote[recre_belote_seat_get_side (seat)] = RECRE_BELOTE_BELOTE_POINTS;
  if (self->rules.annonces)
    add_annonces (&count, trump, hands);
  return count;
}

guint
recre_belote_table_get_trick_winner (const RecreBeloteTable *self, guint index)
{
  guint next_lead = (index + 1) * RECRE_BELOTE_SEATS;

  g_return_val_if_fail (next_lead <= self->n_laid, RECRE_NO_SEAT);

  return next_lead < self->n_laid ? self->laid[next_lead].seat : self->play.trick.turn;
}

/* Suits alternate in colour in the order of a new deck. Prefers the other colour than @suit's. */
static RecreSuit
find_next_suit (RecreCardSet cards, RecreSuit suit)
{
  static const guint steps[] = { 1, 3, 2 };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (cards & recre_card_set_of_suit ((suit + steps[i]) % RECRE_N_SUITS))
      return (suit + steps[i]) % RECRE_N_SUITS;
  return suit;
}

void
recre_belote_table_sort (const RecreBeloteTable *self, RecrePile *cards)
{
  gboolean has_trumps = self->taker != RECRE_NO_SEAT;
  RecreCardSet rest = recre_pile_to_set (cards);

  cards->length = 0;
  for (RecreSuit suit = self->trump; rest != 0; suit = find_next_suit (rest, suit))
    {
      RecreSuit trump = has_trumps ? self->trump : (suit + 1) % RECRE_N_SUITS;
      RecreBeloteCards ranked =
          recre_belote_cards_from_set (rest & recre_card_set_of_suit (suit), trump);

      for (; ranked != 0; ranked ^= RECRE_BELOTE_BIT (recre_belote_cards_highest (ranked)))
        recre_pile_append (cards,
                           recre_belote_card_to_id (recre_belote_cards_highest (ranked), trump));
      rest &= ~recre_card_set_of_suit (suit);
    }
}
