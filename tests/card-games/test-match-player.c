/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer players and the hints. Their strength is a benchmark. */

#include "games/eights/recre-eights-guess.h"
#include "games/president/recre-president-guess.h"
#include "games/recre-catalog.h"
#include "recre-test-match.h"

typedef RecreRecord *(*NewRecord) (guint variant, RecrePlayer player);

static char *
dup_chosen_move (RecreMatch *match)
{
  RecreMatchDecision choice = recre_match_choose (match);

  return recre_action_to_move (&choice.action);
}

/* Swaps cards of the deal that the seat to move has not seen, wherever the moves stay legal. */
static RecreMatch *
change_hidden_cards (RecreMatch *match, RecreRandom *random)
{
  g_autoptr (RecreRecord) record = recre_record_copy (recre_game_get_record (RECRE_GAME (match)));
  g_autoptr (RecrePerspective) perspective =
      recre_match_dup_perspective (match, recre_match_get_turn (match));
  RecreCardSet hidden = RECRE_ALL_CARDS & ~perspective->hand;
  RecreMatch *twin = recre_test_load (record);
  RecrePile deck;

  for (guint i = 0; i < perspective->events->len; i++)
    hidden &= ~g_array_index (perspective->events, RecreEvent, i).cards;

  g_assert_true (recre_pile_parse (&deck, record->deal));
  for (guint i = 0; i < 30; i++)
    {
      RecreCardId a = recre_card_set_pick (hidden, random),
                  b = recre_card_set_pick (hidden, random);
      RecrePile swapped = deck;

      for (guint j = 0; j < deck.length; j++)
        if (deck.cards[j] == a || deck.cards[j] == b)
          swapped.cards[j] ^= a ^ b;
      g_free (record->deal);
      record->deal = recre_pile_to_string (&swapped);

      g_autoptr (RecreGame) other = recre_catalog_load (record, NULL);

      if (other != NULL && recre_match_get_turn (RECRE_MATCH (other)) == perspective->seat
          && recre_match_get_hand (RECRE_MATCH (other), perspective->seat) == perspective->hand
          && recre_match_get_playable (RECRE_MATCH (other)) == recre_match_get_playable (match))
        {
          deck = swapped;
          g_set_object (&twin, RECRE_MATCH (other));
        }
    }
  return twin;
}

static void
test_hidden_cards (gconstpointer new_record)
{
  RecreRandom random = recre_random_seeded (1);
  guint n_changed = 0;

  for (guint variant = 0; variant < 64; variant += 7)
    {
      g_autoptr (RecreRecord) record = ((NewRecord) new_record) (variant, variant % 4);
      g_autoptr (RecreMatch) match = recre_test_load (record);

      for (guint i = 0; i < 12 && recre_match_get_phase (match) == RECRE_PHASE_TURN; i++)
        {
          g_autoptr (RecreMatch) twin = change_hidden_cards (match, &random);
          g_autofree char *move = dup_chosen_move (match);
          g_autofree char *twin_move = dup_chosen_move (twin);
          guint next = (recre_match_get_turn (match) + 1) % recre_match_get_n_seats (match);

          g_assert_cmpstr (move, ==, twin_move);
          n_changed += recre_match_get_hand (match, next) != recre_match_get_hand (twin, next);
          recre_test_play (match, move);
        }
    }
  g_assert_cmpuint (n_changed, >, 100);
}

/* Advice is legal and has a reason, also after the follies of random players, and in an exchange.
 */
static void
test_hints_are_legal (gconstpointer new_record)
{
  RecreRandom random = recre_random_seeded (1);

  for (guint variant = 0; variant < 64; variant += 3)
    {
      g_autoptr (RecreRecord) record = ((NewRecord) new_record) (variant, RECRE_PLAYER_PERSON);
      g_autoptr (RecreMatch) match = recre_test_load (record);

      for (guint i = 0; i < 200 && !recre_game_is_over (RECRE_GAME (match)); i++)
        {
          g_autofree char *move = recre_game_pick_move (RECRE_GAME (match), &random);

          if (recre_match_get_phase (match) == RECRE_PHASE_TURN
              && (i % 25 == 0 || g_str_has_prefix (move, "give")))
            {
              RecreMatchDecision choice = recre_match_choose (match);
              g_autofree char *hint = recre_match_dup_hint (match, &choice);

              g_assert_true (recre_match_check (match, &choice.action, NULL));
              g_assert_true (g_regex_match_simple ("^[^.]+\\. [^.]+\\.", hint, 0, 0));
            }
          recre_test_play (match, move);
        }
    }
}

static RecreMatch *
new_eights (const char *const *hands, const char *next)
{
  RecreSetup setup = recre_test_seat_all (2, RECRE_PLAYER_PERSON, 1);
  g_autoptr (RecreRecord) record =
      recre_test_eights_record (&setup, &(RecreEightsRules){ .must_call = TRUE });

  recre_test_stack (record, hands, 7, next);
  return recre_test_load (record);
}

static void
test_hint_finds_the_win (void)
{
  g_autoptr (RecreMatch) match = new_eights (HANDS ("AHASJSJDJH2H4H"), "5H");

  recre_test_play (match, "play AH, play AS, play JS, play JD, play JH");

  RecreMatchDecision choice = recre_match_choose (match);
  g_autofree char *hint = recre_match_dup_hint (match, &choice);

  g_assert_cmpstr (
      hint, ==,
      "Play the 2 of hearts. A 2 makes the next player draw. Remember to call “Last card!”");
}

static void
test_eights_inference (void)
{
  g_autoptr (RecreMatch) match = new_eights (HANDS ("9H", "3S4S6S3D4D6DKC"), "5H7C");
  RecreRandom random = recre_random_seeded (1);
  RecreEightsGuess guess;

  recre_test_play (match, "play 9H, draw");

  g_autoptr (RecrePerspective) perspective = recre_match_dup_perspective (match, 0);

  recre_eights_guess_init (&guess, (const RecreEightsPerspective *) perspective);
  g_assert_true (recre_eights_guess_lacks (&guess, 1, RECRE_SUIT_COEUR));
  g_assert_false (recre_eights_guess_lacks (&guess, 1, RECRE_SUIT_PIQUE));
  for (guint i = 0; i < 100; i++)
    {
      recre_eights_guess_next (&guess, &random);
      g_assert_cmpuint (recre_card_set_count (guess.round.common.hands[1]), ==, 8);
      g_assert_cmphex (guess.round.common.hands[1]
                           & (perspective->hand | recre_test_cards ("AH2HKH9S9D")),
                       ==, 0);
    }
}

static void
test_president_inference (void)
{
  RecreSetup setup = recre_test_seat_all (3, RECRE_PLAYER_PERSON, 1);
  g_autoptr (RecreRecord) record = recre_setup_to_record (&setup, RECRE_PRESIDENT_ID);
  RecreRandom random = recre_random_seeded (1);
  RecrePresidentGuess guess;
  guint n_pairs[3] = { 0 };

  recre_test_stack (record, HANDS ("QH3H3S", "", "4H4S"), 0, NULL);

  g_autoptr (RecreMatch) match = recre_test_load (record);

  recre_test_play (match, "play 3H3S, pass, play 4H4S");

  g_autoptr (RecrePerspective) perspective = recre_match_dup_perspective (match, 0);

  recre_president_guess_init (&guess, (const RecrePresidentPerspective *) perspective, &random);
  for (guint i = 0; i < 500; i++)
    {
      recre_president_guess_next (&guess, &random);
      for (guint seat = 1; seat < 3; seat++)
        {
          RecreCardSet hand = guess.round.common.hands[seat];

          g_assert_cmpuint (recre_card_set_count (hand), ==, perspective->n_cards[seat]);
          n_pairs[seat] += __builtin_popcount (recre_president_find_ranks (hand, 2));
        }
    }
  /* The seat that passed on a pair holds more cards, yet fewer pairs. */
  g_assert_cmpuint (n_pairs[1], <, n_pairs[2]);
}

/* Players share numbers: a change to these moves changes every numbered game. */
static void
test_same_play_everywhere (void)
{
  static const char *const cases[][2] = {
    { RECRE_EIGHTS_ID, "play JH;play KH;play KC;play 8H S;play KS;play AS;play 2S;draw;pass;" },
    { RECRE_PRESIDENT_ID,
      "play 5H5S;play 8S8C;pass;play JSJD;play KHKS;pass;play 3S;play TH;play QH;" }
  };
  RecreSetup setup = recre_test_seat_all (3, RECRE_PLAYER_STRONG, 1234);

  setup.seats[1].player = RECRE_PLAYER_EASY;
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreRecord) record = recre_setup_to_record (&setup, cases[i][0]);
      g_autoptr (RecreMatch) match = recre_test_load (record);
      g_autoptr (GString) moves = g_string_new (NULL);

      for (guint j = 0; j < 9; j++)
        {
          g_autofree char *move = dup_chosen_move (match);

          recre_test_play (match, RECRE_MOVE_HINT);

          g_autofree char *after_hint = dup_chosen_move (match);

          g_assert_cmpstr (after_hint, ==, move);
          recre_test_play (match, move);
          g_string_append_printf (moves, "%s;", move);
        }
      g_assert_cmpstr (moves->str, ==, cases[i][1]);
    }
}

static void
keep_result (GObject *match, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* Plays @meanwhile, if any, while the thread thinks. */
static char *
choose_in_thread (RecreMatch *match, GCancellable *cancellable, const char *meanwhile)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  RecreMatchDecision choice;

  recre_match_choose_async (match, cancellable, keep_result, &result);
  recre_test_play (match, meanwhile);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  if (recre_match_choose_finish (match, result, &choice, &error))
    return recre_action_to_move (&choice.action);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  return NULL;
}

static void
test_thread (void)
{
  g_autoptr (RecreMatch) match = new_eights (HANDS ("9H4H5S8D"), "5H");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autofree char *expected = dup_chosen_move (match);
  g_autofree char *move = choose_in_thread (match, cancellable, RECRE_MOVE_HINT);

  g_assert_cmpstr (move, ==, expected);
  g_assert_null (choose_in_thread (match, cancellable, "play 9H"));
  g_cancellable_cancel (cancellable);
  g_assert_null (choose_in_thread (match, cancellable, ""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/player/eights/hidden-cards", recre_test_new_eights, test_hidden_cards);
  g_test_add_data_func ("/player/eights/hints", recre_test_new_eights, test_hints_are_legal);
  g_test_add_func ("/player/eights/hint-finds-the-win", test_hint_finds_the_win);
  g_test_add_func ("/player/eights/inference", test_eights_inference);
  g_test_add_data_func ("/player/president/hidden-cards", recre_test_new_president,
                        test_hidden_cards);
  g_test_add_data_func ("/player/president/hints", recre_test_new_president, test_hints_are_legal);
  g_test_add_func ("/player/president/inference", test_president_inference);
  g_test_add_func ("/player/thread", test_thread);
  g_test_add_func ("/player/same-play-everywhere", test_same_play_everywhere);
  return g_test_run ();
}
