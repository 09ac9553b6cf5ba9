/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote.h"

#include "games/belote/recre-belote-player.h"
#include "games/belote/recre-belote-reason.h"

#include <glib/gi18n.h>

struct _RecreBelote
{
  RecreMatch parent_instance;

  RecreBeloteRules rules;
  RecreBeloteRound round;
};

G_DEFINE_FINAL_TYPE (RecreBelote, recre_belote, RECRE_TYPE_MATCH)

#define RULE(field) G_STRUCT_OFFSET (RecreBelote, rules.field)

static const RecreHouseRule house_rules[] = {
  { "target", RULE (target), NC_ ("of a game", "Length"), .context = "of a game",
    .default_value = 1000, .setting = "length",
    .choices = { { 0, N_ ("One deal") },
                 { 500, N_ ("To 500 points") },
                 { 1000, N_ ("To 1,000 points") } } },
  { "annonces", RULE (annonces), N_ ("Declarations"),
    N_ ("Runs and fours of a kind score points") },
  { "no-undertrump", RULE (no_undertrump), N_ ("No duty to undertrump"),
    N_ ("Whoever cannot beat an opponent’s trump may play any card") },
  { "tie-is-dedans", RULE (tie_is_dedans), N_ ("A tie loses the contract"),
    N_ ("No points are held for the next deal") },
  { "clockwise", RULE (clockwise), N_ ("Clockwise"), N_ ("The turn passes to the left") },
  { NULL },
};

static const RecreVerb *const verbs[] = { &recre_verb_play, &recre_belote_verb_take,
                                          &recre_verb_pass, NULL };

static const RecreMatchRound *
recre_belote_deal (RecreMatch *match, const RecreMatchRound *blank, const RecrePile *deck)
{
  RecreBelote *self = RECRE_BELOTE (match);
  guint held = recre_match_get_round (match) > 0 ? recre_belote_round_get_held (&self->round) : 0;

  recre_belote_round_deal (&self->round, blank, &self->rules, deck, held);
  return &self->round.common;
}

static gboolean
recre_belote_is_last_round (RecreMatch *match)
{
  guint first = recre_match_get_total (match, 0);
  guint second = recre_match_get_total (match, 1);

  return first != second && MAX (first, second) >= RECRE_BELOTE (match)->rules.target;
}

static gboolean
recre_belote_is_anticlockwise (RecreMatch *match)
{
  return !RECRE_BELOTE (match)->rules.clockwise;
}

static RecreCardSet
recre_belote_get_playable (RecreMatch *match)
{
  return recre_belote_round_get_playable (&RECRE_BELOTE (match)->round);
}

static void
recre_belote_list_actions (RecreMatch *match, GArray *actions)
{
  const RecreBeloteTable *table = &RECRE_BELOTE (match)->round.table;

  for (RecreCardSet cards = recre_belote_get_playable (match); cards != 0;)
    g_array_append_vals (
        actions, &(RecreAction){ &recre_verb_play, RECRE_CARD_BIT (recre_card_set_pop (&cards)) },
        1);
  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    if (recre_belote_table_may_take (table, suit))
      g_array_append_vals (
          actions, &(RecreAction){ &recre_belote_verb_take, .names_suit = TRUE, .suit = suit }, 1);
  if (recre_belote_table_is_taking (table))
    g_array_append_vals (actions, &(RecreAction){ &recre_verb_pass }, 1);
}

static gboolean
check_taking (const RecreBeloteTable *table, const RecreAction *action, GError **error)
{
  const char *turned = recre_suit_get_name (recre_card_id_get_suit (table->turned));

  if (action->verb == &recre_verb_play)
    return recre_match_refuse (error, _ ("Take or pass first."));
  if (action->verb == &recre_verb_pass
      || (action->names_suit && recre_belote_table_may_take (table, action->suit)))
    return TRUE;
  if (table->stage == RECRE_BELOTE_STAGE_FIRST_ROUND)
    return recre_match_refuse (error, _ ("In the first round, you may only take in %s."), turned);
  return recre_match_refuse (error, _ ("In the second round, name a suit other than %s."), turned);
}

/* Names the duty that @card breaks, where only @legal may be played. */
static gboolean
refuse_card (const RecreBeloteTable *table, RecreCardSet card, RecreCardSet legal, GError **error)
{
  const RecreBeloteTrick *trick = &table->play.trick;
  RecreSuit led = recre_card_id_get_suit (table->laid[table->n_laid - trick->n_cards].card);
  RecreCardSet suit = recre_card_set_of_suit (led);
  const char *trump = recre_suit_get_name (table->trump);
  g_autofree char *best = recre_card_set_dup_names (
      RECRE_CARD_BIT (recre_belote_card_to_id (trick->best, table->trump)));

  if ((legal & suit) && !(card & suit))
    return recre_match_refuse (error, _ ("You must follow suit: play %s."),
                               recre_suit_get_name (led));
  if (!recre_belote_card_is_trump (trick->best))
    return recre_match_refuse (error, _ ("You cannot follow suit, so you must trump: play %s."),
                               trump);
  if (recre_belote_cards_from_set (legal, table->trump)
      & recre_belote_card_get_betters (trick->best))
    return recre_match_refuse (error, _ ("You must play a higher trump: you can beat %s."), best);
  return recre_match_refuse (error, _ ("You must play a trump, although you cannot beat %s."),
                             best);
}

static gboolean
recre_belote_check (RecreMatch *match, const RecreAction *action, GError **error)
{
  const RecreBeloteTable *table = &RECRE_BELOTE (match)->round.table;
  RecreCardSet legal = recre_belote_get_playable (match);

  if (recre_belote_table_is_taking (table))
    return check_taking (table, action, error);
  if (action->verb != &recre_verb_play)
    return recre_match_refuse (error, _ ("Trumps are chosen: play a card."));
  if (!recre_card_set_is_single (action->cards))
    return recre_match_refuse (error, _ ("Play one card at a time."));
  return (action->cards & legal) != 0 || refuse_card (table, action->cards, legal, error);
}

static void
recre_belote_perform (RecreMatch *match, const RecreAction *action)
{
  recre_belote_round_perform (&RECRE_BELOTE (match)->round, action);
}

static RecrePerspective *
recre_belote_extend_perspective (RecreMatch *match, const RecrePerspective *common)
{
  const RecreBelotePerspective perspective = { *common, RECRE_BELOTE (match)->round.table };

  return g_memdup2 (&perspective, sizeof perspective);
}

static RecreMatchDecision
recre_belote_choose (const RecrePerspective *perspective, RecrePlayer level, RecreRandom *random)
{
  return recre_belote_player_choose (&((const RecreBelotePerspective *) perspective)->table,
                                     perspective->seat, perspective->hand, level, random);
}

static void
recre_belote_class_init (RecreBeloteClass *klass)
{
  RecreMatchClass *match_class = RECRE_MATCH_CLASS (klass);

  match_class->min_seats = RECRE_BELOTE_SEATS;
  match_class->max_seats = RECRE_BELOTE_SEATS;
  match_class->default_seats = RECRE_BELOTE_SEATS;
  match_class->has_partners = TRUE;
  match_class->needs_32_cards = TRUE;
  match_class->house_rules = house_rules;
  match_class->verbs = verbs;
  match_class->deal = recre_belote_deal;
  match_class->is_last_round = recre_belote_is_last_round;
  match_class->is_anticlockwise = recre_belote_is_anticlockwise;
  match_class->get_playable = recre_belote_get_playable;
  match_class->list_actions = recre_belote_list_actions;
  match_class->check = recre_belote_check;
  match_class->perform = recre_belote_perform;
  match_class->extend_perspective = recre_belote_extend_perspective;
  match_class->choose = recre_belote_choose;
  match_class->explain = recre_belote_reason_explain;
}

static void
recre_belote_init (RecreBelote *self)
{
}

RecreGame *
recre_belote_new_default (RecreLanguage language, RecreRandom *random, GError **error)
{
  return recre_match_new_default (RECRE_TYPE_BELOTE, RECRE_BELOTE_ID, random, error);
}

const RecreBeloteTable *
recre_belote_get_table (RecreBelote *self)
{
  return &self->round.table;
}

const RecreBeloteCount *
recre_belote_get_count (RecreBelote *self)
{
  return self->round.table.stage == RECRE_BELOTE_STAGE_COUNTED ? &self->round.count : NULL;
}

const RecreBeloteRound *
recre_belote_get_round (RecreBelote *self)
{
  return &self->round;
}
