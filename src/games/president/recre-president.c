/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president.h"

#include "games/president/recre-president-advice.h"
#include "games/president/recre-president-player.h"

#include <glib/gi18n.h>

struct _RecrePresident
{
  RecreMatch parent_instance;

  RecrePresidentRules rules;
  RecrePresidentRound round;
};

G_DEFINE_FINAL_TYPE (RecrePresident, recre_president, RECRE_TYPE_MATCH)

#define RULE(field) G_STRUCT_OFFSET (RecrePresident, rules.field)

static const RecreHouseRule house_rules[] = {
  { "rounds", RULE (n_rounds), NC_ ("of a game", "Length"), .context = "of a game",
    .default_value = 5, .setting = "length",
    .choices = { { 1, N_ ("One round") }, { 5, N_ ("5 rounds") }, { 10, N_ ("10 rounds") } } },
  { "or-nothing", RULE (or_nothing), N_ ("The same or nothing"),
    N_ ("After an equal value, match it or miss a turn") },
  { "four-closes", RULE (four_closes), N_ ("Four close the trick"),
    N_ ("The fourth card of a value in a row ends the trick") },
  { "revolution", RULE (revolution), N_ ("Revolution"),
    N_ ("Four cards at once reverse the order") },
  { "no-final-two", RULE (no_final_two), N_ ("No finishing on a 2"),
    N_ ("Whoever does goes last") },
  { NULL },
};

static const RecreVerb *const verbs[] = { &recre_verb_play, &recre_verb_pass,
                                          &recre_president_verb_give, NULL };

static const RecreMatchRound *
recre_president_deal (RecreMatch *match, const RecreMatchRound *blank, const RecrePile *deck)
{
  RecrePresident *self = RECRE_PRESIDENT (match);

  /* After an undo, the titles are those of a round that is yet to come. */
  if (recre_match_get_round (match) == 0)
    self->round = (RecrePresidentRound){ 0 };
  recre_president_round_deal (&self->round, blank, &self->rules, self->round.table.titles, deck);
  return &self->round.common;
}

static gboolean
recre_president_is_last_round (RecreMatch *match)
{
  return recre_match_get_round (match) + 1 == RECRE_PRESIDENT (match)->rules.n_rounds;
}

static gboolean
recre_president_is_out (RecreMatch *match, guint seat)
{
  return (RECRE_PRESIDENT (match)->round.table.finished & 1U << seat) != 0;
}

static RecreCardSet
recre_president_get_playable (RecreMatch *match)
{
  const RecrePresidentTable *table = &RECRE_PRESIDENT (match)->round.table;
  RecreCardSet hand = recre_match_get_hand (match, recre_match_get_turn (match));
  guint ranks = recre_president_table_find_playable_ranks (table, hand);
  RecreCardSet playable = 0;

  for (; ranks != 0; ranks &= ranks - 1)
    playable |= hand & recre_president_cards_of_rank (__builtin_ctz (ranks));
  return playable;
}

/* Adds every way to complete @chosen with @n_cards of @rest. */
static void
list_gifts (RecreCardSet chosen, RecreCardSet rest, guint n_cards, GArray *actions)
{
  if (n_cards == 0)
    g_array_append_vals (actions, &(RecreAction){ &recre_president_verb_give, chosen }, 1);
  while (n_cards > 0 && rest != 0)
    {
      RecreCardId card = recre_card_set_pop (&rest);

      list_gifts (chosen | RECRE_CARD_BIT (card), rest, n_cards - 1, actions);
    }
}

static void
recre_president_list_actions (RecreMatch *match, GArray *actions)
{
  const RecrePresidentTable *table = &RECRE_PRESIDENT (match)->round.table;
  RecreCardSet hand = recre_match_get_hand (match, recre_match_get_turn (match));

  if (table->n_to_give > 0)
    list_gifts (0, hand, table->n_to_give, actions);
  else
    {
      RecreAction plays[RECRE_PRESIDENT_MAX_PLAYS];

      g_array_append_vals (actions, plays, recre_president_table_list_plays (table, hand, plays));
    }
}

static gboolean
refuse_rank (const RecrePresidentTable *table, GError **error)
{
  if (table->must_match)
    return recre_match_refuse (error, _ ("Play the same value, or miss this turn."));
  if (table->reversed && table->rules.or_nothing)
    return recre_match_refuse (
        error, _ ("The order is reversed: play the same value or a lower one, or pass."));
  if (table->reversed)
    return recre_match_refuse (error, _ ("The order is reversed: play a lower value, or pass."));
  if (table->rules.or_nothing)
    return recre_match_refuse (error, _ ("Play the same value or a higher one, or pass."));
  return recre_match_refuse (error, _ ("Play a higher value, or pass."));
}

static gboolean
check_play (const RecrePresidentTable *table, RecreCardSet cards, GError **error)
{
  guint rank = recre_president_get_rank (recre_card_set_first (cards));

  if ((cards & ~recre_president_cards_of_rank (rank)) != 0)
    return recre_match_refuse (error, _ ("Cards played together must have the same value."));
  if ((recre_president_table_get_open_ranks (table) & 1U << rank) == 0)
    return refuse_rank (table, error);
  if (table->count > 0 && recre_card_set_count (cards) != table->count)
    return recre_match_refuse (error,
                               ngettext ("This trick is played %u card at a time.",
                                         "This trick is played %u cards at a time.", table->count),
                               table->count);
  return TRUE;
}

static gboolean
check_gift (const RecrePresidentTable *table, const RecreAction *action, GError **error)
{
  if (action->verb == &recre_president_verb_give
      && recre_card_set_count (action->cards) == table->n_to_give)
    return TRUE;
  return recre_match_refuse (
      error,
      ngettext ("Choose %u card to give back.", "Choose %u cards to give back.", table->n_to_give),
      table->n_to_give);
}

static gboolean
recre_president_check (RecreMatch *match, const RecreAction *action, GError **error)
{
  const RecrePresidentTable *table = &RECRE_PRESIDENT (match)->round.table;

  if (table->n_to_give > 0)
    return check_gift (table, action, error);
  if (action->verb == &recre_president_verb_give)
    return recre_match_refuse (error, _ ("Cards are exchanged only before a round."));
  if (action->verb == &recre_verb_pass)
    return table->count > 0
           || recre_match_refuse (error, _ ("You lead this trick, so you cannot pass."));
  return check_play (table, action->cards, error);
}

static void
recre_president_perform (RecreMatch *match, const RecreAction *action)
{
  recre_president_round_perform (&RECRE_PRESIDENT (match)->round, action);
}

static RecrePerspective *
recre_president_extend_perspective (RecreMatch *match, const RecrePerspective *common)
{
  const RecrePresidentPerspective perspective = { *common, RECRE_PRESIDENT (match)->round.table };

  return g_memdup2 (&perspective, sizeof perspective);
}

static void
recre_president_class_init (RecrePresidentClass *klass)
{
  RecreMatchClass *match_class = RECRE_MATCH_CLASS (klass);

  match_class->min_seats = 3;
  match_class->max_seats = RECRE_MAX_SEATS;
  match_class->default_seats = 4;
  match_class->house_rules = house_rules;
  match_class->verbs = verbs;
  match_class->deal = recre_president_deal;
  match_class->is_last_round = recre_president_is_last_round;
  match_class->is_out = recre_president_is_out;
  match_class->get_playable = recre_president_get_playable;
  match_class->list_actions = recre_president_list_actions;
  match_class->check = recre_president_check;
  match_class->perform = recre_president_perform;
  match_class->extend_perspective = recre_president_extend_perspective;
  match_class->choose = recre_president_choose;
  match_class->advise = recre_president_advise;
  match_class->explain = recre_president_explain;
}

static void
recre_president_init (RecrePresident *self)
{
}

RecreGame *
recre_president_new_default (RecreLanguage language, RecreRandom *random, GError **error)
{
  return recre_match_new_default (RECRE_TYPE_PRESIDENT, RECRE_PRESIDENT_ID, random, error);
}

const RecrePresidentTable *
recre_president_get_table (RecrePresident *self)
{
  return &self->round.table;
}
