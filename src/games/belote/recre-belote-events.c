/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-events.h"

#include "cards/recre-story.h"
#include "games/belote/recre-belote-annonces.h"
#include "games/belote/recre-belote-count.h"

#include <glib/gi18n.h>

const RecreVerb recre_belote_verb_take = { "take", .takes_suit = TRUE };

static char *
tell_deal (const RecreEvent *event, const RecreTelling *telling)
{
  g_autofree char *card = recre_card_set_dup_names (event->cards);

  return g_strdup_printf (telling->is_you ? C_ ("you", "deal and turn up %s")
                                          : C_ ("a player", "deals and turns up %s"),
                          card);
}

static char *
tell_take (const RecreEvent *event, const RecreTelling *telling)
{
  return g_strdup_printf (telling->is_you ? C_ ("you", "take in %s")
                                          : C_ ("a player", "takes in %s"),
                          recre_suit_get_name (event->detail));
}

static char *
tell_receipt (const RecreEvent *event, const RecreTelling *telling)
{
  g_autofree char *cards = event->cards != 0 ? recre_card_set_dup_names (event->cards)
                                             : recre_story_count_cards (event->count);

  return g_strdup_printf (
      telling->is_you ? C_ ("you", "are dealt %s") : C_ ("a player", "is dealt %s"), cards);
}

static char *
tell_annonce (const RecreEvent *event, const RecreTelling *telling)
{
  return g_strdup_printf (telling->is_you ? C_ ("you", "declare %s")
                                          : C_ ("a player", "declares %s"),
                          recre_belote_annonce_kind_get_name (event->detail));
}

static char *
tell_showing (const RecreEvent *event, const RecreTelling *telling)
{
  g_autofree char *cards = recre_card_set_dup_names (event->cards);

  /* Translators: the cards of a declaration, then its points, which are 20 at least. */
  return g_strdup_printf (telling->is_you ? C_ ("you", "show %s for %u points")
                                          : C_ ("a player", "shows %s for %u points"),
                          cards, event->count);
}

static char *
describe_verdict (const RecreEvent *event, const char *name, const RecreSetup *setup)
{
  static const char *const sentences[] = {
    [RECRE_BELOTE_VERDICT_MADE] = N_ ("The takers make their contract."),
    [RECRE_BELOTE_VERDICT_DEDANS] = N_ ("The takers lose their contract."),
    [RECRE_BELOTE_VERDICT_LITIGE] = N_ ("It is a tie: the takers’ points are held."),
  };

  return g_strdup (_ (sentences[event->detail]));
}

const RecreEventKind recre_belote_event_dealt = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_SHUFFLES | RECRE_EVENT_LINGERS,
  .tell = tell_deal,
};
const RecreEventKind recre_belote_event_second_round = {
  RECRE_EVENT_PUBLIC,
  N_ ("Second round: another suit may be named."),
};
const RecreEventKind recre_belote_event_passed_out = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_LINGERS,
  N_ ("Nobody takes: the next player will deal."),
};
const RecreEventKind recre_belote_event_took = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_LINGERS,
  .tell = tell_take,
};
const RecreEventKind recre_belote_event_received = {
  RECRE_EVENT_SEEN_BY_SEAT | RECRE_EVENT_QUIET,
  .tell = tell_receipt,
};
const RecreEventKind recre_belote_event_belote = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "says “Belote!”"),
  .you_deed = NC_ ("you", "say “Belote!”"),
  .cry = N_ ("Belote!"),
};
const RecreEventKind recre_belote_event_rebelote = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "says “Rebelote!”"),
  .you_deed = NC_ ("you", "say “Rebelote!”"),
  .cry = N_ ("Rebelote!"),
};
const RecreEventKind recre_belote_event_announced = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_LINGERS,
  .tell = tell_annonce,
};
const RecreEventKind recre_belote_event_showed = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_LINGERS,
  .tell = tell_showing,
};
const RecreEventKind recre_belote_event_annonces_tied = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_LINGERS,
  N_ ("The best declarations are equal: nobody scores them."),
};
const RecreEventKind recre_belote_event_capot = {
  RECRE_EVENT_PUBLIC,
  N_ ("Capot: one side has won all eight tricks."),
  .cry = N_ ("Capot!"),
};
const RecreEventKind recre_belote_event_counted = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_LINGERS,
  .describe = describe_verdict,
};
