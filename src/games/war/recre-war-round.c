/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/war/recre-war-round.h"

#define BATTLE_CARDS 2

static guint
get_strength (RecreCardId card)
{
  RecreValue value = recre_card_id_get_value (card);

  return value == RECRE_VALUE_ACE ? RECRE_VALUE_ROI + 1 : value;
}

/* Returns whether the position is new. */
static gboolean
remember_position (RecreWarRound *self)
{
  GByteArray *position = g_byte_array_sized_new (RECRE_N_CARDS + RECRE_WAR_SEATS);

  for (guint seat = 0; seat < RECRE_WAR_SEATS; seat++)
    {
      const RecrePile *pile = &self->seats[seat].pile;

      g_byte_array_append (position, &pile->length, 1);
      g_byte_array_append (position, pile->cards, pile->length);
    }
  return g_hash_table_add (self->positions, g_byte_array_free_to_bytes (position));
}

static RecreCardId
lay_card (RecreWarRound *self, guint seat)
{
  RecreCardId card = recre_pile_take (&self->seats[seat].pile, 0);

  recre_pile_append (&self->seats[seat].stake, card);
  self->common.hands[seat] ^= RECRE_CARD_BIT (card);
  return card;
}

/* Whoever cannot go on has the fewer cards, so one comparison settles every ending. */
static void
end_by_count (RecreWarRound *self)
{
  guint counts[RECRE_WAR_SEATS];

  for (guint seat = 0; seat < RECRE_WAR_SEATS; seat++)
    counts[seat] = self->seats[seat].pile.length + self->seats[seat].winnings.length;
  self->common.points[0] = counts[0] > counts[1];
  self->common.points[1] = counts[1] > counts[0];
  self->common.phase = RECRE_PHASE_ROUND_OVER;
}

static void
start_battle (RecreWarRound *self, guint challenger)
{
  recre_match_round_log (&self->common, &recre_war_event_battle, challenger);
  for (guint seat = 0; seat < RECRE_WAR_SEATS; seat++)
    if (self->seats[seat].pile.length < BATTLE_CARDS)
      {
        recre_match_round_log (&self->common, &recre_war_event_ran_out, seat);
        end_by_count (self);
      }
}

static void
take_trick (RecreWarRound *self, guint seat)
{
  RecreWarSeat *winner = &self->seats[seat], *loser = &self->seats[1 - seat];
  RecrePile *target = self->rules.short_game ? &winner->winnings : &winner->pile;
  RecreCardSet cards = recre_pile_to_set (&winner->stake) | recre_pile_to_set (&loser->stake);

  recre_match_round_log (&self->common, &recre_event_took_trick, seat, cards,
                         recre_card_set_count (cards));
  recre_pile_move (&winner->stake, winner->stake.length, target);
  recre_pile_move (&loser->stake, loser->stake.length, target);
  self->common.hands[seat] = recre_pile_to_set (&winner->pile);

  if (loser->pile.length == 0)
    end_by_count (self);
  else if (!remember_position (self))
    {
      recre_match_round_log (&self->common, &recre_war_event_repeated, seat);
      self->common.phase = RECRE_PHASE_ROUND_OVER;
    }
}

gboolean
recre_war_round_awaits_answer (const RecreWarRound *self)
{
  return self->seats[0].stake.length != self->seats[1].stake.length;
}

static guint
get_top_strength (const RecreWarRound *self, guint seat)
{
  const RecrePile *stake = &self->seats[seat].stake;

  return get_strength (stake->cards[stake->length - 1]);
}

void
recre_war_round_turn (RecreWarRound *self)
{
  guint seat = self->common.turn, other = 1 - seat;

  if (self->seats[seat].stake.length > 0)
    {
      lay_card (self, seat);
      recre_match_round_log (&self->common, &recre_war_event_laid_face_down, seat, .count = 1);
    }
  else if (self->seats[other].stake.length == 0)
    self->common.n_turns++;

  RecreCardId card = lay_card (self, seat);

  recre_match_round_log (&self->common, &recre_event_played, seat, RECRE_CARD_BIT (card), 1,
                         .detail = TRUE);
  self->common.turn = other;
  if (recre_war_round_awaits_answer (self))
    return;

  if (get_top_strength (self, seat) == get_top_strength (self, other))
    start_battle (self, seat);
  else
    take_trick (self, get_top_strength (self, 1) > get_top_strength (self, 0));
}

void
recre_war_round_flip (RecreWarRound *self)
{
  for (guint i = 0; i < RECRE_WAR_SEATS; i++)
    recre_war_round_turn (self);
}

void
recre_war_round_deal (RecreWarRound *self, const RecreMatchRound *blank, const RecreWarRules *rules,
                      const RecrePile *deck)
{
  recre_war_round_clear (self);
  *self = (RecreWarRound){ .common = *blank, .rules = *rules };
  self->positions =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (guint i = 0; i < deck->length; i++)
    {
      guint seat = (blank->turn + i) % RECRE_WAR_SEATS;

      recre_pile_append (&self->seats[seat].pile, deck->cards[i]);
      self->common.hands[seat] |= RECRE_CARD_BIT (deck->cards[i]);
    }
  remember_position (self);
}

void
recre_war_round_clear (RecreWarRound *self)
{
  g_clear_pointer (&self->positions, g_hash_table_unref);
}
