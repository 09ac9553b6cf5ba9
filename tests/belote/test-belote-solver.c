/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-solver.h"
#include "recre-test-belote.h"
#include "recre-test-cli.h"

#define LAST_TRICK 10

typedef struct
{
  RecreBeloteCards hands[RECRE_BELOTE_SEATS];
  gboolean must_undertrump;
} Deal;

/* The points of the first side, with no pruning and no memory. */
static guint
minimax (const Deal *deal, RecreBeloteTrick trick, RecreBeloteCards played)
{
  if (trick.n_cards == RECRE_BELOTE_SEATS)
    return (trick.winner % 2 == 0 ? trick.points : 0)
           + minimax (deal, (RecreBeloteTrick){ .turn = trick.winner }, played);

  RecreBeloteCards hand = deal->hands[trick.turn] & ~played;
  gboolean is_first_side = trick.turn % 2 == 0;
  guint best = is_first_side ? 0 : G_MAXUINT;

  if (hand == 0)
    return is_first_side ? LAST_TRICK : 0;
  for (RecreBeloteCards cards = recre_belote_trick_get_legal (&trick, hand, deal->must_undertrump);
       cards != 0;)
    {
      RecreBeloteCard card = recre_belote_cards_pop (&cards);
      RecreBeloteTrick next = trick;

      recre_belote_trick_add (&next, card);

      guint points = minimax (deal, next, played | RECRE_BELOTE_BIT (card));

      best = is_first_side ? MAX (best, points) : MIN (best, points);
    }
  return best;
}

static void
deal_ending (Deal *deal, guint n_tricks, RecreRandom *random)
{
  RecreBeloteCards pack = G_MAXUINT32;

  for (guint i = 0; i < n_tricks * RECRE_BELOTE_SEATS; i++)
    {
      RecreBeloteCards card = RECRE_BELOTE_BIT (recre_card_set_pick (pack, random));

      deal->hands[i % RECRE_BELOTE_SEATS] |= card;
      pack ^= card;
    }
}

/* At the lead, then with the same memory when the leader's partner is to play. */
static void
compare (RecreBeloteSolver *solver, const Deal *deal, RecreRandom *random)
{
  RecreBeloteTrick trick = { 0 };
  RecreBeloteCards played = 0;

  recre_belote_solver_set_hands (solver, deal->hands);
  g_assert_cmpuint (recre_belote_solver_solve (solver, &trick, 0), ==, minimax (deal, trick, 0));
  while (trick.n_cards < 2)
    {
      RecreBeloteCard card = recre_card_set_pick (
          recre_belote_trick_get_legal (&trick, deal->hands[trick.turn], deal->must_undertrump),
          random);

      recre_belote_trick_add (&trick, card);
      played |= RECRE_BELOTE_BIT (card);
    }
  g_assert_cmpuint (recre_belote_solver_solve (solver, &trick, played), ==,
                    minimax (deal, trick, played));
}

static void
test_equals_minimax (gconstpointer must_undertrump)
{
  static const guint n_endings[] = { 0, 100, 700, 1200, 150, 3 };
  RecreRandom random = recre_random_seeded (GPOINTER_TO_INT (must_undertrump));

  for (guint n_tricks = 1; n_tricks < G_N_ELEMENTS (n_endings); n_tricks++)
    {
      g_autoptr (RecreBeloteSolver) solver =
          recre_belote_solver_new (n_tricks, GPOINTER_TO_INT (must_undertrump));

      for (guint i = 0; i < n_endings[n_tricks]; i++)
        {
          Deal deal = { .must_undertrump = GPOINTER_TO_INT (must_undertrump) };

          deal_ending (&deal, n_tricks, &random);
          compare (solver, &deal, &random);
        }
    }
}

static void
test_command (void)
{
  /* In the last, the leader's partner draws the fourth hand's only trump if it must undertrump. */
  const char *input = "JH 7S 8S 9S\n\n7S  AS\tTS 8D\r\n7S,8S AS,TS JH,AD 7H,7D\n";
  g_autoptr (RecreRun) strict = recre_run_cli ("belote solve --trump=H", input);
  g_autoptr (RecreRun) lax = recre_run_cli ("belote solve --trump=H --no-undertrump", input);

  g_assert_cmpstr (strict->out, ==, "30\n0\n62\n");
  g_assert_cmpstr (lax->out, ==, "30\n0\n30\n");
}

static void
test_bad_positions (void)
{
  static const char *const cases[][2] = {
    { "JH 7S 8S", "Line 2: A position has 4 hands" }, { "JH 7S 8S 9S TS", "not 5" },
    { "JH 7S 8S JH", "“JH” is given twice" },         { "JH 7S 8S 2S", "no card “2S”" },
    { "JH 7S 8S 10S", "“10S” is not a card" },        { "JH, 7S 8S 9S", "“” is not a card" },
    { "JH,9H 7S 8S 9S", "differ in size" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *input = g_strconcat ("JH 7S 8S 9S\n", cases[i][0], NULL);
      g_autoptr (RecreRun) run = recre_run_cli ("belote solve --trump=H", input);

      g_assert_cmpint (run->status, ==, 2);
      g_assert_cmpstr (run->out, ==, "30\n");
      recre_assert_contains (run->err, cases[i][1]);
    }
}

static void
test_bad_options (void)
{
  static const char *const cases[][2] = {
    { "belote deal --trump=H", "Unknown task “deal”" },
    { "belote solve", "--trump is required" },
    { "belote solve --trump=hearts", "--trump takes" },
    { "belote solve --trump=H --hand=7H", "are for moves" },
    { "belote moves --trump=H", "--hand is required" },
    { "belote moves --trump=H --hand=", "1 to 8 cards" },
    { "belote moves --trump=H --hand=7H --trick=7H", "given twice" },
    { "belote moves --trump=H --hand=7H --trick=7S,8S,9S,TS", "3 at most" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    recre_assert_cli_refuses (cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/belote-solver/minimax/undertrump", GINT_TO_POINTER (TRUE),
                        test_equals_minimax);
  g_test_add_data_func ("/belote-solver/minimax/no-undertrump", GINT_TO_POINTER (FALSE),
                        test_equals_minimax);
  g_test_add_func ("/belote-solver/command", test_command);
  g_test_add_func ("/belote-solver/bad-positions", test_bad_positions);
  g_test_add_func ("/belote-solver/bad-options", test_bad_options);
  return g_test_run ();
}
