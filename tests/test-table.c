/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/recre-catalog.h"
#include "games/table/recre-table-seats.h"
#include "games/table/recre-table-text.h"
#include "recre-test-home.h"

#include <string.h>

static RecreTable *
new_table (const char *cards)
{
  RecrePile deck;

  g_assert_true (recre_pile_parse (&deck, cards));

  g_autoptr (RecreRecord) record = recre_table_new_record (&deck);

  return recre_table_new (record, NULL);
}

/* @moves are parted by semicolons. */
static void
play (RecreTable *table, const char *moves)
{
  g_auto (GStrv) list = g_strsplit (moves, "; ", -1);

  for (GStrv move = list; *move != NULL; move++)
    {
      g_autoptr (GError) error = NULL;

      recre_game_play (RECRE_GAME (table), *move, &error);
      g_assert_no_error (error);
    }
}

static RecreCardSet
cards_at (RecreTable *table, RecreTablePlace place)
{
  return recre_pile_to_set (recre_table_get_pile (table, place));
}

static void
assert_pile (RecreTable *table, RecreTablePlace place, const char *expected)
{
  g_autofree char *cards = recre_pile_to_string (recre_table_get_pile (table, place));

  g_assert_cmpstr (cards, ==, expected);
}

static void
test_older_moves (void)
{
  g_autoptr (RecreTable) table = new_table ("AH2H3H4H5H6H7H8H");

  play (table, "cut 1; deal-down 2 2; draw-down 2; peek 1");
  g_assert_cmpuint (recre_table_get_face_up (table), ==, cards_at (table, 1));
  play (table, "peek 2");
  g_assert_cmpuint (recre_table_get_face_up (table), ==, cards_at (table, 2));
  play (table, "draw 0; hide");
  g_assert_cmpuint (recre_table_get_face_up (table), ==, cards_at (table, RECRE_TABLE_DRAWN));
  play (table, "play 5H; turn 5H; turn-hand 1; sort-suit 2; gather");
  assert_pile (table, RECRE_TABLE_DECK, "8HAH5H7H2H4H3H6H");
}

static void
test_refusals_change_nothing (void)
{
  static const char *const moves[] = {
    "",
    "deal 3 2",
    "deal 13 1",
    "deal-all 0",
    "deal-all 13",
    "put AH 1 0",
    "put AH 2 2",
    "put KS 2 0",
    "put AH 13 0",
    "put AH tricks-0 0",
    "put AH 2",
    "put AH 2 0 0",
    "slide AH 1",
    "slide AH 0",
    "slide KS 0",
    "sweep 1 1",
    "sweep played 1",
    "refill ",
    "mix 1 AH",
    "shuffle 3H",
    "score ",
    "score 1,,2",
    "score 100000",
    "strike 0",
    "gather-down",
    "play 3H",
    "score 1,2,3,4,5,6,7,8,9,10,11,12,13",
  };
  g_autoptr (RecreTable) table = new_table ("AH2H3H4H");

  play (table, "deal 2 1");
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (recre_game_play (RECRE_GAME (table), moves[i], &error));
      g_assert_nonnull (error);
      assert_pile (table, 1, "AH");
      assert_pile (table, RECRE_TABLE_DECK, "3H4H");
    }
}

static void
test_tricks_and_refill (void)
{
  g_autoptr (RecreTable) table = new_table ("AH2H3H4H5H6H7H");

  play (table, "deal-all 2; slide 7H 0; put 2H 1 1");
  assert_pile (table, 1, "7H2HAH3H5H");
  play (table, "play 7H; play 4H; sweep-down played tricks-2");
  assert_pile (table, recre_table_place_of_tricks (2), "7H4H");
  g_assert_cmpuint (recre_table_count_tricks (table, 2), ==, 1);

  play (table, "play AH; sweep played discards; play 3H; play 6H");
  g_assert_false (recre_game_play (RECRE_GAME (table), "refill AH3H6H", NULL));
  play (table, "refill 3HAH; put 5H deck 0; sweep tricks-2 2");
  assert_pile (table, RECRE_TABLE_DECK, "5H3HAH");
  assert_pile (table, RECRE_TABLE_PLAYED, "6H");
  g_assert_cmpuint (recre_table_get_face_up (table) & cards_at (table, RECRE_TABLE_DECK), ==, 0);
  g_assert_cmpuint (recre_table_count_tricks (table, 2), ==, 0);
}

static void
test_the_pad_outlasts_a_deal (void)
{
  g_autoptr (RecreTable) table = new_table ("AH2H");

  play (table, "score 10,-3; deal 2 1; score 7; gather; score 1,1,5; strike 1");
  g_assert_cmpint (recre_table_get_total (table, 1), ==, 11);
  g_assert_cmpint (recre_table_get_total (table, 2), ==, -2);
  g_assert_cmpint (recre_table_get_total (table, 3), ==, 5);
  recre_game_rewind (RECRE_GAME (table), 1);
  g_assert_cmpint (recre_table_get_total (table, 1), ==, 10);
}

static RecreTable *
new_pack (RecrePack pack)
{
  RecrePile deck = recre_pile_new_pack (pack);
  g_autofree char *cards = recre_pile_to_string (&deck);

  return new_table (cards);
}

static void
assert_sorted_hand_begins (RecrePack pack, RecreValue value)
{
  g_autoptr (RecreTable) table = new_pack (pack);

  play (table, "deal-all 1; sort-value 1");
  g_assert_cmpint (recre_card_id_get_value (recre_table_get_pile (table, 1)->cards[0]), ==, value);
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
  RecreCardSet seen = 0;
  guint count = 0;

  for (RecreTablePlace place = 0; place < RECRE_TABLE_N_PLACES; place++)
    {
      seen |= cards_at (table, place);
      count += recre_table_get_pile (table, place)->length;
    }
  g_assert_cmpuint (seen, ==, recre_pile_to_set (&all));
  g_assert_cmpuint (count, ==, pack);
}

static void
test_no_card_lost (gconstpointer data)
{
  RecrePack pack = GPOINTER_TO_INT (data);
  g_autoptr (RecreTable) table = new_pack (pack);
  RecreGame *game = RECRE_GAME (table);
  RecreRandom random = recre_random_seeded (pack);

  for (guint i = 0; i < 1000; i++)
    {
      g_autofree char *move = recre_game_pick_move (game, &random);
      g_autofree char *deck = recre_pile_to_string (recre_table_get_pile (table, RECRE_TABLE_DECK));
      RecreCardSet face_up = recre_table_get_face_up (table);

      play (table, move);
      assert_whole (table, pack);
      if (i % 50 != 0)
        continue;

      recre_game_rewind (game, recre_game_get_n_moves (game) - 1);
      assert_pile (table, RECRE_TABLE_DECK, deck);
      g_assert_cmpuint (recre_table_get_face_up (table), ==, face_up);
    }
}

static RecreTableSession *
launch (guint n_seats)
{
  static const char *const guests[] = { "Léa", " Tom\n", NULL };
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  RecreSession *session = recre_catalog_new_session (RECRE_TABLE_ID, context);

  *recre_context_get_random (context) = recre_random_seeded (1);
  g_settings_set_boolean (recre_session_get_settings (session), RECRE_TABLE_KEY_SECRET, TRUE);
  recre_table_seats_choose (session, n_seats, NULL, guests);
  g_assert_true (recre_session_open (session, &(RecreRequest){ 0 }, NULL));
  return RECRE_TABLE_SESSION (session);
}

static void
make (RecreTableSession *session, RecreTableMove move)
{
  g_assert_true (recre_table_session_play (session, move, NULL));
}

/* Neither the screen nor its reader is given a card of any hand but the viewer's. */
static void
assert_secret (RecreTableSession *session)
{
  RecreTable *table = recre_table_session_get_table (session);
  const GPtrArray *moves = recre_game_get_record (RECRE_GAME (table))->moves;
  RecreTableMove move;

  g_assert_true (recre_table_move_parse (&move, moves->pdata[moves->len - 1]));

  g_autofree char *state = recre_table_describe_state (session);
  g_autofree char *said = recre_table_describe_move (session, &move);

  for (RecreCardId card = 0; card < RECRE_N_CARDS; card++)
    {
      RecreTablePlace place = recre_table_find_card (table, card);
      gboolean is_own = place == recre_table_session_get_viewer (session);
      g_autofree char *name = recre_card_id_dup_name (card);

      if (!recre_table_place_is_hand (place))
        continue;
      g_assert_cmpint ((recre_table_session_get_seen (session) >> card) & 1, ==, is_own);
      g_assert_cmpint (strstr (state, name) != NULL, ==, is_own);
      g_assert_true (is_own || strstr (said, name) == NULL);
    }
}

static void
test_no_step_back_shows_a_hand (void)
{
  g_autoptr (RecreTableSession) session = launch (2);
  RecreTable *table = recre_table_session_get_table (session);
  g_autoptr (GError) error = NULL;

  make (session, (RecreTableMove){ RECRE_TABLE_DEAL, { 2, 3 } });
  play (table, "peek 2"); /* as an older table may have been left */
  assert_secret (session);

  RecreCardId own = recre_table_get_pile (table, 1)->cards[0];

  g_assert_true (recre_table_session_use_card (session, own, NULL));
  g_assert_cmpuint (recre_table_session_get_seen (session), ==, cards_at (table, 1));
  recre_table_session_use_card (session, recre_table_get_pile (table, 2)->cards[0], &error);
  g_assert_error (error, RECRE_TABLE_ERROR, RECRE_TABLE_ERROR_SECRET);

  g_assert_true (recre_table_session_turn_card (session, own, NULL));
  g_assert_cmpuint (cards_at (table, RECRE_TABLE_PLAYED), ==, RECRE_CARD_BIT (own));
  g_assert_cmpuint (recre_table_session_get_seen (session), ==, cards_at (table, 1));
  make (session, (RecreTableMove){ RECRE_TABLE_DRAW, { 2 } });
  assert_secret (session);

  make (session, (RecreTableMove){ RECRE_TABLE_GATHER });
  for (guint i = 0; i < 4; i++)
    {
      recre_session_undo (RECRE_SESSION (session));
      g_assert_cmpuint (recre_table_session_get_seen (session), ==, 0);
    }
}

static void
test_seats (void)
{
  g_autoptr (RecreTableSession) session = launch (3);
  RecreSession *base = RECRE_SESSION (session);
  RecreRoster *roster = recre_context_get_roster (recre_session_get_context (base));

  make (session, (RecreTableMove){ RECRE_TABLE_DEAL, { 3, 1 } });
  g_assert_true (recre_roster_add (roster, "Zoé, Yann", NULL, NULL));

  const GPtrArray *players = recre_roster_list (roster);
  const RecreProfile *zoe = players->pdata[players->len - 1];

  recre_table_seats_choose (base, 2, (const char *[]){ "", zoe->id, NULL },
                            (const char *[]){ " Tom\n", "", NULL });
  g_assert_cmpuint (recre_table_seats_get_face (base, 2), ==, zoe->face);

  g_autofree char *state = recre_table_describe_state (session);

  g_assert_cmpstr (state, ==, "Deck, 49 cards\nTom, 1 card\nZoé, 1 card\nPlayer 3, 1 card");
  make (session, (RecreTableMove){ RECRE_TABLE_GATHER });
  g_assert_cmpuint (recre_table_seats_count (base), ==, 2);
}

/* A pair is of one value and one colour. */
static void
lay_down_pairs (RecreTableSession *session, guint seat)
{
  RecreTable *table = recre_table_session_get_table (session);

  recre_table_session_set_viewer (session, seat);
  for (RecreCardId card = 0; card < RECRE_N_CARDS / 2; card++)
    {
      RecreCardId twin = card + RECRE_N_CARDS / 2;

      if (recre_table_find_card (table, card) != seat
          || recre_table_find_card (table, twin) != seat)
        continue;
      g_assert_true (recre_table_session_use_card (session, card, NULL));
      g_assert_true (recre_table_session_use_card (session, twin, NULL));
      assert_secret (session);
      g_assert_true (
          recre_table_session_use_place (session, recre_table_place_of_tricks (seat), NULL));
    }
  if (recre_table_get_pile (table, seat)->length > 1)
    make (session, (RecreTableMove){ RECRE_TABLE_MIX, { seat } });
}

/* It is @seat again when nobody else has a card. */
static guint
find_next_holder (RecreTable *table, guint seat)
{
  do
    seat = seat % recre_table_get_n_players (table) + 1;
  while (cards_at (table, seat) == 0);
  return seat;
}

static void
test_pouilleux (void)
{
  g_autoptr (RecreTableSession) session = launch (4);
  RecreTable *table = recre_table_session_get_table (session);
  guint seat, neighbour, n_pairs = 0;

  g_assert_true (recre_table_session_put (session,
                                          recre_card_id (RECRE_VALUE_VALET, RECRE_SUIT_TREFLE),
                                          RECRE_TABLE_DISCARDS, 0, NULL));
  make (session, (RecreTableMove){ RECRE_TABLE_SHUFFLE });
  make (session, (RecreTableMove){ RECRE_TABLE_DEAL_ALL, { 4 } });
  g_assert_cmpuint (recre_table_get_pile (table, 3)->length, ==, 13);
  g_assert_cmpuint (recre_table_get_pile (table, 4)->length, ==, 12);
  for (seat = 1; seat <= 4; seat++)
    lay_down_pairs (session, seat);

  for (seat = find_next_holder (table, 4); (neighbour = find_next_holder (table, seat)) != seat;
       seat = find_next_holder (table, seat))
    {
      recre_table_session_set_viewer (session, seat);
      g_assert_true (recre_table_session_put (
          session, recre_table_get_pile (table, neighbour)->cards[0], seat, 0, NULL));
      assert_secret (session);
      lay_down_pairs (session, seat);
    }

  assert_pile (table, seat, "JS");
  for (guint other = 1; other <= 4; other++)
    n_pairs += recre_table_count_tricks (table, other);
  g_assert_cmpuint (n_pairs, ==, 25);

  g_autoptr (RecreTableSession) later = launch (4);

  assert_pile (recre_table_session_get_table (later), seat, "JS");
  g_assert_cmpuint (recre_table_session_get_seen (later), ==,
                    cards_at (table, RECRE_TABLE_DISCARDS));
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  recre_test_home_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/older-moves", test_older_moves);
  g_test_add_func ("/table/refusals-change-nothing", test_refusals_change_nothing);
  g_test_add_func ("/table/tricks-and-refill", test_tricks_and_refill);
  g_test_add_func ("/table/the-pad-outlasts-a-deal", test_the_pad_outlasts_a_deal);
  g_test_add_func ("/table/sort", test_sort);
  g_test_add_data_func ("/table/no-card-lost/52", GINT_TO_POINTER (RECRE_PACK_52),
                        test_no_card_lost);
  g_test_add_data_func ("/table/no-card-lost/32", GINT_TO_POINTER (RECRE_PACK_32),
                        test_no_card_lost);
  recre_test_home_add ("/table/no-step-back-shows-a-hand", test_no_step_back_shows_a_hand);
  recre_test_home_add ("/table/seats", test_seats);
  recre_test_home_add ("/table/pouilleux", test_pouilleux);
  return recre_test_home_run ();
}
