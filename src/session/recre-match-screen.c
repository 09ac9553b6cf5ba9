/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-match-screen.h"

static gboolean
has_secrets (RecreMatch *match)
{
  return recre_match_count_people (match) > 1 && !RECRE_MATCH_GET_CLASS (match)->luck_alone;
}

static guint
count_events (RecreMatch *match)
{
  guint n_events;

  recre_match_get_round_events (match, &n_events);
  return n_events;
}

/* The person who has something to decide, or RECRE_NO_SEAT. */
static guint
find_decider (RecreMatch *match)
{
  guint turn = recre_match_get_turn (match);

  return recre_match_is_person (match, turn) && !recre_match_must_pass (match) ? turn
                                                                               : RECRE_NO_SEAT;
}

static gboolean
has_just_received (RecreMatch *match, guint seat)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_events (match, &n_events);

  for (guint i = 0; i < n_events; i++)
    if (recre_event_get_receiver (&events[i]) == seat)
      return TRUE;
  return FALSE;
}

/* A viewer who is to move at an empty table sees an exchange as they think, with no more ado. */
static gboolean
must_look (const RecreMatchScreen *self, RecreMatch *match)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_round_events (match, &n_events);
  gboolean is_awaited = FALSE, is_table_empty = TRUE;

  if (self->viewer == RECRE_NO_SEAT)
    return FALSE;
  for (guint i = 0; i < n_events; i++)
    {
      is_awaited |=
          i >= self->first_unseen[self->viewer] && recre_event_awaits (&events[i], self->viewer);
      is_table_empty &= !(events[i].kind->traits & RECRE_EVENT_LAYS_CARDS);
    }
  if (find_decider (match) == self->viewer)
    return is_awaited && !is_table_empty;
  return is_awaited || self->has_new_cards;
}

/* A round in which no card was played has no result to look at. */
static gboolean
was_thrown_in (RecreMatch *match)
{
  return recre_match_count_turns (match) == 0 && !recre_game_is_over (RECRE_GAME (match));
}

RecreWait
recre_match_screen_get_wait (const RecreMatchScreen *self, RecreMatch *match)
{
  guint decider = find_decider (match);

  if (recre_match_get_phase (match) == RECRE_PHASE_ROUND_OVER)
    return was_thrown_in (match) ? RECRE_WAIT_NOBODY : RECRE_WAIT_RESULT;
  if (must_look (self, match))
    return RECRE_WAIT_LOOK;
  if (decider == RECRE_NO_SEAT)
    return RECRE_WAIT_NOBODY;
  return decider == self->viewer ? RECRE_WAIT_MOVE : RECRE_WAIT_HANDOVER;
}

static void
hand_over (RecreMatchScreen *self, RecreMatch *match)
{
  if (recre_match_screen_get_wait (self, match) == RECRE_WAIT_HANDOVER)
    self->viewer = has_secrets (match) ? RECRE_NO_SEAT : recre_match_get_turn (match);
}

void
recre_match_screen_sit_down (RecreMatchScreen *self, RecreMatch *match)
{
  guint person = recre_setup_find_first_person (recre_match_get_setup (match));

  *self = (RecreMatchScreen){ .near = person != RECRE_NO_SEAT ? person : 0,
                              .viewer = has_secrets (match) ? RECRE_NO_SEAT : person,
                              .turn = RECRE_NO_SEAT };
}

void
recre_match_screen_follow (RecreMatchScreen *self, RecreMatch *match, gboolean was_played)
{
  for (guint seat = 0; seat < RECRE_MAX_SEATS; seat++)
    if (!was_played || (seat == self->turn && seat == self->viewer))
      self->first_unseen[seat] = count_events (match);

  self->has_new_cards = was_played && has_secrets (match) && self->viewer != RECRE_NO_SEAT
                        && has_just_received (match, self->viewer);
  self->turn = recre_match_get_turn (match);
  hand_over (self, match);
}

gboolean
recre_match_screen_go_on (RecreMatchScreen *self, RecreMatch *match)
{
  if (recre_match_screen_get_wait (self, match) != RECRE_WAIT_LOOK)
    return FALSE;

  self->first_unseen[self->viewer] = count_events (match);
  self->has_new_cards = FALSE;
  hand_over (self, match);
  return TRUE;
}

gboolean
recre_match_screen_reveal (RecreMatchScreen *self, RecreMatch *match)
{
  if (recre_match_screen_get_wait (self, match) != RECRE_WAIT_HANDOVER)
    return FALSE;

  self->near = self->viewer = recre_match_get_turn (match);
  return TRUE;
}
