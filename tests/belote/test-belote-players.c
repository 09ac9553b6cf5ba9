/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-guess.h"
#include "games/belote/recre-belote-reason.h"
#include "games/belote/recre-belote-review.h"
#include "games/belote/recre-belote-tactics.h"
#include "recre-test-belote.h"
#include "recre-test-cli.h"

#include <string.h>

static const RecreBeloteTable *
get_table (RecreMatch *match)
{
  return recre_belote_get_table (RECRE_BELOTE (match));
}

static void
play_to_the_end (RecreMatch *match)
{
  while (!recre_game_is_over (RECRE_GAME (match)))
    recre_match_advance (match);
}

static void
test_club_play (void)
{
  static const struct
  {
    guint taker;
    const char *played, *hand, *card; /* the first seat leads */
    RecreBeloteReason reason;
  } cases[] = {
    { 0, "", "JH9H7HAS7D", "JH", RECRE_BELOTE_REASON_DRAW_TRUMPS },
    { 2, "", "7HTHAS7D8D", "7H", RECRE_BELOTE_REASON_DRAW_FOR_PARTNER },
    { 1, "", "7HAS7S7D8D", "AS", RECRE_BELOTE_REASON_MASTER },
    { 0, "7SAS8S", "TS9S7H7D", "TS", RECRE_BELOTE_REASON_GIVE_POINTS },
    { 0, "7SAS8S", "7HTD8C9C", "TD", RECRE_BELOTE_REASON_GIVE_POINTS },
    { 0, "7S8SAS", "JH9H7H7D", "7H", RECRE_BELOTE_REASON_WIN_CHEAPLY },
    { 0, "AS", "TD7D8C9C", "8C", RECRE_BELOTE_REASON_LOSE_LITTLE },
    { 0, "AS", "TD7DJCQC", "JC", RECRE_BELOTE_REASON_KEEP_GUARD },
    { 0, "AS", "7STD7D", "7S", RECRE_BELOTE_REASON_ONLY_CARD },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RecreBelotePlay play = { .must_undertrump = TRUE, .taker = cases[i].taker };
      RecreBeloteCards hand = recre_test_belote_cards (cases[i].hand);
      RecrePile played;

      g_assert_true (recre_pile_parse (&played, cases[i].played));
      for (guint j = 0; j < played.length; j++)
        recre_belote_play_add (&play,
                               recre_belote_card_from_id (played.cards[j], RECRE_SUIT_COEUR));

      RecreBeloteCard card = recre_belote_tactics_choose_card (&play, hand);

      g_assert_cmphex (RECRE_BELOTE_BIT (card), ==, recre_test_belote_cards (cases[i].card));
      g_assert_cmpuint (recre_belote_reason_for_card (&play, hand, card), ==, cases[i].reason);
    }
}

/* The same position but for two cards that the seat to move has not seen, or NULL if that shows. */
static RecreMatch *
swap_hidden_cards (RecreMatch *match, RecreRandom *random)
{
  const RecreBeloteTable *table = get_table (match);
  g_autoptr (RecreRecord) record = recre_record_copy (recre_game_get_record (RECRE_GAME (match)));
  RecreCardSet hidden = recre_belote_cards_to_set (~table->play.played, table->trump)
                        & ~recre_match_get_hand (match, recre_match_get_turn (match))
                        & ~RECRE_CARD_BIT (table->turned);
  RecrePile deck;

  if (recre_card_set_count (hidden) < 2 || !recre_pile_parse (&deck, record->deal))
    return NULL;

  RecreCardId first = recre_card_set_pick (hidden, random);
  RecreCardId second = recre_card_set_pick (hidden ^ RECRE_CARD_BIT (first), random);

  for (guint i = 0; i < deck.length; i++)
    if (deck.cards[i] == first || deck.cards[i] == second)
      deck.cards[i] ^= first ^ second;
  g_free (record->deal);
  record->deal = recre_pile_to_string (&deck);

  g_autoptr (RecreGame) other = recre_game_new (RECRE_TYPE_BELOTE, record, NULL);

  if (other == NULL || get_table (RECRE_MATCH (other))->belote_seat != table->belote_seat)
    return NULL;
  return RECRE_MATCH (g_steal_pointer (&other));
}

static void
test_hidden_cards_change_nothing (void)
{
  RecreRandom random = recre_random_seeded (1);
  guint n_compared = 0;

  for (guint i = 0; i < 9; i++)
    {
      g_autoptr (RecreMatch) match = recre_test_belote_new (
          RECRE_PLAYER_EASY + i % 3, i, &(RecreBeloteRules){ .no_undertrump = i % 2 });

      while (recre_match_get_phase (match) == RECRE_PHASE_TURN)
        {
          g_autoptr (RecreMatch) other = swap_hidden_cards (match, &random);
          RecreMatchDecision choice = recre_match_choose (match);

          if (other != NULL)
            {
              RecreMatchDecision twin = recre_match_choose (other);
              g_autofree char *hint = recre_match_dup_hint (match, &choice);
              g_autofree char *twin_hint = recre_match_dup_hint (other, &twin);

              g_assert_cmpstr (hint, ==, twin_hint);
              n_compared++;
            }
          g_assert_true (recre_match_act (match, &choice.action, NULL));
        }
    }
  g_assert_cmpuint (n_compared, >, 150);
}

static void
assert_possible (const RecreBeloteGuess *guess, const RecreBeloteTable *table)
{
  RecreBelotePlay play = recre_belote_table_start_play (table, table->taker);

  g_assert_cmphex (guess->hands[0] | guess->hands[1] | guess->hands[2] | guess->hands[3], ==,
                   G_MAXUINT32);
  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    {
      RecreBeloteCards couple = guess->hands[seat] & RECRE_BELOTE_TRUMP_COUPLE;

      g_assert_cmpuint (recre_belote_cards_count (guess->hands[seat]), ==, 8);
      g_assert_cmpuint (recre_belote_cards_count (guess->first_five[seat] & guess->hands[seat]), ==,
                        5);
      g_assert_cmpint (couple == RECRE_BELOTE_TRUMP_COUPLE && (couple & table->play.played), ==,
                       table->belote_seat == seat);
    }
  for (guint i = 0; i < table->n_laid; i++)
    {
      RecreBeloteCard card = recre_belote_card_from_id (table->laid[i].card, table->trump);

      g_assert_true (
          recre_belote_play_get_legal (&play, guess->hands[play.trick.turn] & ~play.played)
          & RECRE_BELOTE_BIT (card));
      recre_belote_play_add (&play, card);
    }
}

/* Random players say the least about their hands, and break every habit. */
static void
test_guesses_fit_what_was_seen (void)
{
  RecreRandom random = recre_random_seeded (1);

  for (guint i = 0; i < 40; i++)
    {
      const RecreBeloteRules rules = { .no_undertrump = i % 2, .annonces = i / 2 % 2 };
      g_autoptr (RecreMatch) match = recre_test_belote_new (RECRE_PLAYER_EASY, i, &rules);
      const RecreBeloteTable *table = get_table (match);

      for (; recre_match_get_phase (match) == RECRE_PHASE_TURN; recre_match_advance (match))
        {
          guint seat = recre_match_get_turn (match);
          RecreBeloteCards hand =
              recre_belote_cards_from_set (recre_match_get_hand (match, seat), table->trump);
          RecreBeloteGuess guess;

          recre_belote_guess_init (&guess, table, seat, hand);
          for (guint j = 0; j < 3; j++)
            {
              recre_belote_guess_next (&guess, &random);
              g_assert_cmphex (guess.hands[seat] & hand, ==, hand);
              assert_possible (&guess, table);
            }
        }
    }
}

/* What a side ends with is its par, less what its cards cost, plus what the others' did. */
static void
assert_costs_add_up (const RecreBeloteReview *review)
{
  int points = review->par[0];

  for (guint i = 0; i < RECRE_BELOTE_CARDS; i++)
    {
      const RecreBeloteStep *step = &review->steps[i];

      g_assert_cmpuint (step->card, ==, review->table.laid[i].card);
      g_assert_true (step->hands[step->seat] & RECRE_CARD_BIT (step->card));
      g_assert_cmpint ((step->best & RECRE_CARD_BIT (step->card)) != 0, ==, step->cost == 0);
      points += step->seat % 2 == 0 ? -(int) step->cost : (int) step->cost;
    }
  g_assert_cmpint (points, ==, review->count.cards[0] + review->count.last_trick[0]);
  g_assert_cmpint (points, ==, review->steps[RECRE_BELOTE_CARDS - 1].points[0]);
}

static void
test_review (void)
{
  for (guint i = 0; i < 6; i++)
    {
      g_autoptr (RecreMatch) match = recre_test_belote_new (
          RECRE_PLAYER_EASY, i, &(RecreBeloteRules){ .no_undertrump = i % 2, .annonces = TRUE });

      play_to_the_end (match);

      g_autofree RecreBeloteReview *review =
          recre_belote_review_new (RECRE_BELOTE (match), RECRE_NO_SEAT);

      assert_costs_add_up (review);
      g_assert_cmpuint (review->count.scores[0], ==, recre_match_get_total (match, 0));
    }
}

static void
keep_review (GObject *source, GAsyncResult *result, gpointer review)
{
  *(RecreBeloteReview **) review = recre_belote_review_new_finish (result, NULL);
}

static void
test_replay (void)
{
  for (RecrePlayer level = RECRE_PLAYER_EASY; level <= RECRE_PLAYER_STRONG; level += 2)
    {
      g_autoptr (RecreMatch) match = recre_test_belote_new (level, 7, &(RecreBeloteRules){ 0 });
      const RecreBeloteTable *table = get_table (match);
      g_autofree RecreBeloteReview *review = NULL;

      play_to_the_end (match);
      recre_belote_review_new_async (RECRE_BELOTE (match), 0, NULL, keep_review, &review);
      while (review == NULL)
        g_main_context_iteration (NULL, TRUE);

      assert_costs_add_up (review);
      g_assert_cmpuint (review->table.taker, ==, table->taker);
      g_assert_cmpint (memcmp (review->table.laid, table->laid, sizeof table->laid) == 0, ==,
                       level == RECRE_PLAYER_STRONG);
    }
}

/* Equal players fare the same over a pair of deals, and a seed gives one result on any machine. */
static void
test_simulate (void)
{
  g_autoptr (RecreRun) even = recre_run_cli ("simulate belote --games=100 --seed=1", NULL);

  g_assert_true (
      g_regex_match_simple ("\nwins=50,50 turns=32\\.0 points=([\\d.]+),\\1\n$", even->out, 0, 0));
  recre_assert_cli_prints ("simulate belote --games=5 --seats=strong,easy,normal,easy --seed=7",
                           "games=5 ties=0\nwins=4,1 turns=32.0 points=121.0,57.0\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/belote-players/club-play", test_club_play);
  g_test_add_func ("/belote-players/hidden-cards", test_hidden_cards_change_nothing);
  g_test_add_func ("/belote-players/guesses", test_guesses_fit_what_was_seen);
  g_test_add_func ("/belote-players/review", test_review);
  g_test_add_func ("/belote-players/replay", test_replay);
  g_test_add_func ("/belote-players/simulate", test_simulate);
  return g_test_run ();
}
