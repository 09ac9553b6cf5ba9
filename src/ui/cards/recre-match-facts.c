/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-facts.h"

#include <glib/gi18n.h>

const char *
recre_match_name_rule (const RecreHouseRule *rule)
{
  return rule->context != NULL ? g_dpgettext2 (NULL, rule->context, rule->title) : _ (rule->title);
}

static void
add_choices (GPtrArray *facts, RecreMatch *match)
{
  for (const RecreHouseRule *rule = RECRE_MATCH_GET_CLASS (match)->house_rules; rule->key != NULL;
       rule++)
    for (guint i = 0; rule->choices[i].title != NULL; i++)
      if (rule->choices[i].value == recre_match_get_rule (match, rule))
        g_ptr_array_add (facts, g_strdup (_ (rule->choices[i].title)));
}

/* The direction of play is a fact already, whatever sets it. */
static void
add_switches (GPtrArray *facts, RecreMatch *match)
{
  for (const RecreHouseRule *rule = RECRE_MATCH_GET_CLASS (match)->house_rules; rule->key != NULL;
       rule++)
    if (recre_house_rule_is_switch (rule) && recre_match_get_rule (match, rule)
        && !g_str_equal (rule->key, "clockwise"))
      g_ptr_array_add (facts, g_strconcat ("✓\u00a0", recre_match_name_rule (rule), NULL));
}

static char *
describe_direction (RecreMatch *match)
{
  return recre_match_goes_clockwise (match) ? g_strconcat ("↻\u00a0", _ ("Clockwise"), NULL)
                                            : g_strconcat ("↺\u00a0", _ ("Anticlockwise"), NULL);
}

GStrv
recre_match_list_facts (RecreMatch *match)
{
  const RecreMatchClass *rules = RECRE_MATCH_GET_CLASS (match);
  GPtrArray *facts = g_ptr_array_new ();

  g_ptr_array_add (facts, rules->luck_alone ? g_strdup (_ ("Win the most cards"))
                                            : g_strdup_printf (_ ("Round %u"),
                                                               recre_match_get_round (match) + 1));
  add_choices (facts, match);
  if (!rules->luck_alone)
    g_ptr_array_add (facts, g_strdup (rules->lowest_score_wins ? _ ("Fewest points win")
                                                               : _ ("Most points win")));
  if (recre_match_get_n_seats (match) > 2)
    g_ptr_array_add (facts, describe_direction (match));
  add_switches (facts, match);
  g_ptr_array_add (facts, NULL);
  return (GStrv) g_ptr_array_free (facts, FALSE);
}

static char *
dup_final_cry (RecreMatch *match)
{
  const RecreSetup *setup = recre_match_get_setup (match);
  guint winner = recre_match_get_winner (match);

  if (winner == RECRE_NO_SIDE)
    return g_strdup (_ ("A tie!"));
  if (recre_match_count_people (match) == 1
      && recre_game_get_outcome (RECRE_GAME (match)) == RECRE_OUTCOME_WON)
    return g_strdup (_ ("Victory!"));

  g_autofree char *name = recre_setup_dup_side_name (setup, winner);

  return g_strdup_printf (_ ("Well done, %s!"), name);
}

char *
recre_match_dup_cry (RecreMatch *match)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_events (match, &n_events);

  if (recre_game_is_over (RECRE_GAME (match)))
    return dup_final_cry (match);
  for (guint i = 0; i < n_events; i++)
    if (events[i].kind->cry != NULL)
      return g_strdup (_ (events[i].kind->cry));
  return NULL;
}
