/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-tally.h"
#include "recre-test-match.h"

/* One round of Président, where the points give the places. */
static RecreMatch *
play (const RecreSetup *setup, guint own_seat, gboolean to_the_end)
{
  g_autoptr (RecreRecord) record = recre_test_president_record (setup, &(RecrePresidentRules){ 1 });

  recre_record_set_number (record, RECRE_OPTION_OWN_SEAT, own_seat);

  RecreMatch *match = recre_test_load (record);

  while (to_the_end && !recre_game_is_over (RECRE_GAME (match)))
    recre_match_advance (match);
  return match;
}

static void
test_places (void)
{
  const RecreSetup setup = recre_test_seat_all (4, RECRE_PLAYER_NORMAL, 1);

  for (guint seat = 0; seat < setup.n_seats; seat++)
    {
      g_autoptr (RecreMatch) match = play (&setup, seat, TRUE);
      g_autoptr (RecreTally) tally = recre_tally_new ();
      guint points = recre_match_get_total (match, seat), n_beaten = 0;

      recre_tally_add (tally, match);
      recre_tally_add (tally, match);
      g_assert_cmpuint (tally->places[3 - points], ==, 2);
      g_assert_cmpuint (tally->opponents->len, ==, 3);
      for (guint i = 0; i < tally->opponents->len; i++)
        n_beaten += g_array_index (tally->opponents, RecreOpponent, i).n_beaten;
      g_assert_cmpuint (n_beaten, ==, 2 * points);
    }
}

/* A player is known under any name, and a computer at one level. These matches were given up. */
static void
test_opponents (void)
{
  RecreSetup setup = recre_test_seat_all (3, RECRE_PLAYER_PERSON, 1);
  g_autoptr (RecreTally) tally = recre_tally_new ();

  for (guint i = 0; i < 2; i++)
    {
      setup.seats[1].player = i == 0 ? RECRE_PLAYER_EASY : RECRE_PLAYER_STRONG;
      setup.seats[2] = (RecreSeat){ RECRE_PLAYER_PERSON, i == 0 ? "Zoé" : "Zoe", "id" };

      g_autoptr (RecreMatch) match = play (&setup, 0, FALSE);

      recre_tally_add (tally, match);
    }

  const RecreOpponent *first = &g_array_index (tally->opponents, RecreOpponent, 0);

  g_assert_cmpuint (tally->places[2], ==, 2);
  g_assert_cmpuint (tally->opponents->len, ==, 3);
  g_assert_cmpstr (first->name, ==, "Zoé");
  g_assert_cmpuint (first->n_matches, ==, 2);
  g_assert_cmpuint (first->n_beaten, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tally/places", test_places);
  g_test_add_func ("/tally/opponents", test_opponents);
  return g_test_run ();
}
