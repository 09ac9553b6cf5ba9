/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/recre-eights-round.h"

#define PENALTY 2

guint
recre_eights_get_hand_size (guint n_seats)
{
  return n_seats < 5 ? 7 : 5;
}

gboolean
recre_eights_has_effect (RecreValue value)
{
  return value == RECRE_EIGHTS_WILD || value == RECRE_EIGHTS_DRAW_TWO || value == RECRE_VALUE_VALET
         || value == RECRE_VALUE_ACE;
}

guint
recre_eights_count_points (RecreCardSet hand)
{
  static const guint8 points[RECRE_N_VALUES] = { 20, 20, 3, 4, 5, 6, 7, 50, 9, 10, 20, 10, 10 };
  guint total = 0;

  while (hand != 0)
    total += points[recre_card_id_get_value (recre_card_set_pop (&hand)) - RECRE_VALUE_ACE];
  return total;
}

guint
recre_eights_table_get_next (const RecreEightsTable *self, guint n_seats, guint seat)
{
  if (self->reversed)
    return (seat == 0 ? n_seats : seat) - 1;
  return seat + 1 == n_seats ? 0 : seat + 1;
}

RecreCardSet
recre_eights_table_get_playable (const RecreEightsTable *self, RecreCardSet hand,
                                 RecreCardSet drawn)
{
  RecreCardSet eights = recre_card_set_of_value (RECRE_EIGHTS_WILD);
  RecreCardSet fitting = recre_card_set_of_value (recre_card_id_get_value (self->top));

  if (self->threat == 0)
    fitting |= recre_card_set_of_suit (self->suit) | eights;
  if (self->rules.no_final_eight && recre_card_set_is_single (hand))
    fitting &= ~eights;
  return fitting & (drawn != 0 ? drawn : hand);
}

RecreAction
recre_eights_table_decline (const RecreEightsTable *self, RecreCardSet drawn)
{
  gboolean draws = self->threat > 0 || (drawn == 0 && self->n_stock > 0);

  return (RecreAction){ draws ? &recre_eights_verb_draw : &recre_verb_pass };
}

static void
end_turn (RecreEightsRound *self)
{
  self->drawn = 0;
  self->common.turn =
      recre_eights_table_get_next (&self->table, self->common.n_seats, self->common.turn);
}

static void
end_round (RecreEightsRound *self)
{
  self->drawn = 0;
  self->common.phase = RECRE_PHASE_ROUND_OVER;
  for (guint seat = 0; seat < self->common.n_seats; seat++)
    self->common.points[seat] = recre_eights_count_points (self->common.hands[seat]);
}

static RecreCardSet
take_from_stock (RecreEightsRound *self, guint seat, guint n_cards)
{
  RecreCardSet cards = 0;

  for (guint i = 0; i < n_cards; i++)
    cards |= RECRE_CARD_BIT (self->stock[--self->table.n_stock]);
  self->common.hands[seat] |= cards;
  return cards;
}

/* Returns FALSE if the rest must wait for a shuffle. What cannot be drawn at all is forgiven. */
static gboolean
pay_debt (RecreEightsRound *self, RecreEightsDebt *debt)
{
  guint n_cards = MIN (debt->n_cards, self->table.n_stock);
  RecreCardSet cards = take_from_stock (self, debt->seat, n_cards);

  if (n_cards > 0)
    recre_match_round_log (&self->common, &recre_eights_event_drew_penalty, debt->seat, cards,
                           n_cards);
  debt->n_cards -= n_cards;
  if (debt->n_cards > 0 && self->table.discards != 0)
    return FALSE;

  if (debt->skips)
    recre_match_round_log (&self->common, &recre_event_skipped, debt->seat);
  return TRUE;
}

static void
settle (RecreEightsRound *self)
{
  while (self->n_debts > 0 && pay_debt (self, &self->debts[0]))
    {
      self->debts[0] = self->debts[1];
      self->n_debts--;
    }
  if (self->table.n_stock == 0 && self->table.discards != 0)
    self->common.phase = RECRE_PHASE_SHUFFLE;
}

static void
carry_out_threat (RecreEightsRound *self)
{
  self->debts[self->n_debts++] = (RecreEightsDebt){ self->common.turn, self->table.threat, TRUE };
  self->table.threat = 0;
  end_turn (self);
}

static void
hear_call (RecreEightsRound *self, gboolean called)
{
  guint seat = self->common.turn;

  recre_match_round_log (
      &self->common, called ? &recre_eights_event_called : &recre_eights_event_forgot_call, seat);
  if (!called)
    self->debts[self->n_debts++] = (RecreEightsDebt){ seat, PENALTY, FALSE };
}

static void
apply_effect (RecreEightsRound *self, const RecreAction *action)
{
  RecreEightsTable *table = &self->table;
  RecreValue value = recre_card_id_get_value (table->top);
  gboolean ace_skips = self->common.n_seats == 2;

  if (value == RECRE_EIGHTS_WILD)
    {
      table->suit = action->suit;
      recre_match_round_log (&self->common, &recre_eights_event_asked_suit, self->common.turn,
                             .detail = table->suit);
    }
  else if (value == RECRE_VALUE_ACE && !ace_skips)
    {
      table->reversed = !table->reversed;
      recre_match_round_log (&self->common, &recre_eights_event_reversed, self->common.turn);
    }

  end_turn (self);
  if (value == RECRE_VALUE_VALET || (value == RECRE_VALUE_ACE && ace_skips))
    {
      recre_match_round_log (&self->common, &recre_event_skipped, self->common.turn);
      end_turn (self);
    }
  else if (value == RECRE_EIGHTS_DRAW_TWO)
    {
      table->threat += PENALTY;
      if (table->rules.stack_twos)
        recre_match_round_log (&self->common, &recre_eights_event_threatened, self->common.turn,
                               .count = table->threat);
      else
        carry_out_threat (self);
    }
}

static void
play (RecreEightsRound *self, const RecreAction *action)
{
  RecreEightsTable *table = &self->table;
  RecreCardSet hand = self->common.hands[self->common.turn] ^= action->cards;

  recre_match_round_log (&self->common, &recre_event_played, self->common.turn, action->cards, 1);
  table->discards |= RECRE_CARD_BIT (table->top);
  table->top = recre_card_set_first (action->cards);
  table->suit = recre_card_id_get_suit (table->top);
  table->n_passes = 0;

  if (hand == 0)
    {
      end_round (self);
      return;
    }
  if (table->rules.must_call && recre_card_set_is_single (hand))
    hear_call (self, action->calls);
  apply_effect (self, action);
}

static void
pass (RecreEightsRound *self)
{
  guint seat = self->common.turn;

  recre_match_round_log (&self->common, &recre_event_passed, seat);
  self->table.n_passes += self->drawn == 0;
  end_turn (self);
  if (self->table.n_passes == self->common.n_seats)
    {
      recre_match_round_log (&self->common, &recre_eights_event_blocked, seat);
      end_round (self);
    }
}

/* A card that does not fit leaves the same events as one that is kept, so they betray neither. */
static void
draw (RecreEightsRound *self)
{
  guint seat = self->common.turn;

  self->drawn = take_from_stock (self, seat, 1);
  recre_match_round_log (&self->common, &recre_eights_event_drew, seat, self->drawn, 1);
  if (recre_eights_table_get_playable (&self->table, self->common.hands[seat], self->drawn) == 0)
    pass (self);
}

void
recre_eights_round_perform (RecreEightsRound *self, const RecreAction *action)
{
  self->common.n_turns += self->drawn == 0;
  if (action->verb == &recre_eights_verb_play)
    play (self, action);
  else if (action->verb == &recre_verb_pass)
    pass (self);
  else if (self->table.threat > 0)
    carry_out_threat (self);
  else
    draw (self);

  /* A shuffle waits for the fate of a drawn card, for the same reason. */
  if (self->common.phase == RECRE_PHASE_TURN && self->drawn == 0)
    settle (self);
}

static void
set_stock (RecreEightsRound *self, const RecrePile *stock)
{
  self->table.n_stock = stock->length;
  for (guint i = 0; i < stock->length; i++)
    self->stock[stock->length - 1 - i] = stock->cards[i];
}

void
recre_eights_round_restock (RecreEightsRound *self, const RecrePile *stock)
{
  guint next_to_draw = self->n_debts > 0 ? self->debts[0].seat : self->common.turn;

  recre_match_round_log (&self->common, &recre_eights_event_reshuffled, next_to_draw,
                         self->table.discards, stock->length);
  set_stock (self, stock);
  self->table.discards = 0;
  self->common.phase = RECRE_PHASE_TURN;
  settle (self);
}

void
recre_eights_round_deal (RecreEightsRound *self, const RecreMatchRound *blank,
                         const RecreEightsRules *rules, const RecrePile *deck)
{
  guint hand_size = recre_eights_get_hand_size (blank->n_seats);
  RecrePile stock = *deck;

  *self = (RecreEightsRound){ .common = *blank, .table.rules = *rules };
  for (guint i = 0; i < hand_size * blank->n_seats; i++)
    self->common.hands[(blank->turn + i) % blank->n_seats] |=
        RECRE_CARD_BIT (recre_pile_take (&stock, 0));

  /* At least 22 cards are left, and only 16 have an effect. */
  while (recre_eights_has_effect (recre_card_id_get_value (stock.cards[0])))
    recre_pile_move (&stock, 1, &stock);
  self->table.top = recre_pile_take (&stock, 0);
  self->table.suit = recre_card_id_get_suit (self->table.top);
  set_stock (self, &stock);

  recre_match_round_log (&self->common, &recre_event_dealt, blank->turn);
  recre_match_round_log (&self->common, &recre_eights_event_turned_up, blank->turn,
                         RECRE_CARD_BIT (self->table.top), 1);
}
