/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-round.h"

#include "games/belote/recre-belote-events.h"

#define FIRST_PACKET 3
#define TURNED_PLACE (RECRE_BELOTE_SEATS * RECRE_BELOTE_FIRST_CARDS)

/* Takes the next @n_cards of the deck, from @place on. */
static RecreCardSet
take_packet (const RecreBeloteRound *self, guint *place, guint n_cards)
{
  RecreCardSet packet = 0;

  for (guint i = 0; i < n_cards; i++)
    packet |= RECRE_CARD_BIT (self->deck.cards[(*place)++]);
  return packet;
}

void
recre_belote_round_deal (RecreBeloteRound *self, const RecreMatchRound *blank,
                         const RecreBeloteRules *rules, const RecrePile *deck, guint held)
{
  RecreCardId turned = deck->cards[TURNED_PLACE];
  guint place = 0;

  *self = (RecreBeloteRound){
    .common = *blank,
    .table = { .rules = *rules,
               .first_seat = blank->turn,
               .turned = turned,
               .held = held,
               .taker = RECRE_NO_SEAT,
               .trump = recre_card_id_get_suit (turned),
               .belote_seat = RECRE_NO_SEAT },
    .deck = *deck,
  };
  for (guint i = 0; i < 2 * RECRE_BELOTE_SEATS; i++)
    self->common.hands[recre_belote_seat_after (blank->turn, i)] |= take_packet (
        self, &place,
        i < RECRE_BELOTE_SEATS ? FIRST_PACKET : RECRE_BELOTE_FIRST_CARDS - FIRST_PACKET);
  recre_match_round_log (&self->common, &recre_belote_event_dealt,
                         recre_belote_table_get_dealer (&self->table), RECRE_CARD_BIT (turned), 1);
}

guint
recre_belote_round_get_held (const RecreBeloteRound *self)
{
  return self->table.stage == RECRE_BELOTE_STAGE_COUNTED ? self->count.held_after
                                                         : self->table.held;
}

RecreCardSet
recre_belote_round_get_playable (const RecreBeloteRound *self)
{
  const RecreBeloteTable *table = &self->table;

  if (table->stage != RECRE_BELOTE_STAGE_TRICKS)
    return 0;

  RecreBeloteCards hand =
      recre_belote_cards_from_set (self->common.hands[self->common.turn], table->trump);

  return recre_belote_cards_to_set (recre_belote_play_get_legal (&table->play, hand), table->trump);
}

static void
pass (RecreBeloteRound *self)
{
  RecreBeloteTable *table = &self->table;

  recre_match_round_log (&self->common, &recre_event_passed, self->common.turn);
  self->common.turn = recre_belote_seat_after (self->common.turn, 1);
  table->n_passes++;
  if (table->n_passes == RECRE_BELOTE_SEATS)
    {
      table->stage = RECRE_BELOTE_STAGE_SECOND_ROUND;
      recre_match_round_log (&self->common, &recre_belote_event_second_round);
    }
  else if (table->n_passes == 2 * RECRE_BELOTE_SEATS)
    {
      table->stage = RECRE_BELOTE_STAGE_PASSED_OUT;
      self->common.phase = RECRE_PHASE_ROUND_OVER;
      recre_match_round_log (&self->common, &recre_belote_event_passed_out);
    }
}

static void
deal_the_rest (RecreBeloteRound *self)
{
  const RecreBeloteTable *table = &self->table;
  guint place = TURNED_PLACE + 1;

  self->common.hands[table->taker] |= RECRE_CARD_BIT (table->turned);
  for (guint i = 0; i < RECRE_BELOTE_SEATS; i++)
    {
      guint seat = recre_belote_seat_after (table->first_seat, i);
      guint n_cards = RECRE_BELOTE_TRICKS - recre_card_set_count (self->common.hands[seat]);
      RecreCardSet packet = take_packet (self, &place, n_cards);

      self->common.hands[seat] |= packet;
      recre_match_round_log (&self->common, &recre_belote_event_received, seat, packet, n_cards);
    }
}

static void
take (RecreBeloteRound *self, RecreSuit trump)
{
  RecreBeloteTable *table = &self->table;
  RecreBeloteCards hands[RECRE_BELOTE_SEATS];

  table->stage = RECRE_BELOTE_STAGE_TRICKS;
  table->taker = self->common.turn;
  table->trump = trump;
  table->play = recre_belote_table_start_play (table, table->taker);
  recre_match_round_log (&self->common, &recre_belote_event_took, table->taker,
                         RECRE_CARD_BIT (table->turned), 1, .detail = trump);
  deal_the_rest (self);

  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    {
      hands[seat] = recre_belote_cards_from_set (self->common.hands[seat], trump);
      if (table->rules.annonces)
        self->annonces[seat] = recre_belote_annonces_find (self->common.hands[seat], trump);
    }
  self->count = recre_belote_table_start_count (table, table->taker, trump, hands);
  self->common.turn = table->first_seat;
}

/* For a card that has just left the hand of the seat to move. */
static void
say_belote (RecreBeloteRound *self, RecreBeloteCard card)
{
  RecreBeloteTable *table = &self->table;
  guint seat = self->common.turn;

  if (!(RECRE_BELOTE_BIT (card) & RECRE_BELOTE_TRUMP_COUPLE))
    return;
  if (table->belote_seat == seat)
    recre_match_round_log (&self->common, &recre_belote_event_rebelote, seat);
  else if (self->common.hands[seat]
           & recre_belote_cards_to_set (RECRE_BELOTE_TRUMP_COUPLE, table->trump))
    {
      table->belote_seat = seat;
      recre_match_round_log (&self->common, &recre_belote_event_belote, seat);
    }
}

static void
say_annonces (RecreBeloteRound *self)
{
  guint seat = self->common.turn;
  const RecreBeloteAnnonces *own = &self->annonces[seat];

  self->table.announced[seat] = own->points;
  for (guint i = 0; i < own->length; i++)
    recre_match_round_log (&self->common, &recre_belote_event_announced, seat,
                           .count = own->items[i].points, .detail = own->items[i].kind);
}

static void
show_annonces (RecreBeloteRound *self)
{
  guint seat = self->common.turn;
  const RecreBeloteAnnonces *own = &self->annonces[seat];

  if (recre_belote_annonces_find_winner (self->annonces) != recre_belote_seat_get_side (seat))
    return;

  self->table.shown[seat] = *own;
  for (guint i = 0; i < own->length; i++)
    recre_match_round_log (&self->common, &recre_belote_event_showed, seat, own->items[i].cards,
                           own->items[i].points, .detail = own->items[i].kind);
}

static gboolean
are_annonces_tied (const RecreBeloteRound *self)
{
  return self->annonces[0].length + self->annonces[2].length > 0
         && recre_belote_annonces_find_winner (self->annonces) == RECRE_NO_SIDE;
}

static void
count (RecreBeloteRound *self)
{
  RecreBeloteTable *table = &self->table;

  recre_belote_count_settle_play (&self->count, &table->play);
  table->stage = RECRE_BELOTE_STAGE_COUNTED;
  self->common.phase = RECRE_PHASE_ROUND_OVER;
  for (guint side = 0; side < RECRE_BELOTE_SIDES; side++)
    {
      self->common.points[side] = self->count.scores[side];
      if (self->count.capot[side] != 0)
        recre_match_round_log (&self->common, &recre_belote_event_capot, side, .detail = side);
    }
  recre_match_round_log (&self->common, &recre_belote_event_counted, table->taker,
                         .detail = self->count.verdict);
}

static void
end_trick (RecreBeloteRound *self)
{
  const RecreBeloteTable *table = &self->table;
  RecreCardSet cards = 0;

  for (guint i = table->n_laid - RECRE_BELOTE_SEATS; i < table->n_laid; i++)
    cards |= RECRE_CARD_BIT (table->laid[i].card);
  recre_match_round_log (&self->common, &recre_event_took_trick, self->common.turn, cards,
                         RECRE_BELOTE_SEATS);
  if (table->n_laid == RECRE_BELOTE_SEATS && are_annonces_tied (self))
    recre_match_round_log (&self->common, &recre_belote_event_annonces_tied);
  if (table->n_laid == RECRE_BELOTE_CARDS)
    count (self);
}

static void
play (RecreBeloteRound *self, RecreCardId id)
{
  RecreBeloteTable *table = &self->table;
  RecreBeloteCard card = recre_belote_card_from_id (id, table->trump);
  guint seat = self->common.turn;
  guint trick = table->n_laid / RECRE_BELOTE_SEATS;

  self->common.hands[seat] &= ~RECRE_CARD_BIT (id);
  self->common.n_turns++;
  table->laid[table->n_laid++] = (RecreBeloteLaid){ seat, id };
  recre_match_round_log (&self->common, &recre_event_played, seat, RECRE_CARD_BIT (id), 1);
  say_belote (self, card);
  if (trick == 0)
    say_annonces (self);
  else if (trick == 1)
    show_annonces (self);

  recre_belote_play_add (&table->play, card);
  self->common.turn = table->play.trick.turn;
  if (table->play.trick.n_cards == 0)
    end_trick (self);
}

void
recre_belote_round_perform (RecreBeloteRound *self, const RecreAction *action)
{
  if (action->verb == &recre_verb_pass)
    pass (self);
  else if (action->verb == &recre_belote_verb_take)
    take (self, action->suit);
  else
    play (self, recre_card_set_first (action->cards));
}
