/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the three games share: seats, records, numbered deals, undo and secrets. */

#include "games/recre-catalog.h"
#include "recre-test-match.h"

static RecreMatch *
new_eights (const RecreSetup *setup)
{
  g_autoptr (RecreRecord) record = recre_setup_to_record (setup, RECRE_EIGHTS_ID);

  return recre_test_load (record);
}

static void
test_seats (void)
{
  RecreSetup setup = recre_setup_new (3, G_MAXUINT64);

  setup.seats[2] = (RecreSeat){ RECRE_PLAYER_PERSON, "Zoé, <b>%s" };
  setup.first_seat = 2;

  g_autoptr (RecreMatch) match = new_eights (&setup);
  const RecreSetup *loaded = recre_match_get_setup (match);
  g_autofree char *first = recre_setup_dup_seat_name (loaded, 0);
  g_autofree char *second = recre_setup_dup_seat_name (loaded, 1);

  g_assert_cmpstr (first, ==, "Player 1");
  g_assert_cmpstr (second, ==, "Computer 2");
  g_assert_cmpstr (loaded->seats[2].name, ==, "Zoé, <b>%s");
  g_assert_cmpuint (loaded->number, ==, G_MAXUINT64);
  g_assert_cmpuint (recre_match_get_turn (match), ==, 2);
}

/* Released versions saved names as they were typed, and such games still open. */
static void
test_untidy_names (void)
{
  RecreSetup setup = recre_setup_new (2, 1);

  setup.seats[0].name = "Zoé\nB\xe2\x80\xae";

  g_autoptr (RecreRecord) record = recre_setup_to_record (&setup, RECRE_WAR_ID);

  g_assert_cmpstr (recre_record_get_option (record, "name-1"), ==, "Zoé B");
  recre_record_set_option (record, "name-1", setup.seats[0].name);
  recre_record_set_option (record, "name-2", "\n\u200b");

  g_autoptr (RecreMatch) match = recre_test_load (record);
  g_autofree char *second = recre_setup_dup_seat_name (recre_match_get_setup (match), 1);

  recre_assert_told (match, "Zoé B starts.");
  g_assert_cmpstr (second, ==, "Computer 2");

  setup.seats[0].name = "\u05e9";

  g_autofree char *hebrew = recre_setup_dup_seat_name (&setup, 0);

  g_assert_cmpstr (hebrew, ==, "\u200e\xe2\x81\xa8\u05e9\xe2\x81\xa9");
}

static void
test_bad_options (void)
{
  static const char *const cases[][3] = {
    { "huit", "seats", "person" },
    { "huit", "seats", "" },
    { "huit", "seats", "easy,wizard" },
    { "huit", "seats", "easy,easy,easy,easy,easy,easy,easy" },
    { "huit", "name-1", "\xff" },
    { "huit", "number", "-1" },
    { "huit", "first-seat", "3" },
    { "huit", "target", "7" },
    { "huit", "pack", "32" },
    { "huit", "pack", "40" },
    { "president", "seats", "easy,easy" },
    { "president", "rounds", "0" },
    { "bataille", "seats", "easy,easy,easy" },
  };
  RecreSetup setup = recre_setup_new (3, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreRecord) record = recre_setup_to_record (&setup, cases[i][0]);
      g_autoptr (GError) error = NULL;

      recre_record_set_option (record, cases[i][1], cases[i][2]);
      g_assert_null (recre_catalog_load (record, &error));
      g_assert_nonnull (error);
    }
}

static void
test_bad_moves (void)
{
  static const char *const moves[] = { "play ",   "play 3H3H", "play 8H X", "play 8H call S",
                                       "draw 3H", "pass call", "draw ",     "give" };
  g_autoptr (RecreMatchClass) eights = g_type_class_ref (RECRE_TYPE_EIGHTS);
  g_autoptr (RecreMatchClass) president = g_type_class_ref (RECRE_TYPE_PRESIDENT);
  RecreAction action;

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_assert_false (recre_action_parse (&action, eights->verbs, moves[i]));
      g_assert_false (recre_action_parse (&action, president->verbs, moves[i]));
    }
  g_assert_true (recre_action_parse (&action, eights->verbs, "play 8H S call"));
  g_assert_false (recre_action_parse (&action, president->verbs, "play 8H S"));
  g_assert_false (recre_action_parse (&action, president->verbs, "play 8H call"));
}

static void
test_outcome_is_first_persons (void)
{
  for (guint number = 0; number < 8; number++)
    {
      RecreSetup setup = recre_test_seat_all (2, RECRE_PLAYER_EASY, number);
      g_autoptr (RecreRecord) alone = recre_test_war_record (&setup, &(RecreWarRules){ TRUE });

      setup.seats[1].player = RECRE_PLAYER_PERSON;

      g_autoptr (RecreRecord) record = recre_test_war_record (&setup, &(RecreWarRules){ TRUE });
      g_autoptr (RecreMatch) match = recre_test_load (record);

      g_assert_false (alone->counted);
      g_assert_true (record->counted);
      g_assert_cmpuint (recre_match_get_turn (match), ==, 1);
      while (!recre_game_is_over (RECRE_GAME (match)))
        recre_match_advance (match);
      g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (match)) == RECRE_OUTCOME_WON, ==,
                       recre_match_get_winner (match) == 1);
    }
}

static void
test_undo (void)
{
  RecreSetup setup = recre_setup_new (4, 3);

  setup.first_seat = 1;

  g_autoptr (RecreMatch) match = new_eights (&setup);

  while (recre_match_get_turn (match) != 0)
    recre_match_advance (match);
  recre_test_play (match, RECRE_MOVE_HINT);
  recre_assert_told (match, "");
  g_assert_false (recre_match_can_undo (match));

  guint n_moves = recre_game_get_n_moves (RECRE_GAME (match));
  RecreCardSet hand = recre_match_get_hand (match, 0);

  do
    recre_match_advance (match);
  while (recre_match_get_turn (match) != 0);
  recre_test_play (match, RECRE_MOVE_HINT);

  recre_test_undo (match);
  g_assert_cmpuint (recre_game_get_n_moves (RECRE_GAME (match)), ==, n_moves);
  g_assert_cmphex (recre_match_get_hand (match, 0), ==, hand);
  g_assert_cmpuint (recre_game_count_hints (RECRE_GAME (match)), ==, 1);
  g_assert_false (recre_match_can_undo (match));
}

static char *
reach_second_deal (RecrePlayer player)
{
  RecreSetup setup = recre_test_seat_all (6, player, 1234);
  g_autoptr (RecreMatch) match = new_eights (&setup);

  while (recre_match_get_phase (match) != RECRE_PHASE_ROUND_OVER)
    recre_match_advance (match);
  return recre_match_dup_chance_move (match);
}

/* Players share numbers: these cards may never change. */
static void
test_numbered_deal (void)
{
  RecreSetup setup = recre_setup_new (2, 1234);
  g_autoptr (RecreRecord) record = recre_setup_to_record (&setup, RECRE_EIGHTS_ID);
  g_autofree char *after_easy = reach_second_deal (RECRE_PLAYER_EASY);
  g_autofree char *after_normal = reach_second_deal (RECRE_PLAYER_NORMAL);

  g_assert_true (g_str_has_prefix (record->deal, "AS8H2S5D7HKHJHJS6SKCJD7D7CQH8SAD"));
  g_assert_cmpstr (after_easy, ==, after_normal);
  g_assert_false (g_str_has_suffix (after_easy, record->deal));
}

static void
test_secrets (void)
{
  const RecreSetup setup = recre_test_seat_all (3, RECRE_PLAYER_PERSON, 1);
  const RecreEvent drew = { &recre_eights_event_drew, 1, recre_test_cards ("QS"), 1 };
  const RecreEvent gave = { &recre_president_event_gave, 1, recre_test_cards ("2H2S"), 2,
                            .other = 2 };
  const struct
  {
    const RecreEvent *event;
    guint viewer;
    const char *sentence;
  } cases[] = {
    { &drew, 1, "You draw the queen of spades." }, { &drew, 0, "B draws a card." },
    { &gave, 1, "You give two 2s to C." },         { &gave, 2, "B gives you two 2s." },
    { &gave, 0, "B gives 2 cards to C." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *sentence = recre_event_describe (cases[i].event, &setup, cases[i].viewer);

      g_assert_cmpstr (sentence, ==, cases[i].sentence);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/seats", test_seats);
  g_test_add_func ("/match/untidy-names", test_untidy_names);
  g_test_add_func ("/match/bad-options", test_bad_options);
  g_test_add_func ("/match/bad-moves", test_bad_moves);
  g_test_add_func ("/match/outcome-is-first-persons", test_outcome_is_first_persons);
  g_test_add_func ("/match/undo", test_undo);
  g_test_add_func ("/match/secrets", test_secrets);
  g_test_add_func ("/match/numbered-deal", test_numbered_deal);
  return g_test_run ();
}
