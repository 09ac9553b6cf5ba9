/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/recre-eights-events.h"

#include <glib/gi18n.h>

const RecreVerb recre_eights_verb_play = { "play", .takes_cards = TRUE, .takes_suit = TRUE,
                                           .call = "call" };
const RecreVerb recre_eights_verb_draw = { "draw" };

static char *
describe_first_card (const RecreEvent *event, const char *name, const RecreSetup *setup)
{
  g_autofree char *card = recre_card_set_dup_names (event->cards);

  return g_strdup_printf (_ ("The first card is %s."), card);
}

static char *
describe_draw (const RecreEvent *event, const char *name, const RecreSetup *setup)
{
  g_autofree char *cards = recre_card_set_dup_names (event->cards);

  if (event->cards != 0)
    return g_strdup_printf (_ ("%s draws %s."), name, cards);
  return g_strdup_printf (ngettext ("%s draws %u card.", "%s draws %u cards.", event->count), name,
                          event->count);
}

static char *
describe_asked_suit (const RecreEvent *event, const char *name, const RecreSetup *setup)
{
  return g_strdup_printf (_ ("%s asks for %s."), name, recre_suit_get_name (event->detail));
}

static char *
describe_threat (const RecreEvent *event, const char *name, const RecreSetup *setup)
{
  return g_strdup_printf (ngettext ("%s must play a 2 or draw %u card.",
                                    "%s must play a 2 or draw %u cards.", event->count),
                          name, event->count);
}

const RecreEventKind recre_eights_event_turned_up = { RECRE_EVENT_PUBLIC | RECRE_EVENT_LAYS_CARDS,
                                                      .describe = describe_first_card };
const RecreEventKind recre_eights_event_drew = { RECRE_EVENT_SEEN_BY_SEAT,
                                                 .describe = describe_draw };
const RecreEventKind recre_eights_event_drew_penalty = { RECRE_EVENT_SEEN_BY_SEAT,
                                                         .describe = describe_draw };
const RecreEventKind recre_eights_event_asked_suit = { RECRE_EVENT_PUBLIC,
                                                       .describe = describe_asked_suit };
const RecreEventKind recre_eights_event_reversed = { RECRE_EVENT_PUBLIC,
                                                     N_ ("%s reverses the direction of play.") };
const RecreEventKind recre_eights_event_threatened = { RECRE_EVENT_PUBLIC,
                                                       .describe = describe_threat };
const RecreEventKind recre_eights_event_called = { RECRE_EVENT_PUBLIC,
                                                   N_ ("%s calls “Last card!”") };
const RecreEventKind recre_eights_event_forgot_call = { RECRE_EVENT_PUBLIC,
                                                        N_ ("%s forgot to call “Last card!”") };
const RecreEventKind recre_eights_event_reshuffled = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_SHUFFLES, N_ ("The discards are shuffled into a new stock.")
};
const RecreEventKind recre_eights_event_blocked = { RECRE_EVENT_PUBLIC,
                                                    N_ ("Everyone has passed.") };
