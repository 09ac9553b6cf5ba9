/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/recre-eights.h"

#include "games/eights/recre-eights-advice.h"
#include "games/eights/recre-eights-player.h"

#include <glib/gi18n.h>

struct _RecreEights
{
  RecreMatch parent_instance;

  RecreEightsRules rules;
  RecreEightsRound round;
};

G_DEFINE_FINAL_TYPE (RecreEights, recre_eights, RECRE_TYPE_MATCH)

#define RULE(field) G_STRUCT_OFFSET (RecreEights, rules.field)

static const RecreHouseRule house_rules[] = {
  { "target", RULE (target), NC_ ("of a game", "Length"), .context = "of a game",
    .default_value = 200, .setting = "length",
    .choices = { { 0, N_ ("One round") },
                 { 200, N_ ("To 200 points") },
                 { 500, N_ ("To 500 points") } } },
  { "stack-twos", RULE (stack_twos), N_ ("Stacking 2s"),
    N_ ("A 2 answers a 2, and the cards to draw add up") },
  { "no-final-eight", RULE (no_final_eight), N_ ("No finishing on an 8"),
    N_ ("A lone 8 means drawing") },
  { "must-call", RULE (must_call), N_ ("Calling “Last card!”"),
    N_ ("Whoever forgets draws two cards") },
  { NULL },
};

static const RecreVerb *const verbs[] = { &recre_eights_verb_play, &recre_eights_verb_draw,
                                          &recre_verb_pass, NULL };

static RecreCardSet
get_hand (const RecreEights *self)
{
  return self->round.common.hands[self->round.common.turn];
}

static gboolean
is_eight (RecreCardSet card)
{
  return (card & recre_card_set_of_value (RECRE_EIGHTS_WILD)) != 0;
}

static const RecreMatchRound *
recre_eights_deal (RecreMatch *match, const RecreMatchRound *blank, const RecrePile *deck)
{
  RecreEights *self = RECRE_EIGHTS (match);

  recre_eights_round_deal (&self->round, blank, &self->rules, deck);
  return &self->round.common;
}

static gboolean
recre_eights_is_last_round (RecreMatch *match)
{
  for (guint seat = 0; seat < recre_match_get_n_seats (match); seat++)
    if (recre_match_get_total (match, seat) >= RECRE_EIGHTS (match)->rules.target)
      return TRUE;
  return FALSE;
}

static gboolean
recre_eights_is_reversed (RecreMatch *match)
{
  return RECRE_EIGHTS (match)->round.table.reversed;
}

static RecreCardSet
recre_eights_get_playable (RecreMatch *match)
{
  const RecreEights *self = RECRE_EIGHTS (match);

  return recre_eights_table_get_playable (&self->round.table, get_hand (self), self->round.drawn);
}

/* Only a person may draw with a card to play. */
static gboolean
may_decline (RecreMatch *match)
{
  return recre_match_is_person (match, recre_match_get_turn (match))
         || RECRE_EIGHTS (match)->round.drawn != 0 || recre_eights_get_playable (match) == 0;
}

static void
recre_eights_list_actions (RecreMatch *match, GArray *actions)
{
  RecreEights *self = RECRE_EIGHTS (match);

  for (RecreCardSet playable = recre_eights_get_playable (match); playable != 0;)
    {
      RecreCardSet card = RECRE_CARD_BIT (recre_card_set_pop (&playable));
      gboolean asks = recre_eights_needs_suit (self, card);

      for (RecreSuit suit = 0; suit < (asks ? RECRE_N_SUITS : 1); suit++)
        for (gboolean calls = FALSE; calls <= recre_eights_can_call (self); calls++)
          g_array_append_vals (
              actions, &(RecreAction){ &recre_eights_verb_play, card, asks, suit, calls }, 1);
    }
  if (may_decline (match))
    {
      RecreAction action = recre_eights_table_decline (&self->round.table, self->round.drawn);

      g_array_append_val (actions, action);
    }
}

static gboolean
refuse_threatened (const RecreEightsTable *table, GError **error)
{
  return recre_match_refuse (
      error, ngettext ("Play a 2, or draw %u card.", "Play a 2, or draw %u cards.", table->threat),
      table->threat);
}

static gboolean
refuse_card (const RecreEights *self, RecreCardSet card, GError **error)
{
  const RecreEightsTable *table = &self->round.table;
  g_autofree char *top = recre_card_set_dup_names (RECRE_CARD_BIT (table->top));

  if (table->threat > 0)
    return refuse_threatened (table, error);
  if (self->round.drawn != 0)
    return recre_match_refuse (error,
                               _ ("After drawing, you may only play the card that you drew."));
  if (is_eight (card))
    return recre_match_refuse (error, _ ("You may not finish on an 8."));
  if (is_eight (RECRE_CARD_BIT (table->top)))
    return recre_match_refuse (error, _ ("The 8 asked for %s: play that suit, or another 8."),
                               recre_suit_get_name (table->suit));
  return recre_match_refuse (error, _ ("Match the suit or the value of %s, or play an 8."), top);
}

static gboolean
check_play (RecreEights *self, const RecreAction *action, GError **error)
{
  if (!recre_card_set_is_single (action->cards))
    return recre_match_refuse (error, _ ("Play one card at a time."));
  if ((action->cards & recre_eights_get_playable (RECRE_MATCH (self))) == 0)
    return refuse_card (self, action->cards, error);
  if (action->names_suit && !is_eight (action->cards))
    return recre_match_refuse (error, _ ("Only an 8 asks for a suit."));
  if (action->calls && !self->rules.must_call)
    {
      g_autofree char *move = recre_action_to_move (action);

      return recre_game_refuse_move (move, error);
    }
  if (action->calls && !recre_eights_can_call (self))
    return recre_match_refuse (error,
                               _ ("Call “Last card!” only as you play your last card but one."));
  if (!action->names_suit && recre_eights_needs_suit (self, action->cards))
    return recre_match_refuse (error, _ ("Choose the suit that your 8 asks for."));
  return TRUE;
}

static gboolean
check_decline (RecreEights *self, const RecreVerb *verb, GError **error)
{
  const RecreEightsTable *table = &self->round.table;

  if (verb == recre_eights_table_decline (table, self->round.drawn).verb)
    return may_decline (RECRE_MATCH (self))
           || recre_match_refuse (error, _ ("A computer must play when it can."));
  if (table->threat > 0)
    return refuse_threatened (table, error);
  if (self->round.drawn != 0)
    return recre_match_refuse (error, _ ("You have drawn already: play that card, or pass."));
  if (verb == &recre_eights_verb_draw)
    return recre_match_refuse (error, _ ("There is nothing left to draw: play a card, or pass."));
  return recre_match_refuse (error, _ ("Draw a card before you pass."));
}

static gboolean
recre_eights_check (RecreMatch *match, const RecreAction *action, GError **error)
{
  if (action->verb == &recre_eights_verb_play)
    return check_play (RECRE_EIGHTS (match), action, error);
  return check_decline (RECRE_EIGHTS (match), action->verb, error);
}

static void
recre_eights_perform (RecreMatch *match, const RecreAction *action)
{
  recre_eights_round_perform (&RECRE_EIGHTS (match)->round, action);
}

static RecreCardSet
recre_eights_get_discards (RecreMatch *match)
{
  return RECRE_EIGHTS (match)->round.table.discards;
}

static void
recre_eights_restock (RecreMatch *match, const RecrePile *stock)
{
  recre_eights_round_restock (&RECRE_EIGHTS (match)->round, stock);
}

static RecrePerspective *
recre_eights_extend_perspective (RecreMatch *match, const RecrePerspective *common)
{
  const RecreEightsRound *round = &RECRE_EIGHTS (match)->round;
  const RecreEightsPerspective perspective = { *common, round->table, round->drawn & common->hand };

  return g_memdup2 (&perspective, sizeof perspective);
}

static void
recre_eights_class_init (RecreEightsClass *klass)
{
  RecreMatchClass *match_class = RECRE_MATCH_CLASS (klass);

  match_class->min_seats = 2;
  match_class->max_seats = RECRE_MAX_SEATS;
  match_class->default_seats = 2;
  match_class->lowest_score_wins = TRUE;
  match_class->house_rules = house_rules;
  match_class->verbs = verbs;
  match_class->deal = recre_eights_deal;
  match_class->is_last_round = recre_eights_is_last_round;
  match_class->is_reversed = recre_eights_is_reversed;
  match_class->get_playable = recre_eights_get_playable;
  match_class->list_actions = recre_eights_list_actions;
  match_class->check = recre_eights_check;
  match_class->perform = recre_eights_perform;
  match_class->get_discards = recre_eights_get_discards;
  match_class->restock = recre_eights_restock;
  match_class->extend_perspective = recre_eights_extend_perspective;
  match_class->choose = recre_eights_choose;
  match_class->advise = recre_eights_advise;
  match_class->explain = recre_eights_explain;
}

static void
recre_eights_init (RecreEights *self)
{
}

RecreGame *
recre_eights_new_default (RecreLanguage language, RecreRandom *random, GError **error)
{
  return recre_match_new_default (RECRE_TYPE_EIGHTS, RECRE_EIGHTS_ID, random, error);
}

const RecreEightsTable *
recre_eights_get_table (RecreEights *self)
{
  return &self->round.table;
}

RecreCardSet
recre_eights_get_drawn (RecreEights *self)
{
  return self->round.drawn;
}

gboolean
recre_eights_can_call (RecreEights *self)
{
  return self->rules.must_call && self->round.common.phase == RECRE_PHASE_TURN
         && recre_card_set_count (get_hand (self)) == 2;
}

gboolean
recre_eights_needs_suit (RecreEights *self, RecreCardSet card)
{
  return is_eight (card & recre_match_get_playable (RECRE_MATCH (self))) && card != get_hand (self);
}
