/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a match tells its table, and what the screen shows and waits for. */

#include "recre-test-match.h"
#include "session/recre-match-screen.h"

static RecreMatch *
load (const RecreSetup *setup, const char *id, RecreMatchScreen *screen)
{
  g_autoptr (RecreRecord) record = recre_setup_to_record (setup, id);
  RecreMatch *match = recre_test_load (record);

  recre_match_screen_sit_down (screen, match);
  recre_match_screen_follow (screen, match, FALSE);
  return match;
}

/* The first that is listed, which takes no thought. */
static void
play_any (RecreMatch *match)
{
  g_autoptr (GArray) actions = recre_match_list_actions (match);

  if (actions->len == 0)
    recre_match_advance (match);
  else
    g_assert_true (recre_match_act (match, &g_array_index (actions, RecreAction, 0), NULL));
}

static void
finish_round (RecreMatch *match)
{
  while (recre_match_get_phase (match) != RECRE_PHASE_ROUND_OVER)
    play_any (match);
}

static void
test_forced_pass (void)
{
  RecreSetup setup = recre_test_seat_all (4, RECRE_PLAYER_PERSON, 3);
  RecreMatchScreen screen;
  g_autoptr (RecreMatch) match = load (&setup, RECRE_PRESIDENT_ID, &screen);

  while (!recre_match_must_pass (match))
    play_any (match);
  recre_match_screen_follow (&screen, match, TRUE);
  g_assert_cmpint (recre_match_screen_get_wait (&screen, match), ==, RECRE_WAIT_NOBODY);
  g_assert_false (recre_match_screen_reveal (&screen, match));

  guint n_moves = recre_game_get_n_moves (RECRE_GAME (match));

  recre_test_play (match, "pass");
  recre_test_undo (match);
  g_assert_cmpuint (recre_game_get_n_moves (RECRE_GAME (match)), ==, n_moves - 1);
}

static void
test_drawn_card_is_seen (void)
{
  RecreSetup setup = recre_test_seat_all (2, RECRE_PLAYER_PERSON, 1);
  g_autoptr (RecreRecord) record = recre_setup_to_record (&setup, RECRE_EIGHTS_ID);
  RecreMatchScreen screen;

  recre_test_stack (record, HANDS ("3S", "4S"), 7, "5H9C");

  g_autoptr (RecreMatch) match = recre_test_load (record);

  recre_match_screen_sit_down (&screen, match);
  recre_match_screen_follow (&screen, match, FALSE);
  g_assert_cmpuint (screen.viewer, ==, RECRE_NO_SEAT);
  g_assert_true (recre_match_screen_reveal (&screen, match));

  recre_test_play (match, "draw");
  recre_match_screen_follow (&screen, match, TRUE);
  g_assert_cmpuint (recre_match_get_turn (match), ==, 1);
  g_assert_cmpint (recre_match_screen_get_wait (&screen, match), ==, RECRE_WAIT_LOOK);
  g_assert_cmphex (recre_match_get_received (match, 0), ==, recre_test_cards ("9C"));
  g_assert_false (recre_match_screen_reveal (&screen, match));
  g_assert_cmpuint (screen.viewer, ==, 0);

  g_assert_true (recre_match_screen_go_on (&screen, match));
  g_assert_false (recre_match_screen_go_on (&screen, match));
  g_assert_cmpuint (screen.viewer, ==, RECRE_NO_SEAT);
  g_assert_true (recre_match_screen_reveal (&screen, match));
  g_assert_cmpuint (screen.viewer, ==, 1);
  g_assert_cmpuint (screen.near, ==, 1);

  play_any (match);
  while (recre_match_get_turn (match) != 0)
    play_any (match);
  play_any (match);
  g_assert_cmphex (recre_match_get_received (match, 0) & recre_test_cards ("9C"), ==, 0);
}

/* Whatever their title, the person sees each gift before a computer moves again. */
static void
test_exchange_is_awaited (void)
{
  guint n_looks = 0;

  for (guint number = 0; number < 20; number++)
    {
      RecreSetup setup = recre_setup_new (4, number);
      RecreMatchScreen screen;
      g_autoptr (RecreMatch) match = load (&setup, RECRE_PRESIDENT_ID, &screen);

      finish_round (match);
      recre_match_advance (match);
      recre_match_screen_sit_down (&screen, match);
      recre_match_screen_follow (&screen, match, TRUE);
      while (recre_president_get_table (RECRE_PRESIDENT (match))->n_to_give > 0)
        {
          RecreCardSet hand = recre_match_get_hand (match, 0);
          gboolean is_own_move = recre_match_get_turn (match) == 0;

          n_looks += recre_match_screen_go_on (&screen, match);
          play_any (match);
          recre_match_screen_follow (&screen, match, TRUE);

          RecreCardSet gift = recre_match_get_hand (match, 0) & ~hand;
          RecreWait wait = recre_match_screen_get_wait (&screen, match);

          g_assert_cmphex (recre_match_get_received (match, 0) & gift, ==, gift);
          if (is_own_move || recre_match_get_hand (match, 0) == hand)
            g_assert_cmpint (wait, !=, RECRE_WAIT_LOOK);
          else
            g_assert_cmpint (wait, !=, RECRE_WAIT_NOBODY);
        }
    }
  g_assert_cmpuint (n_looks, >, 0);
}

static void
test_people_out_and_places (void)
{
  RecreSetup setup = recre_test_seat_all (4, RECRE_PLAYER_EASY, 3);
  guint n_times_out = 0;

  for (guint person = 0; person < 4; person++)
    {
      RecreSetup one = setup;
      RecreMatchScreen screen;

      one.seats[person].player = RECRE_PLAYER_PERSON;

      g_autoptr (RecreMatch) match = load (&one, RECRE_PRESIDENT_ID, &screen);

      for (; recre_match_get_phase (match) == RECRE_PHASE_TURN; play_any (match))
        {
          g_assert_cmpint (recre_match_are_people_out (match), ==,
                           recre_match_count_cards (match, person) == 0);
          g_assert_cmpuint (recre_match_get_place (match, person), ==, 1);
          n_times_out += recre_match_are_people_out (match);
        }
      g_assert_false (recre_match_are_people_out (match));
      g_assert_cmpuint (recre_match_get_place (match, person), ==,
                        4 - recre_match_get_total (match, person));
    }
  g_assert_cmpuint (n_times_out, >, 0);
}

static void
test_past_moves (void)
{
  RecreSetup setup = recre_setup_new (3, 3);
  RecreMatchScreen screen;
  g_autoptr (RecreMatch) match = load (&setup, RECRE_EIGHTS_ID, &screen);
  guint n_first, n_events;

  recre_test_play (match, RECRE_MOVE_HINT);
  play_any (match);
  recre_match_get_events (match, &n_first);
  play_any (match);
  g_assert_cmpuint (recre_match_count_round_moves (match), ==, 3);
  g_assert_true (recre_match_get_past_events (match, 2, &n_events)->kind == &recre_event_dealt);
  g_assert_cmpuint (recre_match_get_past_events (match, 1, &n_events)->seat, ==, 0);
  g_assert_cmpuint (n_events, ==, n_first);

  finish_round (match);
  recre_match_advance (match);
  g_assert_cmpuint (recre_match_count_round_moves (match), ==, 1);
  g_assert_true (recre_match_get_past_events (match, 0, &n_events)->kind == &recre_event_dealt);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match-screen/forced-pass", test_forced_pass);
  g_test_add_func ("/match-screen/drawn-card-is-seen", test_drawn_card_is_seen);
  g_test_add_func ("/match-screen/exchange-is-awaited", test_exchange_is_awaited);
  g_test_add_func ("/match-screen/people-out-and-places", test_people_out_and_places);
  g_test_add_func ("/match-screen/past-moves", test_past_moves);
  return g_test_run ();
}
