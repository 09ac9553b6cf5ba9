/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-match.h"

/* With two players, five cards that keep the turn, from hearts back to hearts. */
#define RUN "AHASJSJDJH"
#define PLAY_RUN "play AH, play AS, play JS, play JD, play JH"

#define RULES(...) (&(RecreEightsRules){ __VA_ARGS__ })

static RecreMatch *
new_eights (guint n_seats, const RecreEightsRules *rules, const char *const *hands,
            const char *next)
{
  RecreSetup setup = recre_test_seat_all (n_seats, RECRE_PLAYER_PERSON, 1);
  g_autoptr (RecreRecord) record = recre_test_eights_record (&setup, rules);

  recre_test_stack (record, hands, recre_eights_get_hand_size (n_seats), next);
  return recre_test_load (record);
}

static const RecreEightsTable *
get_table (RecreMatch *match)
{
  return recre_eights_get_table (RECRE_EIGHTS (match));
}

static void
decline (RecreMatch *match)
{
  RecreAction action =
      recre_eights_table_decline (get_table (match), recre_eights_get_drawn (RECRE_EIGHTS (match)));

  g_assert_true (recre_match_act (match, &action, NULL));
}

static void
test_deal (void)
{
  static const guint sizes[] = { [2] = 7, 7, 7, 5, 5 };

  for (guint n_seats = 2; n_seats <= RECRE_MAX_SEATS; n_seats++)
    {
      g_autoptr (RecreMatch) match = new_eights (n_seats, RULES (0), HANDS (NULL), "8H2HJHAH5H");

      g_assert_cmpuint (recre_match_count_cards (match, n_seats - 1), ==, sizes[n_seats]);
      g_assert_cmpuint (get_table (match)->n_stock, ==, 51 - n_seats * sizes[n_seats]);
      recre_assert_told (match, "A starts and must play on the 5 of hearts.");
    }
}

static void
test_matching (void)
{
  g_autoptr (RecreMatch) match = new_eights (2, RULES (0), HANDS ("9H5S8D6S7C4DKD", "5D3C"), "5H");

  g_assert_cmphex (recre_match_get_playable (match), ==, recre_test_cards ("9H5S8D"));
  recre_assert_refuses (match, "play 6S", "Match the suit or the value of the 5 of hearts");
  recre_assert_refuses (match, "play 5D", "not in your hand");
  recre_assert_refuses (match, "play 9H5S", "one card at a time");
  recre_assert_refuses (match, "play 9H S", "Only an 8");
  recre_assert_refuses (match, "play 8D", "Choose the suit");
  recre_assert_refuses (match, "give 9H", "not a move");
  recre_test_play (match, "play 8D C");
  recre_assert_told (match, "A plays the 8 of diamonds and asks for clubs.");
  recre_assert_refuses (match, "play 5D", "The 8 asked for clubs");
  recre_test_play (match, "play 3C");
}

static void
test_effects (void)
{
  g_autoptr (RecreMatch) match = new_eights (4, RULES (0), HANDS ("2H", "4H", "JH", "AH"), "5H");

  recre_test_play (match, "play 2H");
  recre_assert_told (match, "A plays the 2 of hearts, B draws 2 cards and misses a turn.");
  g_assert_cmpuint (recre_match_count_cards (match, 1), ==, 9);
  recre_test_play (match, "play JH");
  recre_assert_told (match, "C plays the jack of hearts and D misses a turn.");
  g_assert_cmpuint (recre_match_get_turn (match), ==, 0);

  g_autoptr (RecreMatch) reversed = new_eights (3, RULES (0), HANDS ("AH", "AS", "4H"), "5H");

  recre_test_play (reversed, "play AH");
  recre_assert_told (reversed, "A plays the ace of hearts and reverses the direction of play.");
  recre_test_play (reversed, "play 4H");
  g_assert_cmpuint (recre_match_get_turn (reversed), ==, 1);
}

static void
test_drawing (void)
{
  g_autoptr (RecreMatch) match = new_eights (2, RULES (0), HANDS ("9H"), "5H3S6H7H");

  recre_assert_refuses (match, "pass", "Draw a card before");
  recre_test_play (match, "draw");
  recre_assert_told (match, "A draws a card and passes.");
  recre_test_play (match, "draw, play 6H, draw");
  g_assert_cmphex (recre_eights_get_drawn (RECRE_EIGHTS (match)), ==, recre_test_cards ("7H"));
  recre_assert_refuses (match, "play 9H", "only play the card that you drew");
  recre_assert_refuses (match, "draw", "drawn already");
  recre_test_play (match, "pass");
  g_assert_cmpuint (recre_match_get_turn (match), ==, 1);
  g_assert_cmpuint (recre_match_count_turns (match), ==, 3);
}

static void
test_computer_must_play (void)
{
  RecreSetup setup = recre_test_seat_all (2, RECRE_PLAYER_STRONG, 1);
  g_autoptr (RecreRecord) record = recre_test_eights_record (&setup, RULES (0));

  recre_test_stack (record, HANDS ("9H"), 7, "5H");

  g_autoptr (RecreMatch) match = recre_test_load (record);

  recre_assert_refuses (match, "draw", "must play when it can");
}

static void
test_reshuffle_during_penalty (void)
{
  g_autoptr (RecreMatch) match = new_eights (2, RULES (0), HANDS ("9H2H", "4H2S"), "5H");

  recre_test_play (match, "play 9H, play 4H");
  while (get_table (match)->n_stock > 1 || recre_eights_get_drawn (RECRE_EIGHTS (match)) != 0)
    decline (match);
  recre_assert_refuses (match, "shuffle 5H9H", "must move first");
  recre_test_play (match, "play 2H");
  recre_assert_told (match, "A plays the 2 of hearts and B draws a card.");
  recre_assert_refuses (match, "draw", "shuffled first");
  recre_assert_refuses (match, "shuffle 5H9H2H", "not a move");
  recre_test_play (match, "shuffle 9H5H4H");
  recre_assert_told (match,
                     "B shuffles the discards into a new stock, draws a card and misses a turn.");
  g_assert_cmphex (recre_match_get_hand (match, 1) & recre_test_cards ("9H5H4H"), ==,
                   recre_test_cards ("9H"));
}

static void
test_all_pass (void)
{
  g_autoptr (RecreMatch) match = new_eights (3, RULES (0), HANDS (NULL), "5H");
  guint total = 0;

  while (get_table (match)->n_passes < 2)
    decline (match);
  recre_assert_refuses (match, "draw", "nothing left to draw");
  recre_test_play (match, "pass");
  g_assert_true (recre_game_is_over (RECRE_GAME (match)));
  for (guint seat = 0; seat < 3; seat++)
    total += recre_match_get_total (match, seat);
  g_assert_cmpuint (total, ==, 4 * (50 + 3 * 20 + 3 * 10 + 3 + 4 + 5 + 6 + 7 + 9) - 5);
}

static void
test_scores (void)
{
  g_autoptr (RecreMatch) match =
      new_eights (2, RULES (200), HANDS (RUN "AD8D", "8SJCAC2SKSQS3S"), "5H");

  recre_test_play (match, "play AH");
  recre_assert_told (match, "A plays the ace of hearts and B misses a turn.");
  recre_test_play (match, "play AS, play JS, play JH, play JD, play AD, play 8D");
  recre_assert_told (match, "A plays the 8 of diamonds.");
  g_assert_cmpuint (recre_match_get_round_winner (match), ==, 0);
  g_assert_cmpuint (recre_match_get_points (match, 0, 1), ==, 50 + 3 * 20 + 2 * 10 + 3);
  g_assert_false (recre_game_is_over (RECRE_GAME (match)));
  recre_match_advance (match);
  g_assert_cmpuint (recre_match_get_turn (match), ==, 1);
  g_assert_cmpuint (recre_match_get_total (match, 1), ==, 133);
}

static void
test_targets (void)
{
  static const guint targets[] = { 0, 200, 500 };

  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_autoptr (RecreMatch) match =
          new_eights (2, RULES (targets[i]), HANDS (RUN "2H4H", "8H8S8D8C2S2D2C"), "5H3S3D");

      recre_test_play (match, PLAY_RUN ", play 2H, play 4H");
      g_assert_cmpuint (recre_match_get_total (match, 1), ==, 266);
      g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (match)), ==,
                       targets[i] == 500 ? RECRE_OUTCOME_PLAYING : RECRE_OUTCOME_WON);
    }
}

static void
test_stacked_twos (void)
{
  g_autoptr (RecreMatch) match =
      new_eights (3, RULES (.stack_twos = TRUE), HANDS ("2H", "2S8H4H"), "5H");

  recre_test_play (match, "play 2H");
  recre_assert_told (match, "A plays the 2 of hearts and B must play a 2 or draw 2 cards.");
  recre_assert_refuses (match, "play 8H S", "Play a 2, or draw 2 cards");
  recre_assert_refuses (match, "play 4H", "Play a 2");
  recre_assert_refuses (match, "pass", "Play a 2");
  recre_test_play (match, "play 2S, draw");
  recre_assert_told (match, "C draws 4 cards and misses a turn.");
  g_assert_cmpuint (get_table (match)->threat, ==, 0);
}

static void
test_no_final_eight (void)
{
  g_autoptr (RecreMatch) match =
      new_eights (2, RULES (.no_final_eight = TRUE), HANDS (RUN "2H8D"), "5H3S3D8S");

  recre_test_play (match, PLAY_RUN ", play 2H");
  recre_assert_refuses (match, "play 8D H", "may not finish on an 8");
  recre_test_play (match, "draw, play 8S H");
}

static void
test_call (void)
{
  g_autoptr (RecreMatch) match =
      new_eights (2, RULES (.must_call = TRUE), HANDS (RUN "2H4H"), "5H");

  recre_assert_refuses (match, "play AH call", "only as you play your last card but one");
  recre_test_play (match, PLAY_RUN);
  g_assert_true (recre_eights_can_call (RECRE_EIGHTS (match)));
  recre_test_play (match, "play 2H");
  recre_assert_told (
      match,
      "A plays the 2 of hearts, forgets to call “Last card!” and draws 2 cards, B draws 2 cards and misses a turn.");
  g_assert_cmpuint (recre_match_count_cards (match, 0), ==, 3);
  recre_test_undo (match);
  recre_test_play (match, "play 4H call");
  recre_assert_told (match, "A plays the 4 of hearts and calls “Last card!”");
}

static void
test_normal_level (void)
{
  static const struct
  {
    const char *hand, *move;
  } cases[] = {
    { "9H5S6S7S8D4D3C", "play 5S" },
    { "9HTH4H5S8S6S3C", "play 4H" },
    { "8H4D6D7D3C4C6S", "play 8H D" },
    { "3S4D6D7D3C4C6S", "draw" },
  };
  RecreSetup setup = recre_test_seat_all (2, RECRE_PLAYER_NORMAL, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreRecord) record = recre_test_eights_record (&setup, RULES (0));

      recre_test_stack (record, HANDS (cases[i].hand), 7, "5H");

      g_autoptr (RecreMatch) match = recre_test_load (record);

      recre_match_advance (match);
      g_assert_cmpstr (recre_game_get_record (RECRE_GAME (match))->moves->pdata[0], ==,
                       cases[i].move);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/eights/deal", test_deal);
  g_test_add_func ("/eights/matching", test_matching);
  g_test_add_func ("/eights/effects", test_effects);
  g_test_add_func ("/eights/drawing", test_drawing);
  g_test_add_func ("/eights/computer-must-play", test_computer_must_play);
  g_test_add_func ("/eights/reshuffle-during-penalty", test_reshuffle_during_penalty);
  g_test_add_func ("/eights/all-pass", test_all_pass);
  g_test_add_func ("/eights/scores", test_scores);
  g_test_add_func ("/eights/targets", test_targets);
  g_test_add_func ("/eights/stacked-twos", test_stacked_twos);
  g_test_add_func ("/eights/no-final-eight", test_no_final_eight);
  g_test_add_func ("/eights/call", test_call);
  g_test_add_func ("/eights/normal-level", test_normal_level);
  return g_test_run ();
}
