/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president-events.h"

#include <glib/gi18n.h>

const RecreVerb recre_president_verb_give = { "give", .takes_cards = TRUE };

const char *
recre_president_title_get_name (RecrePresidentTitle title)
{
  static const char *const names[] = {
    [RECRE_PRESIDENT_TITLE_PRESIDENT] = NC_ ("title", "President"),
    [RECRE_PRESIDENT_TITLE_VICE_PRESIDENT] = NC_ ("title", "Vice-President"),
    [RECRE_PRESIDENT_TITLE_NEUTRAL] = NC_ ("title", "Neutral"),
    [RECRE_PRESIDENT_TITLE_VICE_SWEEPER] = NC_ ("title", "Vice-Sweeper"),
    [RECRE_PRESIDENT_TITLE_SWEEPER] = NC_ ("title", "Sweeper"),
  };

  return title == RECRE_PRESIDENT_TITLE_NONE ? "" : g_dpgettext2 (NULL, "title", names[title]);
}

static char *
describe_gift (const RecreEvent *event, const char *name, const RecreSetup *setup)
{
  g_autofree char *cards = recre_card_set_dup_names (event->cards);
  g_autofree char *other = recre_setup_dup_seat_name (setup, event->other);

  if (event->cards != 0)
    return g_strdup_printf (_ ("%s gives %s %s."), name, other, cards);
  return g_strdup_printf (
      ngettext ("%s gives %u card to %s.", "%s gives %u cards to %s.", event->count), name,
      event->count, other);
}

static char *
describe_revolution (const RecreEvent *event, const char *name, const RecreSetup *setup)
{
  return g_strdup (event->detail ? _ ("Revolution! Low cards now beat high ones.")
                                 : _ ("Revolution! High cards beat low ones again."));
}

static char *
describe_finish (const RecreEvent *event, const char *name, const RecreSetup *setup)
{
  /* Translators: a player, and a title such as “President”. */
  return g_strdup_printf (_ ("%s finishes as %s."), name,
                          recre_president_title_get_name (event->detail));
}

const RecreEventKind recre_president_event_gave = { RECRE_EVENT_SEEN_BY_SEAT
                                                        | RECRE_EVENT_SEEN_BY_OTHER
                                                        | RECRE_EVENT_LINGERS,
                                                    .describe = describe_gift };
const RecreEventKind recre_president_event_must_match = {
  RECRE_EVENT_PUBLIC, N_ ("%s must play the same value or miss a turn.")
};
const RecreEventKind recre_president_event_closed_trick = { RECRE_EVENT_PUBLIC,
                                                            N_ ("%s closes the trick.") };
const RecreEventKind recre_president_event_revolution = { RECRE_EVENT_PUBLIC,
                                                          .describe = describe_revolution };
const RecreEventKind recre_president_event_finished_on_two = {
  RECRE_EVENT_PUBLIC, N_ ("%s finishes on a 2 and goes last.")
};
const RecreEventKind recre_president_event_finished = { RECRE_EVENT_PUBLIC,
                                                        .describe = describe_finish };
