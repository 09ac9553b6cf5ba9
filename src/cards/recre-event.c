/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-event.h"

#include <glib/gi18n.h>

const char *
recre_title_get_name (RecreTitle title)
{
  static const char *const names[] = {
    [RECRE_TITLE_PRESIDENT] = NC_ ("title", "President"),
    [RECRE_TITLE_VICE_PRESIDENT] = NC_ ("title", "Vice-President"),
    [RECRE_TITLE_NEUTRAL] = NC_ ("title", "Neutral"),
    [RECRE_TITLE_VICE_SWEEPER] = NC_ ("title", "Vice-Sweeper"),
    [RECRE_TITLE_SWEEPER] = NC_ ("title", "Sweeper"),
  };

  return title == RECRE_TITLE_NONE ? "" : g_dpgettext2 (NULL, "title", names[title]);
}

RecreEvent
recre_event_seen_by (const RecreEvent *self, guint viewer)
{
  gboolean drawn = self->kind == RECRE_EVENT_DREW || self->kind == RECRE_EVENT_DREW_PENALTY;
  gboolean given = self->kind == RECRE_EVENT_GAVE;
  RecreEvent seen = *self;

  if (viewer != self->seat && (drawn || (given && viewer != self->other)))
    seen.cards = 0;
  return seen;
}

/* NULL for an event that is about a player. */
static const char *
describe_table_event (const RecreEvent *self)
{
  switch (self->kind)
    {
    case RECRE_EVENT_BATTLE:
      return _ ("Battle!");
    case RECRE_EVENT_REPEATED:
      return _ ("The same cards have come back: this game would never end.");
    case RECRE_EVENT_RESHUFFLED:
      return _ ("The discards are shuffled into a new stock.");
    case RECRE_EVENT_BLOCKED:
      return _ ("Everyone has passed.");
    case RECRE_EVENT_REVOLUTION:
      return self->count > 0 ? _ ("Revolution! Low cards now beat high ones.")
                             : _ ("Revolution! High cards beat low ones again.");
    case RECRE_EVENT_ROUND_ENDED:
      return self->seat == RECRE_NO_SEAT ? _ ("The round ends in a tie.") : NULL;
    case RECRE_EVENT_MATCH_ENDED:
      return self->seat == RECRE_NO_SEAT ? _ ("The game ends in a tie.") : NULL;
    default:
      return NULL;
    }
}

static char *
describe_moved_cards (const RecreEvent *self, const RecreSetup *setup, const char *name)
{
  g_autofree char *cards = recre_card_set_dup_names (self->cards);
  g_autofree char *other = recre_setup_dup_seat_name (setup, self->other);
  guint count = self->count;

  if (self->kind == RECRE_EVENT_TURNED_UP)
    return g_strdup_printf (_ ("The first card is %s."), cards);
  if (self->kind == RECRE_EVENT_PLAYED)
    return g_strdup_printf (_ ("%s plays %s."), name, cards);
  if (self->kind == RECRE_EVENT_GAVE && self->cards != 0)
    return g_strdup_printf (_ ("%s gives %s %s."), name, other, cards);
  if (self->kind == RECRE_EVENT_GAVE)
    return g_strdup_printf (ngettext ("%s gives %u card to %s.", "%s gives %u cards to %s.", count),
                            name, count, other);
  if (self->cards != 0)
    return g_strdup_printf (_ ("%s draws %s."), name, cards);
  return g_strdup_printf (ngettext ("%s draws %u card.", "%s draws %u cards.", count), name, count);
}

static char *
describe_player_event (const RecreEvent *self, const RecreSetup *setup, const char *name)
{
  guint count = self->count;

  switch (self->kind)
    {
    case RECRE_EVENT_DEALT:
      return g_strdup_printf (_ ("The cards are dealt, and %s leads."), name);
    case RECRE_EVENT_PASSED:
      return g_strdup_printf (_ ("%s passes."), name);
    case RECRE_EVENT_SKIPPED:
      return g_strdup_printf (_ ("%s misses a turn."), name);
    case RECRE_EVENT_TOOK_TRICK:
      return g_strdup_printf (_ ("%s wins the trick."), name);
    case RECRE_EVENT_ROUND_ENDED:
      return g_strdup_printf (_ ("%s wins the round."), name);
    case RECRE_EVENT_MATCH_ENDED:
      return g_strdup_printf (_ ("%s wins the game."), name);
    case RECRE_EVENT_LAID_FACE_DOWN:
      return g_strdup_printf (_ ("%s lays a card face down."), name);
    case RECRE_EVENT_RAN_OUT:
      return g_strdup_printf (_ ("%s has too few cards to finish the battle."), name);
    case RECRE_EVENT_ASKED_SUIT:
      return g_strdup_printf (_ ("%s asks for %s."), name, recre_suit_get_name (self->suit));
    case RECRE_EVENT_REVERSED:
      return g_strdup_printf (_ ("%s reverses the direction of play."), name);
    case RECRE_EVENT_THREATENED:
      return g_strdup_printf (ngettext ("%s must play a 2 or draw %u card.",
                                        "%s must play a 2 or draw %u cards.", count),
                              name, count);
    case RECRE_EVENT_CALLED:
      return g_strdup_printf (_ ("%s calls “Last card!”"), name);
    case RECRE_EVENT_FORGOT_CALL:
      return g_strdup_printf (_ ("%s forgot to call “Last card!”"), name);
    case RECRE_EVENT_MUST_MATCH:
      return g_strdup_printf (_ ("%s must play the same value or miss a turn."), name);
    case RECRE_EVENT_CLOSED_TRICK:
      return g_strdup_printf (_ ("%s closes the trick."), name);
    case RECRE_EVENT_FINISHED_ON_TWO:
      return g_strdup_printf (_ ("%s finishes on a 2 and goes last."), name);
    case RECRE_EVENT_FINISHED:
      /* Translators: a player, and a title such as “President”. */
      return g_strdup_printf (_ ("%s finishes as %s."), name, recre_title_get_name (self->title));
    default:
      return describe_moved_cards (self, setup, name);
    }
}

char *
recre_event_describe (const RecreEvent *self, const RecreSetup *setup, guint viewer)
{
  const char *sentence = describe_table_event (self);

  if (sentence != NULL)
    return g_strdup (sentence);

  RecreEvent seen = recre_event_seen_by (self, viewer);
  g_autofree char *name = recre_setup_dup_seat_name (setup, self->seat);

  return describe_player_event (&seen, setup, name);
}
