/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the shared code gives a game that it has never heard of. In this one, two pairs of partners
 * each bury a card, and the side that buried the most points wins. */

#include "recre-test-match.h"

#define N_SEATS 4

#define TEST_TYPE_BURY (test_bury_get_type ())
G_DECLARE_FINAL_TYPE (TestBury, test_bury, TEST, BURY, RecreMatch)

struct _TestBury
{
  RecreMatch parent_instance;

  RecreMatchRound round;
};

G_DEFINE_FINAL_TYPE (TestBury, test_bury, RECRE_TYPE_MATCH)

static const RecreVerb bury = { "bury", .takes_cards = TRUE };
static const RecreEventKind buried = { .sentence = "%s buries a card." };

static const RecreMatchRound *
test_bury_deal (RecreMatch *match, const RecreMatchRound *blank, const RecrePile *deck)
{
  RecreMatchRound *round = &TEST_BURY (match)->round;

  *round = *blank;
  for (guint seat = 0; seat < N_SEATS; seat++)
    round->hands[seat] = RECRE_CARD_BIT (deck->cards[seat]);
  return round;
}

static void
test_bury_perform (RecreMatch *match, const RecreAction *action)
{
  RecreMatchRound *round = &TEST_BURY (match)->round;
  RecreValue value = recre_card_id_get_value (recre_card_set_first (action->cards));

  recre_match_round_log (round, &buried, round->turn, action->cards, 1, .detail = value);
  round->points[recre_setup_get_side (recre_match_get_setup (match), round->turn)] += value;
  if (++round->turn == N_SEATS)
    round->phase = RECRE_PHASE_ROUND_OVER;
}

static void
test_bury_class_init (TestBuryClass *klass)
{
  static const RecreHouseRule house_rules[] = { { NULL } };
  static const RecreVerb *const verbs[] = { &bury, NULL };
  RecreMatchClass *match_class = RECRE_MATCH_CLASS (klass);

  match_class->min_seats = match_class->max_seats = N_SEATS;
  match_class->has_partners = TRUE;
  match_class->house_rules = house_rules;
  match_class->verbs = verbs;
  match_class->deal = test_bury_deal;
  match_class->perform = test_bury_perform;
}

static void
test_bury_init (TestBury *self)
{
}

static RecreMatch *
new_match (guint person)
{
  RecreSetup setup = recre_test_seat_all (N_SEATS, RECRE_PLAYER_EASY, 1);

  setup.seats[person].player = RECRE_PLAYER_PERSON;

  g_autoptr (RecreRecord) record = recre_setup_to_record (&setup, "bury");

  recre_test_stack (record, HANDS ("KH", "9H", "2H", "8H"), 1, NULL);
  return RECRE_MATCH (recre_game_new (TEST_TYPE_BURY, record, NULL));
}

static void
test_results_belong_to_sides (void)
{
  for (guint person = 0; person < N_SEATS; person++)
    {
      g_autoptr (RecreMatch) match = new_match (person);

      recre_assert_refuses (match, "play KH", "not a move");
      recre_assert_refuses (match, "bury 9H", "not in your hand");
      recre_test_play (match, "bury KH, bury 9H, bury 2H, bury 8H");
      recre_assert_told (match, "D buries a card.");

      guint n_events;
      const RecreEvent *events = recre_match_get_events (match, &n_events);
      g_autofree char *result = recre_event_describe (&events[n_events - 1],
                                                      recre_match_get_setup (match), RECRE_NO_SEAT);

      g_assert_cmpstr (result, ==, "B and D win the game.");
      g_assert_cmpuint (recre_match_get_winner (match), ==, 1);
      g_assert_cmpuint (recre_game_get_score (RECRE_GAME (match)), ==, person % 2 ? 17 : 15);
      g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (match)), ==,
                       person % 2 ? RECRE_OUTCOME_WON : RECRE_OUTCOME_LOST);
    }
}

static void
test_events_are_secret_by_default (void)
{
  g_autoptr (RecreMatch) match = new_match (0);
  guint n_events;

  recre_test_play (match, "bury KH");

  const RecreEvent *event = recre_match_get_events (match, &n_events);

  g_assert_cmphex (event->cards, ==, recre_test_cards ("KH"));
  for (guint viewer = 0; viewer <= RECRE_NO_SEAT; viewer++)
    {
      RecreEvent seen = recre_event_seen_by (event, viewer);

      g_assert_cmphex (seen.cards, ==, 0);
      g_assert_cmpuint (seen.detail, ==, 0);
      g_assert_cmpuint (seen.count, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/new-game/results-belong-to-sides", test_results_belong_to_sides);
  g_test_add_func ("/new-game/events-are-secret-by-default", test_events_are_secret_by_default);
  return g_test_run ();
}
