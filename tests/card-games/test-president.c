/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president-tactics.h"
#include "recre-test-match.h"

#define RULES(...) (&(RecrePresidentRules){ .n_rounds = 5, __VA_ARGS__ })

static RecreMatch *
new_president (guint n_seats, const RecrePresidentRules *rules, const char *const *hands)
{
  RecreSetup setup = recre_test_seat_all (n_seats, RECRE_PLAYER_PERSON, 1);
  g_autoptr (RecreRecord) record = recre_test_president_record (&setup, rules);

  recre_test_stack (record, hands, 0, NULL);
  return recre_test_load (record);
}

/* The end of a round, with the first seat to lead. */
static RecrePresidentRound
new_ending (const RecrePresidentRules *rules, const char *const *hands)
{
  RecrePresidentRound round = { .table.rules = *rules };

  for (guint seat = 0; seat < RECRE_MAX_SEATS && hands[seat] != NULL; seat++)
    round.common.hands[round.common.n_seats++] = recre_test_cards (hands[seat]);
  return round;
}

static void
perform (RecrePresidentRound *round, const char *moves)
{
  g_autoptr (RecreMatchClass) president = g_type_class_ref (RECRE_TYPE_PRESIDENT);
  g_auto (GStrv) list = g_strsplit (moves, ", ", -1);

  for (GStrv move = list; *move != NULL; move++)
    {
      RecreAction action;

      g_assert_true (recre_action_parse (&action, president->verbs, *move));
      g_assert_cmphex (action.cards & ~round->common.hands[round->common.turn], ==, 0);
      recre_president_round_perform (round, &action);
    }
}

static void
test_following (void)
{
  g_autoptr (RecreMatch) match =
      new_president (4, RULES (), HANDS ("", "QH5H5S6H", "4H4S5D5C9H9S9D"));

  recre_assert_told (match, "B starts.");
  recre_assert_refuses (match, "pass", "cannot pass");
  recre_assert_refuses (match, "play 5H6H", "same value");
  recre_assert_refuses (match, "give 5H", "only before a round");
  recre_assert_refuses (match, "draw", "not a move");
  recre_test_play (match, "play 5H5S");
  recre_assert_told (match, "B plays two 5s.");
  recre_assert_refuses (match, "play 4H4S", "higher value");
  recre_assert_refuses (match, "play 5D5C", "higher value");
  recre_assert_refuses (match, "play 9H", "2 cards at a time");
  recre_assert_refuses (match, "play 9H9S9D", "2 cards at a time");
  g_assert_cmphex (recre_match_get_playable (match) & recre_test_cards ("4H4S5D5C9H9S9D"), ==,
                   recre_test_cards ("9H9S9D"));
  recre_test_play (match, "play 9S9D");
}

static void
test_end_of_trick (void)
{
  g_autoptr (RecreMatch) match = new_president (3, RULES (), HANDS ("QH3H7H", "2S", "KHAH4H"));

  recre_test_play (match, "play 3H, pass, play 4H, play 7H");
  g_assert_cmpuint (recre_match_get_turn (match), ==, 2);
  recre_test_play (match, "play KH, pass");
  recre_assert_told (match, "A passes and C wins the trick.");
  recre_test_play (match, "play AH, pass, play 2S");
  recre_assert_told (match, "B plays a 2 and wins the trick.");
  g_assert_cmpuint (recre_match_get_turn (match), ==, 1);
}

static void
test_lead_after_finishing (void)
{
  RecrePresidentRound round = new_ending (RULES (), HANDS ("KH", "3H4H", "5H6H"));

  perform (&round, "play KH, pass");
  g_assert_cmpuint (round.table.count, ==, 1);
  perform (&round, "pass");
  g_assert_cmpuint (round.table.count, ==, 0);
  g_assert_cmpuint (round.common.turn, ==, 1);
}

static void
test_titles (void)
{
  static const char *const cards[] = { "3H", "4H", "5H", "6H", "7H", "8H" };
  static const char *const expected[] = { [3] = "PNS", "PpsS", "PpNsS", "PpNNsS" };

  for (guint n_seats = 3; n_seats <= RECRE_MAX_SEATS; n_seats++)
    {
      RecrePresidentRound round = new_ending (RULES (), cards);

      round.common.n_seats = n_seats;
      while (round.common.phase == RECRE_PHASE_TURN)
        recre_president_round_perform (
            &round, &(RecreAction){ &recre_verb_play, round.common.hands[round.common.turn] });
      for (guint seat = 0; seat < n_seats; seat++)
        {
          g_assert_cmpint ("-PpNsS"[round.table.titles[seat]], ==, expected[n_seats][seat]);
          g_assert_cmpuint (round.common.points[seat], ==, n_seats - 1 - seat);
        }
    }
}

/* Everyone leads their lowest card and passes otherwise: the seats finish in order. */
static void
play_first_round (RecreMatch *match)
{
  while (recre_match_get_phase (match) == RECRE_PHASE_TURN)
    {
      RecreCardSet hand = recre_match_get_hand (match, recre_match_get_turn (match));
      const RecreAction lead = { &recre_verb_play, recre_president_take_weakest (hand, 1, FALSE) };

      if (!recre_game_play (RECRE_GAME (match), "pass", NULL))
        g_assert_true (recre_match_act (match, &lead, NULL));
    }
}

static void
deal_second_round (RecreMatch *match, const char *const *hands_from_second_seat)
{
  g_autoptr (RecreRecord) record = recre_record_copy (recre_game_get_record (RECRE_GAME (match)));

  recre_test_stack (record, hands_from_second_seat, 0, NULL);

  g_autofree char *move = g_strconcat ("deal ", record->deal, NULL);

  recre_assert_refuses (match, "deal 3H", "not a move");
  recre_test_play (match, move);
}

static void
test_exchange (void)
{
  g_autoptr (RecreMatch) match = new_president (4, RULES (), HANDS ("QH"));

  play_first_round (match);
  deal_second_round (match, HANDS ("3S2S2C", "2D", "2HAHKH", "3H9HASADAC"));
  recre_assert_told (match, "D gives 2 cards to A.");
  recre_assert_refuses (match, "play 3H", "Choose 2 cards");
  recre_assert_refuses (match, "give 3H", "Choose 2 cards");
  recre_test_play (match, "give 3HAH");
  recre_assert_told (match, "A gives 2 cards to D and C gives a card to B.");
  recre_test_play (match, "give 3S");
  g_assert_cmphex (recre_match_get_hand (match, 0) & recre_test_cards ("2HAH"), ==,
                   recre_test_cards ("2H"));
  g_assert_cmphex (recre_match_get_hand (match, 1) & recre_test_cards ("2D3S"), ==,
                   recre_test_cards ("2D"));
  g_assert_cmpuint (recre_match_get_turn (match), ==, 3);
  recre_test_play (match, "play 3H");
}

static void
test_exchange_without_vices (void)
{
  g_autoptr (RecreMatch) match = new_president (3, RULES (), HANDS ("QH"));

  play_first_round (match);
  deal_second_round (match, HANDS ("", "", "3H3S"));
  recre_test_play (match, "give 3H3S");
  recre_assert_told (match, "A gives 2 cards to C.");
  recre_test_play (match, "play 3H3S");
}

static void
test_or_nothing (void)
{
  g_autoptr (RecreMatch) match =
      new_president (4, RULES (.or_nothing = TRUE), HANDS ("QH7H", "7S", "9HKH", "8H6H"));

  recre_test_play (match, "play 7H, play 7S");
  recre_assert_told (match, "B plays a 7 and C must match it or miss a turn.");
  recre_assert_refuses (match, "play 9H", "same value, or miss");
  recre_test_play (match, "pass");
  recre_assert_told (match, "C misses a turn.");
  recre_assert_refuses (match, "play 6H", "same value or a higher one");
  recre_test_play (match, "play 8H, pass, pass, play 9H");
}

static void
test_fourth_card (void)
{
  for (gboolean closes = FALSE; closes <= TRUE; closes++)
    {
      g_autoptr (RecreMatch) match = new_president (
          3, RULES (.or_nothing = TRUE, .four_closes = closes), HANDS ("QH7H7C", "7S", "7D"));
      g_autoptr (RecreMatch) at_once =
          new_president (3, RULES (.four_closes = closes), HANDS ("QH7H7S7D7C"));

      recre_test_play (match, "play 7H, play 7S, play 7D, play 7C");
      g_assert_cmpuint (recre_match_get_turn (match), ==, closes ? 0 : 1);
      recre_test_play (at_once, "play 7H7S7D7C");
      g_assert_cmpuint (recre_match_get_turn (at_once), ==, closes ? 0 : 1);
    }
}

static void
test_revolution (void)
{
  g_autoptr (RecreMatch) match =
      new_president (3, RULES (.revolution = TRUE), HANDS ("QH7H7S7D7C2H", "AH9H9S9D9C", "2S3H"));

  recre_test_play (match, "play 7H7S7D7C");
  recre_assert_refuses (match, "play 9H9S9D9C", "order is reversed");
  recre_test_play (match, "pass, pass, play 2H, play AH");
  recre_assert_refuses (match, "play 2S", "lower value");
  recre_test_play (match, "play 3H");
  recre_assert_told (match, "C plays a 3 and wins the trick.");
  play_first_round (match);
  recre_match_advance (match);
  g_assert_false (recre_president_get_table (RECRE_PRESIDENT (match))->reversed);
}

static void
test_second_revolution (void)
{
  RecrePresidentRound round =
      new_ending (RULES (.revolution = TRUE), HANDS ("7H7S7D7CKH", "5H5S5D5CKS", "KD"));

  perform (&round, "play 7H7S7D7C");
  g_assert_true (round.table.reversed);
  perform (&round, "play 5H5S5D5C");
  g_assert_false (round.table.reversed);
}

static void
test_final_two (void)
{
  static const guint expected[2][4] = { { 3, 2, 1, 0 }, { 0, 1, 3, 2 } };

  for (gboolean punished = FALSE; punished <= TRUE; punished++)
    {
      RecrePresidentRound round =
          new_ending (RULES (.no_final_two = punished), HANDS ("2H", "2S", "3H", "4H"));

      perform (&round, "play 2H, play 2S, play 3H");
      g_assert_cmpint (round.common.phase, ==, RECRE_PHASE_ROUND_OVER);
      g_assert_cmpmem (round.common.points, sizeof expected[0], expected[punished],
                       sizeof expected[0]);
    }
}

static void
test_normal_level (void)
{
  static const struct
  {
    const char *top, *hand, *played;
  } cases[] = {
    { "", "4H4S4D5H2H", "4H4S4D" },     { "5C", "4H6H6S9HKH", "9H" }, { "5C", "4H6H6S9H9S", "6H" },
    { "5C5D", "6H7H7S7D2H2S", "2H2S" }, { "KC", "4H6HKH", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RecrePresidentTable table = { 0 };

      if (*cases[i].top != '\0')
        recre_president_table_lay (&table, 1, recre_test_cards (cases[i].top));
      g_assert_cmphex (
          recre_president_play_plainly (&table, recre_test_cards (cases[i].hand)).cards, ==,
          recre_test_cards (cases[i].played));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/president/following", test_following);
  g_test_add_func ("/president/end-of-trick", test_end_of_trick);
  g_test_add_func ("/president/lead-after-finishing", test_lead_after_finishing);
  g_test_add_func ("/president/titles", test_titles);
  g_test_add_func ("/president/exchange", test_exchange);
  g_test_add_func ("/president/exchange-without-vices", test_exchange_without_vices);
  g_test_add_func ("/president/or-nothing", test_or_nothing);
  g_test_add_func ("/president/fourth-card", test_fourth_card);
  g_test_add_func ("/president/revolution", test_revolution);
  g_test_add_func ("/president/second-revolution", test_second_revolution);
  g_test_add_func ("/president/final-two", test_final_two);
  g_test_add_func ("/president/normal-level", test_normal_level);
  return g_test_run ();
}
