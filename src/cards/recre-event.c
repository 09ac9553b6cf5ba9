/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-event.h"

#include <glib/gi18n.h>

static char *
tell_play (const RecreEvent *event, const RecreTelling *telling)
{
  g_autofree char *cards = event->detail ? recre_card_set_dup_values (event->cards)
                                         : recre_card_set_dup_names (event->cards);

  return g_strdup_printf (telling->is_you ? C_ ("you", "play %s") : C_ ("a player", "plays %s"),
                          cards);
}

static char *
describe_round_end (const RecreEvent *event, const char *name, const RecreSetup *setup)
{
  if (event->detail == RECRE_NO_SIDE)
    return g_strdup (_ ("The round ends in a tie."));

  g_autofree char *side = recre_setup_dup_side_name (setup, event->detail);

  /* Translators: the plural is for two partners, as in “Zoé and Léo”. */
  return g_strdup_printf (
      ngettext ("%s wins the round.", "%s win the round.", setup->has_partners ? 2 : 1), side);
}

static char *
describe_match_end (const RecreEvent *event, const char *name, const RecreSetup *setup)
{
  if (event->detail == RECRE_NO_SIDE)
    return g_strdup (_ ("The game ends in a tie."));

  g_autofree char *side = recre_setup_dup_side_name (setup, event->detail);

  /* Translators: the plural is for two partners, as in “Zoé and Léo”. */
  return g_strdup_printf (
      ngettext ("%s wins the game.", "%s win the game.", setup->has_partners ? 2 : 1), side);
}

const RecreEventKind recre_event_dealt = { RECRE_EVENT_PUBLIC | RECRE_EVENT_SHUFFLES
                                               | RECRE_EVENT_LINGERS,
                                           .deed = NC_ ("a player", "starts"),
                                           .you_deed = NC_ ("you", "start") };
const RecreEventKind recre_event_played = { RECRE_EVENT_PUBLIC | RECRE_EVENT_LAYS_CARDS,
                                            .tell = tell_play };
const RecreEventKind recre_event_passed = { RECRE_EVENT_PUBLIC, .deed = NC_ ("a player", "passes"),
                                            .you_deed = NC_ ("you", "pass") };
const RecreEventKind recre_event_skipped = { RECRE_EVENT_PUBLIC,
                                             .deed = NC_ ("a player", "misses a turn"),
                                             .you_deed = NC_ ("you", "miss a turn") };
const RecreEventKind recre_event_took_trick = { RECRE_EVENT_PUBLIC,
                                                .deed = NC_ ("a player", "wins the trick"),
                                                .you_deed = NC_ ("you", "win the trick") };
const RecreEventKind recre_event_round_ended = { RECRE_EVENT_PUBLIC | RECRE_EVENT_QUIET,
                                                 .describe = describe_round_end };
const RecreEventKind recre_event_match_ended = { RECRE_EVENT_PUBLIC | RECRE_EVENT_QUIET,
                                                 .describe = describe_match_end };

guint
recre_event_get_receiver (const RecreEvent *self)
{
  if (self->kind->traits & RECRE_EVENT_GIVES)
    return self->other;
  return self->kind->traits & RECRE_EVENT_DRAWS ? self->seat : RECRE_NO_SEAT;
}

gboolean
recre_event_awaits (const RecreEvent *self, guint seat)
{
  return (self->kind->traits & RECRE_EVENT_AWAITED)
         && (seat == self->seat || seat == recre_event_get_receiver (self));
}

RecreEvent
recre_event_seen_by (const RecreEvent *self, guint viewer)
{
  RecreEventTraits traits = self->kind->traits;

  if ((traits & RECRE_EVENT_PUBLIC) || ((traits & RECRE_EVENT_SEEN_BY_SEAT) && viewer == self->seat)
      || ((traits & RECRE_EVENT_SEEN_BY_OTHER) && viewer == self->other))
    return *self;
  return (RecreEvent){ self->kind, self->seat, .count = self->count, .other = self->other };
}
