/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/ui/recre-belote-narration.h"

#include "ui/cards/recre-narration.h"

#include <glib/gi18n.h>

guint
recre_belote_find_you (RecreMatch *match)
{
  return recre_match_count_people (match) == 1
             ? recre_setup_find_first_person (recre_match_get_setup (match))
             : RECRE_NO_SEAT;
}

const char *
recre_belote_narrate_side (guint side, guint near)
{
  return side == recre_belote_seat_get_side (near) ? C_ ("a side", "Us") : C_ ("a side", "Them");
}

const char *
recre_belote_narrate_round (const RecreBeloteTable *table)
{
  if (table->stage == RECRE_BELOTE_STAGE_PASSED_OUT)
    return _ ("Nobody takes");
  return table->stage == RECRE_BELOTE_STAGE_FIRST_ROUND ? C_ ("of taking", "First round")
                                                        : C_ ("of taking", "Second round");
}

char *
recre_belote_narrate_trumps (const RecreBeloteTable *table)
{
  return g_strdup_printf (_ ("Trumps: %s"), recre_suit_get_name (table->trump));
}

char *
recre_belote_narrate_taker (RecreMatch *match, const RecreBeloteTable *table)
{
  g_autofree char *name = recre_setup_dup_seat_name (recre_match_get_setup (match), table->taker);

  return table->taker == recre_belote_find_you (match) ? g_strdup (_ ("You took"))
                                                       : g_strdup_printf (_ ("%s took"), name);
}

static RecreEvent
make_play (RecreBeloteLaid laid)
{
  return (RecreEvent){ &recre_event_played, laid.seat, RECRE_CARD_BIT (laid.card), 1 };
}

static RecreEvent
make_win (const RecreBeloteTable *table, guint index)
{
  return (RecreEvent){ &recre_event_took_trick,
                       recre_belote_table_get_trick_winner (table, index) };
}

static char *
tell (RecreMatch *match, const RecreEvent *events, guint n_events)
{
  return recre_story_tell (events, n_events, recre_match_get_setup (match),
                           recre_belote_find_you (match));
}

char *
recre_belote_narrate_trick (RecreMatch *match, const RecreBeloteTable *table, guint index)
{
  const RecreBeloteLaid *laid = &table->laid[index * RECRE_BELOTE_SEATS];
  guint n_events = MIN (table->n_laid - index * RECRE_BELOTE_SEATS, RECRE_BELOTE_SEATS);
  RecreEvent events[RECRE_BELOTE_SEATS + 1] = { 0 };

  for (guint i = 0; i < n_events; i++)
    events[i] = make_play (laid[i]);
  if (n_events == RECRE_BELOTE_SEATS)
    events[n_events++] = make_win (table, index);
  return tell (match, events, n_events);
}

char *
recre_belote_narrate_trick_winner (RecreMatch *match, const RecreBeloteTable *table, guint index)
{
  const RecreEvent win = make_win (table, index);

  return tell (match, &win, 1);
}

char *
recre_belote_narrate_card (RecreMatch *match, RecreBeloteLaid laid)
{
  const RecreEvent play = make_play (laid);

  return tell (match, &play, 1);
}

char *
recre_belote_narrate_count (const RecreBeloteCount *count)
{
  RecreBeloteCountLine lines[RECRE_BELOTE_COUNT_MAX_LINES];
  guint n_lines = recre_belote_count_list_lines (count, lines);
  g_autofree char *reason = recre_belote_count_explain (count);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s. %s", recre_belote_count_get_title (count), reason);
  for (guint i = 0; i < n_lines; i++)
    {
      /* Translators: a line of the count, such as “Last trick”, then the points of each side. */
      g_autofree char *line =
          g_strdup_printf (_ ("%s: takers %d, defense %d."), lines[i].label,
                           lines[i].points[count->takers], lines[i].points[!count->takers]);

      recre_narration_add (text, line);
    }
  return g_string_free (text, FALSE);
}
