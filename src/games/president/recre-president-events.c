/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president-events.h"

#include "cards/recre-story.h"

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
tell_gift (const RecreEvent *event, const RecreTelling *telling)
{
  g_autofree char *cards = event->cards != 0 ? recre_card_set_dup_values (event->cards)
                                             : recre_story_count_cards (event->count);
  g_autofree char *other = recre_setup_dup_seat_name (telling->setup, event->other);

  if (event->other == telling->viewer)
    return g_strdup_printf (C_ ("a player", "gives you %s"), cards);
  return g_strdup_printf (telling->is_you ? C_ ("you", "give %s to %s")
                                          : C_ ("a player", "gives %s to %s"),
                          cards, other);
}

static char *
tell_revolution (const RecreEvent *event, const RecreTelling *telling)
{
  if (event->detail)
    return g_strdup (telling->is_you ? C_ ("you", "reverse the order of the cards")
                                     : C_ ("a player", "reverses the order of the cards"));
  return g_strdup (telling->is_you ? C_ ("you", "restore the order of the cards")
                                   : C_ ("a player", "restores the order of the cards"));
}

static char *
tell_finish (const RecreEvent *event, const RecreTelling *telling)
{
  /* Translators: a title, such as “President”. */
  return g_strdup_printf (telling->is_you ? C_ ("you", "become %s") : C_ ("a player", "becomes %s"),
                          recre_president_title_get_name (event->detail));
}

const RecreEventKind recre_president_event_redealt = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_SHUFFLES | RECRE_EVENT_QUIET,
  .deed = NC_ ("a player", "starts"),
  .you_deed = NC_ ("you", "start"),
};
const RecreEventKind recre_president_event_gave = {
  RECRE_EVENT_SEEN_BY_SEAT | RECRE_EVENT_SEEN_BY_OTHER | RECRE_EVENT_LINGERS | RECRE_EVENT_GIVES
      | RECRE_EVENT_AWAITED,
  .tell = tell_gift,
};
const RecreEventKind recre_president_event_must_match = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "must match it or miss a turn"),
  .you_deed = NC_ ("you", "must match it or miss a turn"),
};
const RecreEventKind recre_president_event_closed_trick = {
  RECRE_EVENT_PUBLIC | RECRE_EVENT_QUIET,
  .deed = NC_ ("a player", "closes the trick"),
  .you_deed = NC_ ("you", "close the trick"),
};
const RecreEventKind recre_president_event_revolution = {
  RECRE_EVENT_PUBLIC,
  .tell = tell_revolution,
  .cry = N_ ("Revolution!"),
};
const RecreEventKind recre_president_event_finished_on_two = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "finishes on a forbidden card"),
  .you_deed = NC_ ("you", "finish on a forbidden card"),
};
const RecreEventKind recre_president_event_elected = {
  RECRE_EVENT_PUBLIC,
  .tell = tell_finish,
  .cry = N_ ("President!"),
};
const RecreEventKind recre_president_event_finished = { RECRE_EVENT_PUBLIC, .tell = tell_finish };
