/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/recre-table.h"

static RecreTable *
new_table (RecrePack pack)
{
  RecrePile deck = recre_pile_new_pack (pack);
  g_autoptr (RecreRecord) record = recre_table_new_record (&deck);

  return recre_table_new (record, NULL);
}

static void
play (RecreTable *table, const char *move)
{
  g_autoptr (GError) error = NULL;

  recre_game_play (RECRE_GAME (table), move, &error);
  g_assert_no_error (error);
}

static RecreCardSet
hand (RecreTable *table, guint seat)
{
  return recre_pile_to_set (recre_table_get_hand (table, seat));
}

static void
test_impossible_deal (void)
{
  g_autoptr (RecreTable) table = new_table (RECRE_PACK_32);
  g_autoptr (GError) error = NULL;

  g_assert_false (recre_table_deal_face_down (table, 3, 11, &error));
  g_assert_nonnull (error);
  g_assert_cmpuint (recre_table_get_deck (table)->length, ==, 32);
  g_assert_cmpuint (recre_table_get_n_players (table), ==, 0);
  g_assert_cmpuint (recre_game_get_n_moves (RECRE_GAME (table)), ==, 0);
}

static void
test_secret_hands (void)
{
  g_autoptr (RecreTable) table = new_table (RECRE_PACK_52);

  g_assert_true (recre_table_deal_face_down (table, 3, 4, NULL));
  play (table, "draw-down 3");
  g_assert_cmpuint (recre_table_get_hand (table, 3)->length, ==, 5);
  g_assert_cmpuint (recre_table_get_face_up (table), ==, 0);

  play (table, "peek 1");
  g_assert_cmpuint (recre_table_get_face_up (table), ==, hand (table, 1));
  play (table, "peek 2");
  g_assert_cmpuint (recre_table_get_face_up (table), ==, hand (table, 2));
  play (table, "draw 0");
  play (table, "hide");
  g_assert_cmpuint (recre_table_get_face_up (table), ==, hand (table, RECRE_TABLE_DRAWN));
}

static void
assert_sorted_hand_begins (RecrePack pack, RecreValue value)
{
  g_autoptr (RecreTable) table = new_table (pack);

  g_assert_true (recre_table_deal (table, 1, pack, NULL));
  g_assert_true (recre_game_play (RECRE_GAME (table), "sort-value 1", NULL));
  g_assert_cmpint (recre_card_id_get_value (recre_table_get_hand (table, 1)->cards[0]), ==, value);
}

static void
test_sort (void)
{
  assert_sorted_hand_begins (RECRE_PACK_52, RECRE_VALUE_ACE);
  assert_sorted_hand_begins (RECRE_PACK_32, 7);
}

static void
assert_whole (RecreTable *table, RecrePack pack)
{
  RecrePile all = recre_pile_new_pack (pack);
  RecreCardSet seen = recre_pile_to_set (recre_table_get_deck (table))
                      | recre_pile_to_set (recre_table_get_played (table));
  guint count = recre_table_get_deck (table)->length + recre_table_get_played (table)->length;

  for (guint seat = 0; seat <= RECRE_TABLE_MAX_PLAYERS; seat++)
    {
      seen |= hand (table, seat);
      count += recre_table_get_hand (table, seat)->length;
    }
  g_assert_cmpuint (seen, ==, recre_pile_to_set (&all));
  g_assert_cmpuint (count, ==, pack);
}

static void
test_no_card_lost (gconstpointer data)
{
  RecrePack pack = GPOINTER_TO_INT (data);
  g_autoptr (RecreTable) table = new_table (pack);
  RecreGame *game = RECRE_GAME (table);
  RecreRandom random = recre_random_seeded (pack);

  for (guint i = 0; i < 1000; i++)
    {
      g_autofree char *move = recre_game_pick_move (game, &random);
      RecrePile deck = *recre_table_get_deck (table);
      RecreCardSet face_up = recre_table_get_face_up (table);

      play (table, move);
      assert_whole (table, pack);
      if (i % 10 != 0)
        continue;

      recre_game_rewind (game, recre_game_get_n_moves (game) - 1);
      g_assert_cmpmem (recre_table_get_deck (table)->cards, recre_table_get_deck (table)->length,
                       deck.cards, deck.length);
      g_assert_cmpuint (recre_table_get_face_up (table), ==, face_up);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/impossible-deal", test_impossible_deal);
  g_test_add_func ("/table/secret-hands", test_secret_hands);
  g_test_add_func ("/table/sort", test_sort);
  g_test_add_data_func ("/table/no-card-lost/52", GINT_TO_POINTER (RECRE_PACK_52),
                        test_no_card_lost);
  g_test_add_data_func ("/table/no-card-lost/32", GINT_TO_POINTER (RECRE_PACK_32),
                        test_no_card_lost);
  return g_test_run ();
}
