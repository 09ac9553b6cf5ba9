/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-player.h"

#include "games/belote/recre-belote-events.h"
#include "games/belote/recre-belote-reason.h"
#include "games/belote/recre-belote-search.h"
#include "games/belote/recre-belote-tactics.h"

static RecreMatchDecision
take_or_pass (const RecreBeloteTable *table, guint seat, RecreCardSet hand, RecrePlayer level,
              RecreRandom *random)
{
  RecreCardSet cards = hand | RECRE_CARD_BIT (table->turned);
  RecreBeloteCards ranked = recre_belote_cards_from_set (cards, table->trump);
  RecreSuit suit = table->trump;
  int rating = recre_belote_tactics_rate_hand (ranked);

  if (table->stage == RECRE_BELOTE_STAGE_SECOND_ROUND)
    suit = recre_belote_tactics_find_other_suit (ranked, table->trump, &rating);

  gboolean takes = level == RECRE_PLAYER_STRONG ? recre_belote_search_take (
                       table, seat, recre_belote_cards_from_set (hand, table->trump), random, &suit)
                                                : rating >= 0;

  if (!takes)
    return (RecreMatchDecision){ { &recre_verb_pass }, recre_belote_reason_for_passing (rating) };
  return (RecreMatchDecision){
    { &recre_belote_verb_take, .names_suit = TRUE, .suit = suit },
    recre_belote_reason_for_taking (recre_belote_cards_from_set (cards, suit)),
  };
}

static RecreBeloteCard
choose_card (const RecreBeloteTable *table, RecreBeloteCards hand, RecrePlayer level,
             RecreRandom *random)
{
  if (level == RECRE_PLAYER_EASY)
    return recre_card_set_pick (recre_belote_play_get_legal (&table->play, hand), random);
  if (level == RECRE_PLAYER_STRONG)
    return recre_belote_search_card (table, hand, random);
  return recre_belote_tactics_choose_card (&table->play, hand);
}

RecreMatchDecision
recre_belote_player_choose (const RecreBeloteTable *table, guint seat, RecreCardSet hand,
                            RecrePlayer level, RecreRandom *random)
{
  if (recre_belote_table_is_taking (table))
    return take_or_pass (table, seat, hand, level, random);

  RecreBeloteCards ranked = recre_belote_cards_from_set (hand, table->trump);
  RecreBeloteCard card = choose_card (table, ranked, level, random);

  return (RecreMatchDecision){
    { &recre_verb_play, RECRE_CARD_BIT (recre_belote_card_to_id (card, table->trump)) },
    recre_belote_reason_for_card (&table->play, ranked, card),
  };
}
