/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/war/recre-war.h"

#include <glib/gi18n.h>

struct _RecreWar
{
  RecreMatch parent_instance;

  RecreWarRules rules;
  RecreWarRound round;
};

G_DEFINE_FINAL_TYPE (RecreWar, recre_war, RECRE_TYPE_MATCH)

#define RULE(field) G_STRUCT_OFFSET (RecreWar, rules.field)

static const RecreHouseRule house_rules[] = {
  { "pack", .title = NC_ ("its size", "Deck"), .context = "its size",
    .default_value = RECRE_PACK_52,
    .choices = { { RECRE_PACK_52, N_ ("52 cards") }, { RECRE_PACK_32, N_ ("32 cards") } } },
  { "short", RULE (short_game), N_ ("Short game"),
    N_ ("Once through the piles: the most cards won wins"), .setting = "short-game" },
  { NULL },
};

static const RecreVerb *const verbs[] = { &recre_war_verb_flip, &recre_war_verb_turn, NULL };

static const RecreMatchRound *
recre_war_deal (RecreMatch *match, const RecreMatchRound *blank, const RecrePile *deck)
{
  RecreWar *self = RECRE_WAR (match);
  RecreMatchRound *round = &self->round.common;

  recre_war_round_deal (&self->round, blank, &self->rules, deck);
  round->turn = !recre_match_is_person (match, 0) && recre_match_is_person (match, 1);
  recre_match_round_log (round, &recre_event_dealt, round->turn);
  return round;
}

static void
recre_war_list_actions (RecreMatch *match, GArray *actions)
{
  RecreAction action = recre_war_get_action (RECRE_WAR (match));

  g_array_append_val (actions, action);
}

/* Two people are not offered a flip, but their saved games may hold some. */
static gboolean
recre_war_check (RecreMatch *match, const RecreAction *action, GError **error)
{
  RecreWar *self = RECRE_WAR (match);

  if (action->verb == &recre_war_verb_turn ? recre_war_is_duel (self)
                                           : !recre_war_round_awaits_answer (&self->round))
    return TRUE;
  return recre_game_refuse_move (action->verb->word, error);
}

static void
recre_war_perform (RecreMatch *match, const RecreAction *action)
{
  if (action->verb == &recre_war_verb_turn)
    recre_war_round_turn (&RECRE_WAR (match)->round);
  else
    recre_war_round_flip (&RECRE_WAR (match)->round);
}

static RecrePerspective *
recre_war_extend_perspective (RecreMatch *match, const RecrePerspective *common)
{
  RecrePerspective *perspective = g_memdup2 (common, sizeof *common);

  perspective->hand = 0;
  return perspective;
}

static RecreMatchDecision
recre_war_choose (const RecrePerspective *perspective, RecrePlayer level, RecreRandom *random)
{
  const RecreEvent *last =
      &g_array_index (perspective->events, RecreEvent, perspective->events->len - 1);
  gboolean answers = last->kind == &recre_event_played;

  return (RecreMatchDecision){ .action.verb =
                                   answers ? &recre_war_verb_turn : &recre_war_verb_flip };
}

static guint
recre_war_get_score (RecreGame *game)
{
  return recre_war_count_tricks (RECRE_WAR (game));
}

static void
recre_war_finalize (GObject *object)
{
  recre_war_round_clear (&RECRE_WAR (object)->round);
  G_OBJECT_CLASS (recre_war_parent_class)->finalize (object);
}

static void
recre_war_class_init (RecreWarClass *klass)
{
  RecreMatchClass *match_class = RECRE_MATCH_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_war_finalize;
  RECRE_GAME_CLASS (klass)->get_score = recre_war_get_score;
  match_class->min_seats = match_class->max_seats = match_class->default_seats = RECRE_WAR_SEATS;
  match_class->takes_32_cards = TRUE;
  match_class->luck_alone = TRUE;
  match_class->house_rules = house_rules;
  match_class->verbs = verbs;
  match_class->deal = recre_war_deal;
  match_class->list_actions = recre_war_list_actions;
  match_class->check = recre_war_check;
  match_class->perform = recre_war_perform;
  match_class->extend_perspective = recre_war_extend_perspective;
  match_class->choose = recre_war_choose;
}

static void
recre_war_init (RecreWar *self)
{
}

RecreGame *
recre_war_new_default (RecreLanguage language, RecreRandom *random, GError **error)
{
  return recre_match_new_default (RECRE_TYPE_WAR, RECRE_WAR_ID, random, error);
}

gboolean
recre_war_is_duel (RecreWar *self)
{
  return recre_match_is_person (RECRE_MATCH (self), 0)
         && recre_match_is_person (RECRE_MATCH (self), 1);
}

RecreAction
recre_war_get_action (RecreWar *self)
{
  return (RecreAction){ recre_war_is_duel (self) ? &recre_war_verb_turn : &recre_war_verb_flip };
}

const RecreWarRules *
recre_war_get_rules (RecreWar *self)
{
  return &self->rules;
}

const RecrePile *
recre_war_get_pile (RecreWar *self, guint seat)
{
  return &self->round.seats[seat].pile;
}

const RecrePile *
recre_war_get_stake (RecreWar *self, guint seat)
{
  return &self->round.seats[seat].stake;
}

const RecrePile *
recre_war_get_winnings (RecreWar *self, guint seat)
{
  return &self->round.seats[seat].winnings;
}

guint
recre_war_count_tricks (RecreWar *self)
{
  return self->round.common.n_turns;
}
