/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-narration.h"

#include <glib/gi18n.h>

#define NO_BREAK_SPACE "\u00a0"

void
recre_narration_add (GString *text, const char *sentence)
{
  if (sentence != NULL && *sentence != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
}

/* RECRE_NO_SEAT unless there is just one. */
static guint
find_only_person (RecreMatch *match)
{
  guint first = recre_setup_find_first_person (recre_match_get_setup (match));

  for (guint seat = first + 1; seat < RECRE_MAX_SEATS; seat++)
    if (recre_match_is_person (match, seat))
      return RECRE_NO_SEAT;
  return first;
}

guint
recre_narration_find_you (RecreMatch *match, guint viewer)
{
  return RECRE_MATCH_GET_CLASS (match)->luck_alone ? find_only_person (match) : viewer;
}

static gboolean
is_your_side (RecreMatch *match, guint side)
{
  guint you = find_only_person (match);

  return you != RECRE_NO_SEAT && recre_setup_get_side (recre_match_get_setup (match), you) == side;
}

char *
recre_narrate_move (RecreMatch *match, guint viewer)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_events (match, &n_events);

  return recre_story_tell (events, n_events, recre_match_get_setup (match),
                           recre_narration_find_you (match, viewer));
}

char *
recre_narrate_seat (RecreMatch *match, guint seat, guint viewer)
{
  if (seat == recre_narration_find_you (match, viewer))
    return g_strdup (C_ ("beside a score", "You"));
  return recre_setup_dup_seat_name (recre_match_get_setup (match), seat);
}

char *
recre_narrate_seat_label (RecreMatch *match, guint seat)
{
  const char *name = recre_match_get_setup (match)->seats[seat].name;
  gboolean is_unnamed = name == NULL || *name == '\0';

  if (is_unnamed && seat == find_only_person (match))
    return g_strdup (C_ ("beside a score", "You"));
  return recre_setup_dup_seat_name (recre_match_get_setup (match), seat);
}

char *
recre_narrate_side_label (RecreMatch *match, guint side)
{
  const RecreSetup *setup = recre_match_get_setup (match);

  if (!setup->has_partners)
    return recre_narrate_seat_label (match, side);

  g_autofree char *first = recre_narrate_seat_label (match, side);
  g_autofree char *partner =
      recre_narrate_seat_label (match, side + recre_setup_count_sides (setup));

  return g_strdup_printf (C_ ("two partners", "%s and %s"), first, partner);
}

char *
recre_narrate_result (RecreMatch *match)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_round_events (match, &n_events);
  const RecreEvent *result = &events[n_events - 1];

  if (is_your_side (match, result->detail))
    return g_strdup (result->kind == &recre_event_match_ended ? _ ("You win the game.")
                                                              : _ ("You win the round."));
  return recre_event_describe (result, recre_match_get_setup (match), RECRE_NO_SEAT);
}

char *
recre_narrate_side (RecreMatch *match, guint side)
{
  const RecreSetup *setup = recre_match_get_setup (match);

  if (!is_your_side (match, side))
    return recre_setup_dup_side_name (setup, side);
  return g_strdup (setup->has_partners ? _ ("Your side") : C_ ("beside a score", "You"));
}

char *
recre_narrate_points (guint points)
{
  return g_strdup_printf (ngettext ("%u point", "%u points", points), points);
}

static int
compare_totals (gconstpointer a, gconstpointer b, gpointer match)
{
  int lead = (int) recre_match_get_total (match, *(const guint *) a)
             - (int) recre_match_get_total (match, *(const guint *) b);

  return RECRE_MATCH_GET_CLASS (match)->lowest_score_wins ? lead : -lead;
}

GArray *
recre_match_rank_sides (RecreMatch *match)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint side = 0; side < recre_setup_count_sides (recre_match_get_setup (match)); side++)
    g_array_append_val (sides, side);
  g_array_sort_with_data (sides, compare_totals, match);
  return sides;
}

/* A line may break between two sides, and nowhere else. */
char *
recre_narrate_totals (RecreMatch *match)
{
  g_autoptr (GArray) sides = recre_match_rank_sides (match);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sides->len; i++)
    {
      guint side = g_array_index (sides, guint, i);
      g_autofree char *name = recre_narrate_side (match, side);
      g_autofree char *total = g_strdup_printf ("%u", recre_match_get_total (match, side));
      g_autoptr (GString) entry = g_string_new (NULL);

      g_string_printf (entry, C_ ("name and value", "%s: %s"), name, total);
      g_string_replace (entry, " ", NO_BREAK_SPACE, 0);
      g_string_append_printf (text, "%s%s", i > 0 ? NO_BREAK_SPACE "· " : "", entry->str);
    }
  return g_string_free (text, FALSE);
}

char *
recre_narrate_hand (RecreMatch *match, guint viewer)
{
  RecreCardSet hand = recre_match_get_hand (match, viewer);
  RecreCardSet playable =
      viewer == recre_match_get_turn (match) ? recre_match_get_playable (match) : 0;
  g_autofree char *playable_names = recre_card_set_dup_names (playable);
  g_autofree char *other_names = recre_card_set_dup_names (hand & ~playable);

  if (hand == 0)
    return NULL;
  if (playable == 0)
    return g_strdup_printf (_ ("You hold %s."), other_names);
  if (playable == hand)
    return g_strdup_printf (_ ("Playable: %s."), playable_names);
  return g_strdup_printf (_ ("Playable: %s. You also hold %s."), playable_names, other_names);
}

char *
recre_narrate_deal (RecreMatch *match)
{
  g_autofree char *number =
      g_strdup_printf ("%" G_GUINT64_FORMAT, recre_match_get_setup (match)->number);

  if (recre_match_get_round (match) == 0)
    return g_strdup_printf (_ ("Deal %s"), number);
  return g_strdup_printf (_ ("Deal %s, round %u"), number, recre_match_get_round (match) + 1);
}

char *
recre_narrate_wait (RecreMatch *match)
{
  if (recre_match_get_phase (match) == RECRE_PHASE_ROUND_OVER)
    return g_strdup (_ ("The round is over."));
  if (recre_match_get_phase (match) == RECRE_PHASE_SHUFFLE)
    return g_strdup (_ ("The discards must be shuffled first."));

  g_autofree char *name =
      recre_setup_dup_seat_name (recre_match_get_setup (match), recre_match_get_turn (match));

  return g_strdup_printf (_ ("Wait: %s is to play."), name);
}
