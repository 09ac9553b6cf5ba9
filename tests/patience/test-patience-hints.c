/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-patience.h"
#include "games/patience/solver/recre-patience-dealer.h"
#include "games/patience/solver/recre-patience-novice.h"
#include "games/patience/solver/recre-patience-plan.h"
#include "recre-test-tableau.h"

#define N_GAMES 24

static RecrePatience *
deal (RecreTableauRules rules, guint number)
{
  g_autoptr (RecreRecord) record = recre_patience_new_record (rules, number);

  return recre_patience_new (record, NULL);
}

static void
assert_no_circle (RecrePatience *game, guint first)
{
  g_autoptr (GArray) positions = recre_patience_list_positions (game);
  const RecreTableau *tableaus = (RecreTableau *) (gpointer) positions->data;

  for (guint i = first; i < positions->len; i++)
    for (guint j = first; j < i; j++)
      g_assert_false (recre_tableau_equal (&tableaus[i], &tableaus[j]));
}

/* Returns the number of hints that were not to a foundation. */
static guint
follow (RecrePatience *game, const RecrePatiencePlan *plan, gboolean plays_safe_moves)
{
  guint first = recre_game_get_n_moves (RECRE_GAME (game)), n_hints = 0;
  const RecreTableau *tableau = recre_patience_get_tableau (game);
  RecreTableauMove move, previous = RECRE_TABLEAU_TURN;

  while (recre_patience_plan_find_hint (plan, tableau, &move))
    {
      RecreCardSet face_down = tableau->face_down;

      g_assert_true (recre_patience_play (game, move, NULL));
      g_assert_true (recre_tableau_move_is_turn (move) || move.card != previous.card);
      n_hints += recre_tableau_place_get_kind (move.to) != RECRE_TABLEAU_FOUNDATION;

      /* A card may move twice in a row only to lie on the one that it has just turned up. */
      previous = tableau->face_down == face_down ? move : RECRE_TABLEAU_TURN;
      while (plays_safe_moves && recre_patience_find_safe_move (game, &previous))
        g_assert_true (recre_patience_play (game, previous, NULL));
    }
  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (game)), ==, RECRE_OUTCOME_WON);
  assert_no_circle (game, first);
  return n_hints;
}

static void
test_hints_win (gconstpointer rules)
{
  RecreRandom random = recre_random_seeded (1);
  guint n_games = 0;

  for (guint number = 1; n_games < N_GAMES * (g_test_thorough () ? 15 : 1); number++)
    {
      g_autoptr (RecrePatience) game = deal (GPOINTER_TO_UINT (rules), number);
      const RecreTableau *tableau = recre_patience_get_tableau (game);

      for (guint i = number % 3 * (tableau->rules == RECRE_TABLEAU_FREECELL ? 2 : 40); i > 0; i--)
        {
          g_autofree char *move = recre_game_pick_move (RECRE_GAME (game), &random);

          g_assert_true (recre_game_play (RECRE_GAME (game), move, NULL));
        }
      if (recre_patience_search (tableau, RECRE_PATIENCE_GLANCE, NULL, NULL)
          != RECRE_PATIENCE_WINNABLE)
        continue;

      g_autoptr (RecrePatiencePlan) plan = recre_patience_plan_new (tableau, NULL, NULL);

      follow (game, plan, n_games++ % 2);
    }
}

static void
test_freecell_length (void)
{
  guint n_hints = 0;

  for (guint number = 1; number <= N_GAMES; number++)
    {
      g_autoptr (RecrePatience) game = deal (RECRE_TABLEAU_FREECELL, number);
      g_autoptr (RecrePatiencePlan) plan =
          recre_patience_plan_new (recre_patience_get_tableau (game), NULL, NULL);

      n_hints += follow (game, plan, FALSE);
    }
  g_assert_cmpuint (n_hints, <=, 50 * N_GAMES);
}

/* A player who prefers the last cells stays on the plan. */
static void
test_any_cell (void)
{
  RecreTableau tableau = recre_tableau_deal_number (RECRE_TABLEAU_FREECELL, 1);
  RecreTableau other = recre_tableau_deal_number (RECRE_TABLEAU_FREECELL, 2);
  g_autoptr (RecrePatiencePlan) plan = recre_patience_plan_new (&tableau, NULL, NULL);
  RecreTableauMove move;

  g_assert_false (recre_patience_plan_find_hint (plan, &other, &move));
  while (recre_patience_plan_find_hint (plan, &tableau, &move))
    {
      g_assert_true (recre_tableau_check (&tableau, move, NULL));
      for (guint cell = move.to; recre_tableau_place_get_kind (cell) == RECRE_TABLEAU_CELL; cell++)
        if (tableau.piles[cell].length == 0)
          move.to = cell;
      recre_test_tableau_play (&tableau, move);
    }
  g_assert_true (recre_tableau_is_won (&tableau));
}

static void
test_no_plan_when_lost (void)
{
  RecreTableau tableau = recre_tableau_deal_number (RECRE_TABLEAU_FREECELL, 781948);
  RecrePatienceVerdict verdict;

  g_assert_null (recre_patience_plan_new (&tableau, &verdict, NULL));
  g_assert_cmpint (verdict, ==, RECRE_PATIENCE_LOST);
}

/* Tries other than those that judged the deals tell the levels apart too. */
static void
test_levels (gconstpointer rules)
{
  RecreRandom random = recre_random_seeded (1);
  guint n_wins[RECRE_PATIENCE_HARD + 1] = { 0 };

  for (RecrePatienceLevel level = 0; level <= RECRE_PATIENCE_HARD; level++)
    for (guint i = 0; i < 10; i++)
      {
        guint number = recre_patience_pick_deal (GPOINTER_TO_UINT (rules), level, &random, NULL);
        RecreTableau tableau = recre_tableau_deal_number (GPOINTER_TO_UINT (rules), number);

        g_assert_cmpint (recre_patience_solve (&tableau, NULL, NULL), ==, RECRE_PATIENCE_WINNABLE);
        for (guint j = 0; j < 20; j++)
          n_wins[level] += recre_patience_novice_wins (&tableau, &random);
      }
  g_assert_cmpuint (n_wins[RECRE_PATIENCE_EASY], >, 3 * n_wins[RECRE_PATIENCE_MEDIUM] / 2);
  g_assert_cmpuint (n_wins[RECRE_PATIENCE_MEDIUM], >, 3 * n_wins[RECRE_PATIENCE_HARD]);
}

/* The deal of a day follows from its seed, so these numbers must never change. */
static void
test_seeds_keep_their_deals (gconstpointer rules)
{
  static const guint numbers[][RECRE_PATIENCE_HARD + 1] = {
    { 576421025, 1312368477, 1365076498 },
    { 576421025, 1913492135, 1473099067 },
    { 1703796613, 1668651812, 1365076498 },
  };

  for (RecrePatienceLevel level = 0; level <= RECRE_PATIENCE_HARD; level++)
    {
      RecreRandom random = recre_random_seeded (2027 + level);

      g_assert_cmpuint (recre_patience_pick_deal (GPOINTER_TO_UINT (rules), level, &random, NULL),
                        ==, numbers[GPOINTER_TO_UINT (rules)][level]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  recre_test_add_for_all_rules ("hints-win", test_hints_win);
  recre_test_add_for_all_rules ("levels", test_levels);
  recre_test_add_for_all_rules ("seeds-keep-their-deals", test_seeds_keep_their_deals);
  g_test_add_func ("/patience/freecell-length", test_freecell_length);
  g_test_add_func ("/patience/any-cell", test_any_cell);
  g_test_add_func ("/patience/no-plan-when-lost", test_no_plan_when_lost);
  return g_test_run ();
}
