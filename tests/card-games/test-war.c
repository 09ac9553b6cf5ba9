/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-match.h"

static RecreMatch *
new_war (RecrePack pack, gboolean short_game, const char *first, const char *second)
{
  RecreSetup setup = recre_test_seat_all (2, RECRE_PLAYER_PERSON, 1);

  setup.pack = pack;

  g_autoptr (RecreRecord) record = recre_test_war_record (&setup, &(RecreWarRules){ short_game });

  recre_test_stack (record, HANDS (first, second), pack / 2, NULL);
  return recre_test_load (record);
}

static void
assert_pile_ends_with (RecreMatch *match, guint seat, const char *expected)
{
  g_autofree char *pile = recre_pile_to_string (recre_war_get_pile (RECRE_WAR (match), seat));

  g_assert_true (g_str_has_suffix (pile, expected));
}

static void
play_out (RecreMatch *match)
{
  while (!recre_game_is_over (RECRE_GAME (match)))
    recre_test_play (match, "flip");
}

static void
test_trick (void)
{
  g_autoptr (RecreMatch) match = new_war (RECRE_PACK_52, FALSE, "KH3S", "AH2S");

  recre_assert_refuses (match, "pass", "not a move");
  recre_test_play (match, "flip");
  recre_assert_told (match, "A plays a king, B plays an ace and wins the trick.");
  assert_pile_ends_with (match, 1, "AHKH");
  recre_test_play (match, "flip");
  assert_pile_ends_with (match, 0, "3S2S");
}

static void
test_double_battle (void)
{
  g_autoptr (RecreMatch) match = new_war (RECRE_PACK_52, FALSE, "5H2H9H3HQH", "5SAS9SKSJS");

  recre_test_play (match, "flip, flip");
  recre_assert_told (match, "A plays a 9, B plays a 9 and starts a battle.");
  g_assert_cmpuint (recre_war_get_stake (RECRE_WAR (match), 1)->length, ==, 3);
  recre_test_play (match, "flip");
  assert_pile_ends_with (match, 0, "5H2H9H3HQH5SAS9SKSJS");
  g_assert_cmpuint (recre_match_count_cards (match, 0), ==, 31);
  g_assert_cmpuint (recre_war_count_tricks (RECRE_WAR (match)), ==, 1);
}

static void
test_two_people_take_turns (void)
{
  g_autoptr (RecreMatch) match = new_war (RECRE_PACK_52, FALSE, "5H2HKH", "5SAS9S");

  recre_test_play (match, "turn");
  recre_assert_told (match, "A plays a 5.");
  g_assert_cmpuint (recre_match_get_turn (match), ==, 1);
  recre_assert_refuses (match, "flip", "not a move");
  recre_test_undo (match);
  recre_test_play (match, "turn, turn");
  recre_assert_told (match, "B plays a 5 and starts a battle.");
  recre_test_play (match, "turn");
  g_assert_true (recre_match_choose (match).action.verb == &recre_war_verb_turn);
  recre_test_play (match, "turn");
  recre_assert_told (match, "B plays a 9 and A wins the trick.");
  assert_pile_ends_with (match, 0, "5H2HKH5SAS9S");
  g_assert_cmpuint (recre_war_count_tricks (RECRE_WAR (match)), ==, 1);
}

/* Saved games of two people may hold flips. */
static void
test_flip_is_two_turns (void)
{
  for (guint variant = 0; variant < 8; variant++)
    {
      g_autoptr (RecreRecord) record = recre_test_new_war (variant, RECRE_PLAYER_PERSON);
      g_autoptr (RecreMatch) flipped = recre_test_load (record);
      g_autoptr (RecreMatch) turned = recre_test_load (record);

      while (!recre_game_is_over (RECRE_GAME (flipped)))
        {
          recre_test_play (flipped, "flip");
          recre_test_play (turned, "turn, turn");
          g_assert_cmphex (recre_match_get_hand (flipped, 0), ==, recre_match_get_hand (turned, 0));
        }
      g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (turned)), ==,
                       recre_game_get_outcome (RECRE_GAME (flipped)));
    }
}

static void
test_equal_piles_run_out (void)
{
  g_autoptr (RecreMatch) match = new_war (RECRE_PACK_32, FALSE, "7H8H9HTHJHQHKHAH7D8D9DTDJDQDKDAD",
                                          "7S8S9STSJSQSKSAS7C8C9CTCJCQCKCAC");

  play_out (match);
  g_assert_cmpuint (recre_game_get_n_moves (RECRE_GAME (match)), ==, 8);
  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (match)), ==, RECRE_OUTCOME_DRAWN);
}

/* B wins one trick, then every card ties. */
static void
test_shorter_pile_runs_out (void)
{
  g_autoptr (RecreMatch) match = new_war (RECRE_PACK_32, FALSE, "7H8H7D9HTHJHQHKHAH8D9DTDJDQDKDAD",
                                          "9C8S7S9STSJSQSKSAS8C7CTCJCQCKCAC");
  guint n_events;

  play_out (match);

  const RecreEvent *events = recre_match_get_events (match, &n_events);

  g_assert_true (events[n_events - 2].kind == &recre_war_event_ran_out);
  g_assert_cmpuint (events[n_events - 2].seat, ==, 0);
  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (match)), ==, RECRE_OUTCOME_LOST);
}

static void
test_short_game (void)
{
  g_autoptr (RecreMatch) match = new_war (RECRE_PACK_32, TRUE, "JHJSJDJCQHQSQDQCKH7H7S7D7C8H8S8D",
                                          "8C9H9S9D9CTHTSTDTCKSKDKCAHASADAC");

  play_out (match);
  g_assert_cmpuint (recre_war_get_winnings (RECRE_WAR (match), 0)->length, ==, 18);
  g_assert_cmpuint (recre_war_get_winnings (RECRE_WAR (match), 1)->length, ==, 14);
  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (match)), ==, RECRE_OUTCOME_WON);
  g_assert_cmpuint (recre_game_get_score (RECRE_GAME (match)), ==, 16);
}

/* The roi and the dame pass the three small cards round, which come back after six tricks. */
static void
test_repetition (void)
{
  RecreWarRound round = { 0 };
  RecrePile deck;

  g_assert_true (recre_pile_parse (&deck, "2HKHQH3H4H"));
  recre_war_round_deal (&round, &(RecreMatchRound){ .n_seats = 2 }, &(RecreWarRules){ 0 }, &deck);
  for (guint i = 0; i < 6; i++)
    {
      g_assert_cmpint (round.common.phase, ==, RECRE_PHASE_TURN);
      recre_war_round_flip (&round);
    }
  g_assert_cmpint (round.common.phase, ==, RECRE_PHASE_ROUND_OVER);
  g_assert_cmpuint (round.common.points[0], ==, round.common.points[1]);
  recre_war_round_clear (&round);
}

static void
test_piles_are_hidden (void)
{
  g_autoptr (RecreMatch) match = new_war (RECRE_PACK_32, FALSE, NULL, NULL);
  g_autoptr (RecrePerspective) perspective = recre_match_dup_perspective (match, 0);

  g_assert_cmpuint (perspective->hand, ==, 0);
  g_assert_cmpuint (perspective->n_cards[0], ==, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/war/trick", test_trick);
  g_test_add_func ("/war/double-battle", test_double_battle);
  g_test_add_func ("/war/two-people-take-turns", test_two_people_take_turns);
  g_test_add_func ("/war/flip-is-two-turns", test_flip_is_two_turns);
  g_test_add_func ("/war/equal-piles-run-out", test_equal_piles_run_out);
  g_test_add_func ("/war/shorter-pile-runs-out", test_shorter_pile_runs_out);
  g_test_add_func ("/war/short-game", test_short_game);
  g_test_add_func ("/war/piles-are-hidden", test_piles_are_hidden);
  g_test_add_func ("/war/repetition", test_repetition);
  return g_test_run ();
}
