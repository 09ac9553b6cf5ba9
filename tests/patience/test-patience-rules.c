/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-patience.h"
#include "games/patience/recre-tableau-assist.h"
#include "games/patience/recre-tableau-notation.h"
#include "recre-test-tableau.h"

#include <string.h>

#define FREECELL RECRE_TABLEAU_FREECELL
#define DRAW_ONE RECRE_TABLEAU_DRAW_ONE
#define DRAW_THREE RECRE_TABLEAU_DRAW_THREE

static RecreCardId
card (const char *code)
{
  RecreCardId id;

  g_assert_true (recre_card_id_from_code (code, &id));
  return id;
}

/* Part of a position, such as “1=KS9H c=2D h=4H w=5C s=6C”: columns by number, then a cell, a
 * foundation by its top card, the waste and the stock. */
static RecreTableau
lay_out (RecreTableauRules rules, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, " ", -1);
  RecreTableau tableau = { .rules = rules };

  for (GStrv part = parts; *part != NULL; part++)
    {
      RecreCardId first = card (*part + 2);
      RecreTableauPlace place = **part == 'c'
                                    ? recre_tableau_find_empty (&tableau, RECRE_TABLEAU_CELL)
                                : **part == 'h' ? recre_tableau_move_home (first).to
                                : **part == 'w' ? RECRE_TABLEAU_WASTE
                                : **part == 's' ? RECRE_TABLEAU_STOCK
                                                : (RecreTableauPlace) (**part - '1');

      if (**part != 'h')
        g_assert_true (recre_pile_parse (&tableau.piles[place], *part + 2));
      for (RecreValue value = 1; **part == 'h' && value <= recre_card_id_get_value (first); value++)
        recre_pile_append (&tableau.piles[place],
                           recre_card_id (value, recre_card_id_get_suit (first)));
    }
  tableau.face_down = recre_pile_to_set (&tableau.piles[RECRE_TABLEAU_STOCK]);
  return tableau;
}

static RecreTableauMove
parse (const RecreTableau *tableau, const char *text)
{
  RecreTableauMove move;

  g_assert_true (recre_tableau_parse_move (tableau, text, &move));
  return move;
}

static void
play (RecreTableau *tableau, const char *text)
{
  recre_test_tableau_play (tableau, parse (tableau, text));
}

static void
assert_pile (const RecreTableau *tableau, RecreTableauPlace place, const char *expected)
{
  g_autofree char *text = recre_pile_to_string (&tableau->piles[place]);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_numbered_deals (void)
{
  RecrePile deck_1 = recre_tableau_shuffle (1), deck_617 = recre_tableau_shuffle (617);
  RecrePile last_deck = recre_tableau_shuffle (RECRE_TABLEAU_LAST_DEAL);
  g_autofree char *order_1 = recre_pile_to_string (&deck_1);
  g_autofree char *order_617 = recre_pile_to_string (&deck_617);
  RecreTableau freecell = recre_tableau_deal (FREECELL, &deck_1);
  RecreTableau klondike = recre_tableau_deal (DRAW_ONE, &deck_1);

  g_assert_true (g_str_has_prefix (order_1, "JD2D9HJC5D7H7C5H"));
  g_assert_true (g_str_has_prefix (order_617, "7DAD5C3S5S8C2DAH"));
  g_assert_cmpuint (recre_pile_to_set (&last_deck), ==, RECRE_ALL_CARDS);
  assert_pile (&freecell, 0, "JDKD2S4C3S6D6S");
  assert_pile (&klondike, 0, "JD");
  assert_pile (&klondike, 1, "2D5H");
  for (guint column = 0; column < 7; column++)
    g_assert_cmpuint (
        recre_card_set_count (recre_pile_to_set (&klondike.piles[column]) & klondike.face_down), ==,
        column);

  play (&klondike, "t");
  g_assert_cmpuint (klondike.piles[RECRE_TABLEAU_WASTE].cards[0], ==, deck_1.cards[28]);
}

static void
test_refusals (void)
{
  static const struct
  {
    RecreTableauRules rules;
    const char *position, *move;
    RecreTableauError code;
  } cases[] = {
    { FREECELL, "1=7H 2=8D", "7H:2", RECRE_TABLEAU_ERROR_COLUMN_ORDER },
    { FREECELL, "1=7H 2=9S", "7H:2", RECRE_TABLEAU_ERROR_COLUMN_ORDER },
    { FREECELL, "1=KH 2=AS", "KH:2", RECRE_TABLEAU_ERROR_COLUMN_ORDER },
    { FREECELL, "1=7H6D 2=8S", "7H:2", RECRE_TABLEAU_ERROR_NOT_A_RUN },
    { FREECELL, "1=7H6S", "7H:c", RECRE_TABLEAU_ERROR_ONE_CARD },
    { FREECELL, "1=2HAS h=AH", "2H:f", RECRE_TABLEAU_ERROR_ONE_CARD },
    { FREECELL, "1=3H h=AH", "3H:f", RECRE_TABLEAU_ERROR_FOUNDATION_ORDER },
    { FREECELL, "1=3S h=2H", "2H:1", RECRE_TABLEAU_ERROR_STAYS_HOME },
    { FREECELL, "1=3S c=KH", "3S:c1", RECRE_TABLEAU_ERROR_CELL_TAKEN },
    { FREECELL, "1=3S c=KH c=KS c=KD c=KC", "3S:c", RECRE_TABLEAU_ERROR_CELL_TAKEN },
    { FREECELL, "1=3S", "3S:1", RECRE_TABLEAU_ERROR_NO_PLACE },
    { DRAW_ONE, "1=QS", "QS:2", RECRE_TABLEAU_ERROR_NOT_A_KING },
    { DRAW_ONE, "1=QS", "t", RECRE_TABLEAU_ERROR_NOTHING_TO_TURN },
    { DRAW_ONE, "s=AS", "AS:f", RECRE_TABLEAU_ERROR_FACE_DOWN },
    { DRAW_THREE, "w=AS5D", "AS:f", RECRE_TABLEAU_ERROR_COVERED },
    { DRAW_THREE, "1=3S h=3H", "2H:1", RECRE_TABLEAU_ERROR_COVERED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RecreTableau tableau = lay_out (cases[i].rules, cases[i].position);
      g_autoptr (GError) error = NULL;

      g_assert_false (recre_tableau_check (&tableau, parse (&tableau, cases[i].move), &error));
      g_assert_error (error, RECRE_TABLEAU_ERROR, (int) cases[i].code);
    }
}

/* With one free cell and one empty column, four cards go on a card and two on the empty column. */
static void
test_longest_run (void)
{
  RecreTableau tableau =
      lay_out (FREECELL, "1=9H8S7H6S5H 2=TS 3=9D 4=KH 5=KS 6=KD 7=KC c=2H c=2S c=2D");
  g_autoptr (GError) error = NULL;

  g_assert_false (recre_tableau_check (&tableau, parse (&tableau, "9H:2"), &error));
  g_assert_error (error, RECRE_TABLEAU_ERROR, RECRE_TABLEAU_ERROR_RUN_TOO_LONG);
  g_assert_nonnull (strstr (error->message, "only 4 cards"));
  g_assert_false (recre_tableau_check (&tableau, parse (&tableau, "7H:8"), NULL));
  g_assert_true (recre_tableau_check (&tableau, parse (&tableau, "6S:8"), NULL));
  play (&tableau, "8S:3");
  assert_pile (&tableau, 2, "9D8S7H6S5H");
}

static void
test_stock (void)
{
  RecreTableau tableau = lay_out (DRAW_THREE, "s=5H4H3HAS2H 1=3C h=2D");

  play (&tableau, "t");
  assert_pile (&tableau, RECRE_TABLEAU_WASTE, "2HAS3H");
  play (&tableau, "t");
  assert_pile (&tableau, RECRE_TABLEAU_WASTE, "2HAS3H4H5H");
  g_assert_cmpuint (tableau.face_down, ==, 0);
  play (&tableau, "t");
  assert_pile (&tableau, RECRE_TABLEAU_STOCK, "5H4H3HAS2H");
  g_assert_cmpuint (recre_card_set_count (tableau.face_down), ==, 5);
  play (&tableau, "2D:1");
  assert_pile (&tableau, 0, "3C2D");
}

/* The words are the same wherever the card lies, and whether or not it would fit. */
static void
test_refusals_keep_secrets (void)
{
  RecreTableau tableau = recre_tableau_deal_number (DRAW_THREE, 1);

  for (RecreCardSet hidden = tableau.face_down; hidden != 0;)
    {
      RecreCardId id = recre_card_set_pop (&hidden);

      for (guint to = 0; to < RECRE_TABLEAU_N_PLACES; to++)
        {
          g_autoptr (GError) error = NULL;

          g_assert_false (recre_tableau_check (&tableau, (RecreTableauMove){ id, to }, &error));
          g_assert_cmpstr (error->message, ==, "That card is still face down");
        }
    }
}

static guint
count_legal_moves (const RecreTableau *tableau)
{
  RecreTableauPlace cell = recre_tableau_find_empty (tableau, RECRE_TABLEAU_CELL);
  guint count = recre_tableau_check (tableau, RECRE_TABLEAU_TURN, NULL);

  for (RecreCardId id = 0; id < RECRE_N_CARDS; id++)
    for (guint to = 0; to < RECRE_TABLEAU_N_PLACES; to++)
      if (recre_tableau_place_get_kind (to) != RECRE_TABLEAU_CELL
          || (to == cell && recre_tableau_locate (tableau, id, NULL) < RECRE_TABLEAU_CELL))
        count += recre_tableau_check (tableau, (RecreTableauMove){ id, to }, NULL);
  return count;
}

static void
test_listed_moves (gconstpointer rules)
{
  for (guint number = 1; number <= 10; number++)
    {
      RecreTableau tableau = recre_tableau_deal_number (GPOINTER_TO_UINT (rules), number);
      RecreRandom random = recre_random_seeded (number);

      for (guint i = 0; i < 60 && recre_test_tableau_play_any (&tableau, &random); i++)
        {
          RecreTableauMove moves[RECRE_TABLEAU_MAX_MOVES];

          g_assert_cmpuint (recre_tableau_list_moves (&tableau, moves), ==,
                            count_legal_moves (&tableau));
        }
    }
}

static void
test_notation (void)
{
  static const char *const good[] = { "7H:3", "7H:8", "7H:f", "7H:c", "7H:c4" };
  static const char *const bad[] = { "",     "7H",    "7H:",   "7H:0",  "7H:9", "7H:11",
                                     "7h:1", "7H:c0", "7H:c5", "7H:ff", "t",    "7H 1" };
  RecreTableau freecell = lay_out (FREECELL, "1=7H c=KS"), klondike = lay_out (DRAW_ONE, "1=7H");
  RecreTableauMove move;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_autofree char *text = recre_tableau_format_move (&freecell, parse (&freecell, good[i]));

      g_assert_cmpstr (text, ==, good[i]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (recre_tableau_parse_move (&freecell, bad[i], &move));
  g_assert_cmpuint (parse (&freecell, "7H:c").to, ==, RECRE_TABLEAU_CELL + 1);
  g_assert_false (recre_tableau_parse_move (&klondike, "7H:c", &move));
  g_assert_false (recre_tableau_parse_move (&klondike, "7H:8", &move));
}

typedef struct
{
  RecreTableauRules rules;
  const char *position;
  const char *move; /* NULL for none */
  const char *card;
} Choice;

static void
assert_choice (const Choice *choice, const RecreTableau *tableau, const RecreTableauMove *move)
{
  g_autofree char *text = move != NULL ? recre_tableau_format_move (tableau, *move) : NULL;

  g_assert_cmpstr (text, ==, choice->move);
}

static void
test_best_move (void)
{
  static const Choice choices[] = {
    { FREECELL, "1=2H 2=3S h=AH", "2H:f", "2H" },
    { FREECELL, "1=8S 2=KD7H 3=8C", "7H:3", "7H" },
    { FREECELL, "1=8S 2=KD 3=8C7H", "7H:1", "7H" },
    { FREECELL, "1=KD7H", "7H:c", "7H" },
    { FREECELL, "1=KD c=7H", "7H:2", "7H" },
    { FREECELL, "1=KD7H6S", "7H:2", "7H" },
    { FREECELL, "1=7H6S", NULL, "7H" },
    { DRAW_ONE, "1=2D w=KS", "KS:2", "KS" },
    { DRAW_ONE, "1=KS", NULL, "KS" },
    { DRAW_ONE, "1=3S h=2H", "2H:1", "2H" },
    { DRAW_ONE, "s=AS", "t", "AS" },
  };

  for (const Choice *choice = choices; choice < choices + G_N_ELEMENTS (choices); choice++)
    {
      RecreTableau tableau = lay_out (choice->rules, choice->position);
      g_autoptr (GError) error = NULL;
      RecreTableauMove move;
      gboolean found = recre_tableau_find_best_move (&tableau, card (choice->card), &move, &error);

      assert_choice (choice, &tableau, found ? &move : NULL);
      g_assert_true (found == (error == NULL));
    }
}

static void
test_safe_move (void)
{
  static const Choice choices[] = {
    { FREECELL, "1=2H 2=AS h=AH", "AS:f" },
    { FREECELL, "c=2H h=AH", "2H:f" },
    { FREECELL, "1=3H h=2H h=AS", NULL },
    { FREECELL, "1=5H h=4H h=3S h=3C h=2D", "5H:f" },
    { FREECELL, "1=5H h=4H h=4S h=4C", "5H:f" },
    { DRAW_ONE, "1=5H h=4H h=4S h=4C", NULL },
    { DRAW_ONE, "w=AS", "AS:f" },
    { DRAW_ONE, "s=AS", NULL },
    { DRAW_THREE, "w=AS", NULL },
  };

  for (const Choice *choice = choices; choice < choices + G_N_ELEMENTS (choices); choice++)
    {
      RecreTableau tableau = lay_out (choice->rules, choice->position);
      RecreTableauMove move;

      assert_choice (choice, &tableau,
                     recre_tableau_find_safe_move (&tableau, &move) ? &move : NULL);
    }
}

static gboolean
finishes (RecreTableau tableau)
{
  g_autoptr (GArray) moves = recre_tableau_list_finish (&tableau);

  for (guint i = 0; moves != NULL && i < moves->len; i++)
    recre_test_tableau_play (&tableau, g_array_index (moves, RecreTableauMove, i));
  g_assert_true (moves == NULL || recre_tableau_is_won (&tableau));
  return moves != NULL;
}

static void
test_finish (void)
{
  RecreTableau hiding = lay_out (DRAW_ONE, "h=KS h=KD h=KC h=JH 1=KHQH");

  g_assert_true (finishes (lay_out (FREECELL, "h=KS h=KD h=KC h=TH 1=KHJH c=QH")));
  g_assert_false (finishes (lay_out (FREECELL, "h=KS h=KD h=KC h=TH 1=JHKH c=QH")));
  g_assert_true (finishes (lay_out (DRAW_ONE, "h=KS h=KD h=KC h=TH w=JHQHKH")));
  g_assert_false (finishes (lay_out (DRAW_THREE, "h=KS h=KD h=KC h=TH w=JHQHKH")));
  g_assert_true (finishes (hiding));
  hiding.face_down = RECRE_CARD_BIT (card ("KH"));
  g_assert_false (finishes (hiding));
}

/* In deal 1, the three of diamonds and the two of clubs lie on two aces. */
static void
test_undo (void)
{
  g_autoptr (RecreRecord) record = recre_patience_new_record (FREECELL, 1);
  g_autoptr (RecrePatience) game = recre_patience_new (record, NULL);
  RecreTableauMove move;
  guint n_moves;

  g_assert_cmpuint (recre_patience_get_number (game), ==, 1);
  g_assert_false (recre_patience_find_undo (game, TRUE, &n_moves));
  g_assert_true (recre_game_play (RECRE_GAME (game), "3D:c", NULL));
  g_assert_true (recre_game_play (RECRE_GAME (game), "2C:c4", NULL));
  while (recre_patience_find_safe_move (game, &move))
    g_assert_true (recre_patience_play (game, move, NULL));
  assert_pile (recre_patience_get_tableau (game), recre_tableau_move_home (card ("AC")).to, "AC2C");

  g_autoptr (GArray) positions = recre_patience_list_positions (game);

  g_assert_cmpuint (positions->len, ==, 6);
  g_assert_true (recre_patience_find_undo (game, FALSE, &n_moves));
  g_assert_cmpuint (n_moves, ==, 4);
  g_assert_true (recre_patience_find_undo (game, TRUE, &n_moves));
  g_assert_cmpuint (n_moves, ==, 1);
  recre_game_rewind (RECRE_GAME (game), n_moves);
  g_assert_true (recre_tableau_equal (recre_patience_get_tableau (game),
                                      &g_array_index (positions, RecreTableau, n_moves)));
}

static void
test_bad_records (void)
{
  g_autoptr (RecreRecord) bad_draw = recre_patience_new_record (DRAW_THREE, 1);
  g_autoptr (RecreRecord) short_deal = recre_record_copy (bad_draw);

  recre_record_set_number (bad_draw, "draw", 2);
  g_assert_null (recre_patience_new (bad_draw, NULL));
  short_deal->deal[(RECRE_N_CARDS - 1) * RECRE_CARD_CODE_LENGTH] = '\0';
  g_assert_null (recre_patience_new (short_deal, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/patience/numbered-deals", test_numbered_deals);
  g_test_add_func ("/patience/refusals", test_refusals);
  g_test_add_func ("/patience/longest-run", test_longest_run);
  g_test_add_func ("/patience/stock", test_stock);
  g_test_add_func ("/patience/refusals-keep-secrets", test_refusals_keep_secrets);
  g_test_add_func ("/patience/notation", test_notation);
  g_test_add_func ("/patience/best-move", test_best_move);
  g_test_add_func ("/patience/safe-move", test_safe_move);
  g_test_add_func ("/patience/finish", test_finish);
  g_test_add_func ("/patience/undo", test_undo);
  g_test_add_func ("/patience/bad-records", test_bad_records);
  recre_test_add_for_all_rules ("listed-moves", test_listed_moves);
  return g_test_run ();
}
