/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-tally.h"

guint
recre_match_get_own_side (RecreMatch *self)
{
  const RecreSetup *setup = recre_match_get_setup (self);
  guint seat =
      recre_record_get_number (recre_game_get_record (RECRE_GAME (self)), RECRE_OPTION_OWN_SEAT,
                               recre_setup_find_first_person (setup));

  return seat < setup->n_seats ? recre_setup_get_side (setup, seat) : 0;
}

guint
recre_match_get_own_place (RecreMatch *self)
{
  return recre_game_is_over (RECRE_GAME (self))
             ? recre_match_get_place (self, recre_match_get_own_side (self))
             : recre_setup_count_sides (recre_match_get_setup (self));
}

static void
clear_opponent (gpointer data)
{
  RecreOpponent *opponent = data;

  g_free (opponent->name);
  g_free (opponent->profile);
}

RecreTally *
recre_tally_new (void)
{
  RecreTally *self = g_new0 (RecreTally, 1);

  self->opponents = g_array_new (FALSE, FALSE, sizeof (RecreOpponent));
  g_array_set_clear_func (self->opponents, clear_opponent);
  return self;
}

static RecreOpponent *
find_opponent (RecreTally *self, const RecreSetup *setup, guint index)
{
  const RecreSeat *seat = &setup->seats[index];
  g_autofree char *name = recre_setup_dup_seat_name (setup, index);

  for (guint i = 0; i < self->opponents->len; i++)
    {
      RecreOpponent *known = &g_array_index (self->opponents, RecreOpponent, i);

      if (known->player == seat->player && g_strcmp0 (known->profile, seat->profile) == 0
          && (seat->profile != NULL || g_str_equal (known->name, name)))
        return known;
    }

  RecreOpponent opponent = { g_steal_pointer (&name), g_strdup (seat->profile), seat->player };

  g_array_append_val (self->opponents, opponent);
  return &g_array_index (self->opponents, RecreOpponent, self->opponents->len - 1);
}

static int
compare_opponents (gconstpointer a, gconstpointer b)
{
  return (int) ((const RecreOpponent *) b)->n_matches
         - (int) ((const RecreOpponent *) a)->n_matches;
}

void
recre_tally_add (RecreTally *self, RecreMatch *match)
{
  const RecreSetup *setup = recre_match_get_setup (match);
  guint own_side = recre_match_get_own_side (match), place = recre_match_get_own_place (match);

  self->n_matches++;
  self->most_sides = MAX (self->most_sides, recre_setup_count_sides (setup));
  self->places[place - 1]++;

  for (guint seat = 0; seat < setup->n_seats; seat++)
    if (recre_setup_get_side (setup, seat) != own_side)
      {
        RecreOpponent *opponent = find_opponent (self, setup, seat);

        opponent->n_matches++;
        opponent->n_beaten +=
            place < recre_match_get_place (match, recre_setup_get_side (setup, seat));
      }
  g_array_sort (self->opponents, compare_opponents);
}

void
recre_tally_free (RecreTally *self)
{
  g_array_unref (self->opponents);
  g_free (self);
}
