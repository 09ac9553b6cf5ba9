/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/recre-eights-events.h"

#include "cards/recre-story.h"

#include <glib/gi18n.h>

const RecreVerb recre_eights_verb_play = { "play", .takes_cards = TRUE, .takes_suit = TRUE,
                                           .call = "call" };
const RecreVerb recre_eights_verb_draw = { "draw" };

static char *
tell_first_card (const RecreEvent *event, const RecreTelling *telling)
{
  g_autofree char *card = recre_card_set_dup_names (event->cards);

  return g_strdup_printf (
      telling->is_you ? C_ ("you", "must play on %s") : C_ ("a player", "must play on %s"), card);
}

static char *
tell_draw (const RecreEvent *event, const RecreTelling *telling)
{
  g_autofree char *cards = recre_card_set_is_single (event->cards)
                               ? recre_card_set_dup_names (event->cards)
                               : recre_story_count_cards (event->count);

  return g_strdup_printf (telling->is_you ? C_ ("you", "draw %s") : C_ ("a player", "draws %s"),
                          cards);
}

static char *
tell_asked_suit (const RecreEvent *event, const RecreTelling *telling)
{
  const char *suit = recre_suit_get_name (event->detail);

  return g_strdup_printf (
      telling->is_you ? C_ ("you", "ask for %s") : C_ ("a player", "asks for %s"), suit);
}

static char *
tell_threat (const RecreEvent *event, const RecreTelling *telling)
{
  g_autofree char *cards = recre_story_count_cards (event->count);

  return g_strdup_printf (telling->is_you ? C_ ("you", "must play a 2 or draw %s")
                                          : C_ ("a player", "must play a 2 or draw %s"),
                          cards);
}

const RecreEventKind recre_eights_event_turned_up = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_LAYS_CARDS,
  .tell = tell_first_card,
};
const RecreEventKind recre_eights_event_drew = {
  RECRE_EVENT_SEEN_BY_SEAT | RECRE_EVENT_DRAWS,
  .tell = tell_draw,
};
const RecreEventKind recre_eights_event_drew_penalty = {
  RECRE_EVENT_SEEN_BY_SEAT | RECRE_EVENT_DRAWS,
  .tell = tell_draw,
};
const RecreEventKind recre_eights_event_asked_suit = { RECRE_EVENT_PUBLIC,
                                                       .tell = tell_asked_suit };
const RecreEventKind recre_eights_event_reversed = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "reverses the direction of play"),
  .you_deed = NC_ ("you", "reverse the direction of play"),
};
const RecreEventKind recre_eights_event_threatened = { RECRE_EVENT_PUBLIC, .tell = tell_threat };
const RecreEventKind recre_eights_event_called = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "calls “Last card!”"),
  .you_deed = NC_ ("you", "call “Last card!”"),
  .cry = N_ ("Last Card!"),
};
const RecreEventKind recre_eights_event_forgot_call = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "forgets to call “Last card!”"),
  .you_deed = NC_ ("you", "forget to call “Last card!”"),
};
const RecreEventKind recre_eights_event_reshuffled = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_SHUFFLES,
  .deed = NC_ ("a player", "shuffles the discards into a new stock"),
  .you_deed = NC_ ("you", "shuffle the discards into a new stock"),
};
const RecreEventKind recre_eights_event_blocked = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "ends the round, since nobody plays"),
  .you_deed = NC_ ("you", "end the round, since nobody plays"),
};
