/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A win is checked by playing it. A loss is checked by a search that knows nothing but the rules.
 * With “-m thorough”, there are a hundred times as many positions. */

#include "games/patience/solver/recre-patience-route.h"
#include "games/patience/solver/recre-patience-solver.h"
#include "recre-test-tableau.h"

#define SCALE (g_test_thorough () ? 100 : 1)
#define MOST_UNPRUNED 1500

static RecrePatienceVerdict
check_verdict (const RecreTableau *start, RecrePatienceEffort effort)
{
  g_autoptr (GArray) route = recre_patience_route_new ();
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (RecreTableauMove));
  RecrePatienceVerdict verdict = recre_patience_search (start, effort, route, NULL);
  RecreTableau tableau = *start;

  if (verdict != RECRE_PATIENCE_WINNABLE)
    return verdict;

  recre_patience_route_spell (route, start, line);
  for (guint i = 0; i < line->len; i++)
    recre_test_tableau_play (&tableau, g_array_index (line, RecreTableauMove, i));
  g_assert_true (recre_tableau_is_won (&tableau));
  return verdict;
}

/* What each card lies on, so that the order of the columns and cells does not count. */
static char *
dup_key (const RecreTableau *tableau)
{
  char *key = g_malloc0 (RECRE_N_CARDS + 1);

  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_N_PLACES; place++)
    for (guint i = 0; i < tableau->piles[place].length; i++)
      {
        const RecreCardId *card = &tableau->piles[place].cards[i];
        guint base = i > 0 ? card[-1] : RECRE_N_CARDS + recre_tableau_place_get_kind (place);

        key[*card] = (char) (1 + base + 128 * (tableau->face_down >> *card & 1));
      }
  return key;
}

static RecrePatienceVerdict
search_unpruned (const RecreTableau *start)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (RecreTableau));

  g_array_append_val (waiting, *start);
  while (waiting->len > 0)
    {
      RecreTableau tableau = g_array_index (waiting, RecreTableau, waiting->len - 1);
      RecreTableauMove moves[RECRE_TABLEAU_MAX_MOVES];

      g_array_set_size (waiting, waiting->len - 1);
      if (recre_tableau_is_won (&tableau))
        return RECRE_PATIENCE_WINNABLE;
      if (g_hash_table_size (seen) > MOST_UNPRUNED)
        return RECRE_PATIENCE_UNKNOWN;

      for (guint i = recre_tableau_list_moves (&tableau, moves); i > 0; i--)
        {
          RecreTableau next = tableau;

          recre_tableau_apply (&next, moves[i - 1]);
          if (g_hash_table_add (seen, dup_key (&next)))
            g_array_append_val (waiting, next);
        }
    }
  return RECRE_PATIENCE_LOST;
}

/* Foundations of uneven heights, a short stock, and the other cards anywhere in the columns. */
static RecreTableau
make_small_klondike (RecreTableauRules rules, RecreRandom *random)
{
  RecreTableau tableau = { .rules = rules };
  RecrePile left = { 0 };

  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    {
      guint height = 4 + recre_random_below (random, 6);

      for (RecreValue value = RECRE_VALUE_ACE; value <= RECRE_VALUE_ROI; value++)
        recre_pile_append (value > height ? &left : &tableau.piles[RECRE_TABLEAU_FOUNDATION + suit],
                           recre_card_id (value, suit));
    }
  recre_pile_shuffle (&left, random);
  tableau.face_down = recre_pile_to_set (&left);
  recre_pile_move (&left, recre_random_below (random, 9), &tableau.piles[RECRE_TABLEAU_STOCK]);
  while (left.length > 0)
    recre_pile_move (&left, 1, &tableau.piles[recre_random_below (random, 7)]);

  for (const RecrePile *column = tableau.piles; column < tableau.piles + 7; column++)
    if (column->length > 0)
      tableau.face_down ^= RECRE_CARD_BIT (column->cards[column->length - 1]);
  return tableau;
}

static RecreTableau
make_position (RecreTableauRules rules, guint number, gboolean is_small, RecreRandom *random)
{
  RecreTableau tableau = is_small && rules != RECRE_TABLEAU_FREECELL
                             ? make_small_klondike (rules, random)
                             : recre_tableau_deal_number (rules, number);
  guint n_moves =
      recre_random_below (random, is_small || rules == RECRE_TABLEAU_FREECELL ? 8 : 200);

  for (guint i = 0; i < n_moves; i++)
    recre_test_tableau_play_any (&tableau, random);
  return tableau;
}

static void
test_against_unpruned (gconstpointer rules)
{
  RecreRandom random = recre_random_seeded (1);
  guint n_agreed = 0;

  for (guint number = 1; number <= 200U * SCALE; number++)
    {
      RecreTableau tableau = make_position (GPOINTER_TO_UINT (rules), number, TRUE, &random);

      if (check_verdict (&tableau, RECRE_PATIENCE_GLANCE) != RECRE_PATIENCE_LOST)
        continue;

      RecrePatienceVerdict verdict = search_unpruned (&tableau);

      g_assert_cmpint (verdict, !=, RECRE_PATIENCE_WINNABLE);
      n_agreed += verdict == RECRE_PATIENCE_LOST;
    }
  g_test_message ("%u losses confirmed", n_agreed);
  g_assert_cmpuint (n_agreed, >=, 15);
}

/* The search above can find a win, so its losses mean something. */
static void
test_unpruned_wins (void)
{
  RecreRandom random = recre_random_seeded (1);
  guint n_won = 0;

  for (guint i = 0; i < 20; i++)
    {
      RecreTableau tableau = make_small_klondike (RECRE_TABLEAU_DRAW_ONE, &random);

      n_won += search_unpruned (&tableau) == RECRE_PATIENCE_WINNABLE;
    }
  g_assert_cmpuint (n_won, >, 0);
}

/* For positions of full size: had a pruned move been the way to win, the position after it would
 * be winnable. */
static void
test_lost_stays_lost (gconstpointer rules)
{
  RecreRandom random = recre_random_seeded (2);
  guint n_lost = 0;

  for (guint number = 1; number <= 100U * SCALE; number++)
    {
      RecreTableau tableau = make_position (GPOINTER_TO_UINT (rules), number, FALSE, &random);

      if (check_verdict (&tableau, RECRE_PATIENCE_GLANCE) != RECRE_PATIENCE_LOST)
        continue;

      n_lost++;
      for (guint i = 0; i < 40 && recre_test_tableau_play_any (&tableau, &random); i++)
        g_assert_cmpint (check_verdict (&tableau, RECRE_PATIENCE_GLANCE), !=,
                         RECRE_PATIENCE_WINNABLE);
    }
  g_test_message ("%u lost positions followed", n_lost);
  g_assert_cmpuint (n_lost, >=, 5);
}

/* The first two are lost if every card goes home as soon as it can. */
static void
test_famous_deals (void)
{
  static const guint numbers[] = { 1941, 98714, 617, 146692, 781948 };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      RecreTableau tableau = recre_tableau_deal_number (RECRE_TABLEAU_FREECELL, numbers[i]);

      g_assert_cmpint (check_verdict (&tableau, RECRE_PATIENCE_THOROUGH), ==,
                       i < 3 ? RECRE_PATIENCE_WINNABLE : RECRE_PATIENCE_LOST);
    }
}

static void
test_cancelled (gconstpointer rules)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  RecreTableau tableau = recre_tableau_deal_number (GPOINTER_TO_UINT (rules), 2);

  g_cancellable_cancel (cancellable);
  g_assert_cmpint (recre_patience_solve (&tableau, NULL, cancellable), ==, RECRE_PATIENCE_UNKNOWN);
}

static void
test_last_winnable (void)
{
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (RecreTableau));
  RecreTableau tableau = recre_tableau_deal_number (RECRE_TABLEAU_FREECELL, 1);
  RecreRandom random = recre_random_seeded (1);
  guint index;

  do
    g_array_append_val (positions, tableau);
  while (positions->len < 40 && recre_test_tableau_play_any (&tableau, &random));

  g_assert_true (recre_patience_find_last_winnable (positions, &index, NULL));
  g_assert_cmpuint (index + 1, <, positions->len);
  for (guint i = 0; i < positions->len; i++)
    g_assert_cmpint (recre_patience_solve (&g_array_index (positions, RecreTableau, i), NULL, NULL),
                     ==, i <= index ? RECRE_PATIENCE_WINNABLE : RECRE_PATIENCE_LOST);

  g_array_remove_range (positions, 0, index + 1);
  g_assert_false (recre_patience_find_last_winnable (positions, &index, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  recre_test_add_for_all_rules ("against-unpruned", test_against_unpruned);
  recre_test_add_for_all_rules ("lost-stays-lost", test_lost_stays_lost);
  recre_test_add_for_all_rules ("cancelled", test_cancelled);
  g_test_add_func ("/patience/unpruned-wins", test_unpruned_wins);
  g_test_add_func ("/patience/famous-deals", test_famous_deals);
  g_test_add_func ("/patience/last-winnable", test_last_winnable);
  return g_test_run ();
}
