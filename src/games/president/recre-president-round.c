/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president-round.h"

#define FIRST_SWAP 2
#define VICE_SWAP 1

RecreCardSet
recre_president_take_weakest (RecreCardSet hand, guint n_cards, gboolean reversed)
{
  RecreCardSet taken = 0;

  for (guint i = 0; i < n_cards; i++)
    {
      guint rank =
          recre_president_find_weakest (recre_president_find_ranks (hand ^ taken, 1), reversed);

      taken |= recre_card_set_head ((hand ^ taken) & recre_president_cards_of_rank (rank), 1);
    }
  return taken;
}

guint
recre_president_table_get_open_ranks (const RecrePresidentTable *self)
{
  guint same = 1U << self->rank;
  guint stronger = recre_president_ranks_above (self->rank, self->reversed);

  if (self->count == 0)
    return RECRE_PRESIDENT_ALL_RANKS;
  if (self->must_match)
    return same;
  return self->rules.or_nothing ? stronger | same : stronger;
}

guint
recre_president_table_find_playable_ranks (const RecrePresidentTable *self, RecreCardSet hand)
{
  return recre_president_table_get_open_ranks (self)
         & recre_president_find_ranks (hand, MAX (self->count, 1));
}

guint
recre_president_table_list_plays (const RecrePresidentTable *self, RecreCardSet hand,
                                  RecreAction plays[RECRE_PRESIDENT_MAX_PLAYS])
{
  guint open = recre_president_table_get_open_ranks (self);
  guint most = self->count > 0 ? self->count : RECRE_N_SUITS;
  guint n_plays = 0;

  for (guint count = MAX (self->count, 1); count <= most; count++)
    for (guint ranks = open & recre_president_find_ranks (hand, count); ranks != 0;
         ranks &= ranks - 1)
      {
        RecreCardSet cards = hand & recre_president_cards_of_rank (__builtin_ctz (ranks));

        plays[n_plays++] = (RecreAction){ &recre_verb_play, recre_card_set_head (cards, count) };
      }
  if (self->count > 0)
    plays[n_plays++] = (RecreAction){ &recre_verb_pass };
  return n_plays;
}

static RecrePresidentTitle
get_title (guint place, guint n_seats)
{
  if (place == 0)
    return RECRE_PRESIDENT_TITLE_PRESIDENT;
  if (place == n_seats - 1)
    return RECRE_PRESIDENT_TITLE_SWEEPER;
  if (n_seats >= 4 && place == 1)
    return RECRE_PRESIDENT_TITLE_VICE_PRESIDENT;
  if (n_seats >= 4 && place == n_seats - 2)
    return RECRE_PRESIDENT_TITLE_VICE_SWEEPER;
  return RECRE_PRESIDENT_TITLE_NEUTRAL;
}

static guint
get_next (const RecrePresidentRound *self, guint seat)
{
  return seat + 1 == self->common.n_seats ? 0 : seat + 1;
}

/* @seat itself, or else the next that is still in. */
static guint
find_seat_in_play (const RecrePresidentRound *self, guint seat)
{
  while (self->table.finished & 1U << seat)
    seat = get_next (self, seat);
  return seat;
}

static void
give_place (RecrePresidentRound *self, guint seat, guint place)
{
  RecrePresidentTitle title = get_title (place, self->common.n_seats);

  self->table.finished |= 1U << seat;
  self->table.titles[seat] = title;
  self->common.points[seat] = self->common.n_seats - 1 - place;
  recre_match_round_log (
      &self->common, place == 0 ? &recre_president_event_elected : &recre_president_event_finished,
      seat, .detail = title);
}

static void
finish (RecrePresidentRound *self, guint seat)
{
  RecrePresidentTable *table = &self->table;

  if (table->rules.no_final_two && table->rank == RECRE_PRESIDENT_TOP_RANK)
    {
      recre_match_round_log (&self->common, &recre_president_event_finished_on_two, seat);
      give_place (self, seat, self->common.n_seats - ++table->n_behind);
    }
  else
    give_place (self, seat, table->n_ahead++);

  if (table->n_ahead + table->n_behind == self->common.n_seats - 1)
    {
      give_place (self, find_seat_in_play (self, seat), table->n_ahead++);
      self->common.phase = RECRE_PHASE_ROUND_OVER;
    }
}

static void
end_trick (RecrePresidentRound *self)
{
  RecrePresidentTable *table = &self->table;

  recre_match_round_log (&self->common, &recre_event_took_trick, table->owner, table->trick,
                         recre_card_set_count (table->trick));
  table->trick = table->top = 0;
  table->count = table->run = table->passed = 0;
  table->must_match = FALSE;
  self->common.turn = find_seat_in_play (self, table->owner);
}

/* A trick ends when play comes back round to the seat whose cards are on top. */
static void
end_turn (RecrePresidentRound *self)
{
  const RecrePresidentTable *table = &self->table;
  guint seat = get_next (self, self->common.turn);

  while (seat != table->owner && ((table->finished | table->passed) & 1U << seat))
    seat = get_next (self, seat);

  self->common.turn = seat;
  if (seat == table->owner)
    end_trick (self);
  else if (table->must_match)
    recre_match_round_log (&self->common, &recre_president_event_must_match, seat);
}

static gboolean
is_top_rank (guint rank, gboolean reversed)
{
  return rank == (reversed ? 0 : RECRE_PRESIDENT_TOP_RANK);
}

gboolean
recre_president_table_is_revolution (const RecrePresidentTable *self)
{
  return self->rules.revolution && self->count == RECRE_N_SUITS;
}

gboolean
recre_president_table_is_closed (const RecrePresidentTable *self)
{
  return is_top_rank (self->rank, self->reversed)
         || (recre_president_table_is_revolution (self)
             && is_top_rank (self->rank, !self->reversed))
         || (self->rules.four_closes && self->run == RECRE_N_SUITS);
}

void
recre_president_table_lay (RecrePresidentTable *self, guint seat, RecreCardSet cards)
{
  guint rank = recre_president_get_rank (recre_card_set_first (cards));

  self->must_match = self->count > 0 && rank == self->rank;
  if (self->count == 0)
    self->count = recre_card_set_count (cards);
  self->run = self->count + (self->must_match ? self->run : 0);
  self->rank = rank;
  self->owner = seat;
  self->top = cards;
  self->trick |= cards;
  self->played |= cards;
}

static void
play (RecrePresidentRound *self, RecreCardSet cards)
{
  RecrePresidentTable *table = &self->table;
  guint seat = self->common.turn;

  recre_president_table_lay (table, seat, cards);
  self->common.hands[seat] ^= cards;
  recre_match_round_log (&self->common, &recre_event_played, seat, cards, table->count,
                         .detail = TRUE);

  if (recre_president_table_is_revolution (table))
    {
      table->reversed = !table->reversed;
      recre_match_round_log (&self->common, &recre_president_event_revolution, seat,
                             .detail = table->reversed);
    }
  if (self->common.hands[seat] == 0)
    finish (self, seat);
  if (self->common.phase == RECRE_PHASE_ROUND_OVER)
    return;

  if (recre_president_table_is_closed (table))
    {
      recre_match_round_log (&self->common, &recre_president_event_closed_trick, seat);
      end_trick (self);
    }
  else
    end_turn (self);
}

static void
pass (RecrePresidentRound *self)
{
  RecrePresidentTable *table = &self->table;

  recre_match_round_log (&self->common,
                         table->must_match ? &recre_event_skipped : &recre_event_passed,
                         self->common.turn);
  if (!table->must_match)
    table->passed |= 1U << self->common.turn;
  table->must_match = FALSE;
  end_turn (self);
}

static guint
find_title (const RecrePresidentRound *self, RecrePresidentTitle title)
{
  for (guint seat = 0; seat < self->common.n_seats; seat++)
    if (self->table.past_titles[seat] == title)
      return seat;
  return RECRE_NO_SEAT;
}

static void
hand_over (RecrePresidentRound *self, guint giver, guint receiver, RecreCardSet cards)
{
  self->common.hands[giver] ^= cards;
  self->common.hands[receiver] |= cards;
  recre_match_round_log (&self->common, &recre_president_event_gave, giver, cards,
                         recre_card_set_count (cards), receiver);
}

/* @low gives its best cards, and waits for those of @high; without them, play begins. */
static void
start_swap (RecrePresidentRound *self, RecrePresidentTitle low, RecrePresidentTitle high,
            guint n_cards)
{
  guint giver = find_title (self, low);

  if (giver == RECRE_NO_SEAT)
    return;

  self->common.turn = find_title (self, high);
  self->table.receiver = giver;
  self->table.n_to_give = n_cards;
  hand_over (self, giver, self->common.turn,
             recre_president_take_weakest (self->common.hands[giver], n_cards, TRUE));
}

static void
give_back (RecrePresidentRound *self, RecreCardSet cards)
{
  gboolean was_first_swap = self->table.n_to_give == FIRST_SWAP;

  hand_over (self, self->common.turn, self->table.receiver, cards);
  self->table.n_to_give = 0;
  self->common.turn = self->table.leader;
  if (was_first_swap)
    start_swap (self, RECRE_PRESIDENT_TITLE_VICE_SWEEPER, RECRE_PRESIDENT_TITLE_VICE_PRESIDENT,
                VICE_SWAP);
}

void
recre_president_round_perform (RecrePresidentRound *self, const RecreAction *action)
{
  self->common.n_turns += action->verb != &recre_president_verb_give;
  if (action->verb == &recre_verb_play)
    play (self, action->cards);
  else if (action->verb == &recre_verb_pass)
    pass (self);
  else
    give_back (self, action->cards);
}

void
recre_president_round_deal (RecrePresidentRound *self, const RecreMatchRound *blank,
                            const RecrePresidentRules *rules, const RecrePresidentTitle *titles,
                            const RecrePile *deck)
{
  RecrePresidentRound round = { .common = *blank, .table.rules = *rules };

  for (guint i = 0; i < deck->length; i++)
    {
      guint seat = (blank->turn + i) % blank->n_seats;

      round.common.hands[seat] |= RECRE_CARD_BIT (deck->cards[i]);
      if (deck->cards[i] == recre_card_id (RECRE_VALUE_DAME, RECRE_SUIT_COEUR))
        round.table.leader = seat;
    }
  for (guint seat = 0; seat < blank->n_seats; seat++)
    {
      round.table.past_titles[seat] = titles[seat];
      if (titles[seat] == RECRE_PRESIDENT_TITLE_SWEEPER)
        round.table.leader = seat;
    }

  *self = round;
  self->common.turn = self->table.leader;
  recre_match_round_log (&self->common,
                         self->table.past_titles[0] == RECRE_PRESIDENT_TITLE_NONE
                             ? &recre_event_dealt
                             : &recre_president_event_redealt,
                         self->table.leader);
  start_swap (self, RECRE_PRESIDENT_TITLE_SWEEPER, RECRE_PRESIDENT_TITLE_PRESIDENT, FIRST_SWAP);
}
