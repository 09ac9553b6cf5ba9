/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every game owes to the rest of the program, checked over the whole catalog. */

#include "games/recre-catalog.h"
#include "recre-test-languages.h"
#include "recre-test-position.h"

#define N_GAMES 20
#define MOST_MOVES 300
#define MOVES_BETWEEN_RELOADS 25

static RecreGame *
new_game (const RecreCatalogEntry *entry, RecreRandom *random)
{
  g_autoptr (GError) error = NULL;
  RecreGame *game = entry->new_default (FRENCH, random, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (recre_game_get_record (game)->game, ==, entry->id);
  return game;
}

/* A patience may come to a dead end without being over. */
static gboolean
can_move (RecreGame *game)
{
  RecreRandom random = recre_random_seeded (0);
  g_autofree char *move = recre_game_is_over (game) ? NULL : recre_game_pick_move (game, &random);

  return move != NULL;
}

static void
play_some_move (RecreGame *game, RecreRandom *random)
{
  g_autofree char *move = recre_game_pick_move (game, random);
  g_autoptr (GError) error = NULL;

  recre_game_play (game, move, &error);
  g_assert_no_error (error);
}

static void
count_change (guint *count)
{
  (*count)++;
}

static RecreGame *
load (const RecreRecord *record)
{
  g_autoptr (GError) error = NULL;
  RecreGame *game = recre_catalog_load (record, &error);

  g_assert_no_error (error);
  return game;
}

static void
assert_position (RecreGame *game, const char *expected)
{
  g_autofree char *position = recre_test_dup_position (game);

  g_assert_cmpstr (position, ==, expected);
}

static void
assert_refuses_nonsense (RecreGame *game, RecreRandom *random)
{
  static const char *const nonsense[] = { "",        " ",    "?",         "play",
                                          "play ZZ", "\xff", "deal -1 x", "%s%n" };
  const char *move = nonsense[recre_random_below (random, G_N_ELEMENTS (nonsense))];
  g_autoptr (GError) error = NULL;

  g_assert_false (recre_game_play (game, move, &error));
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

/* A reloaded twin follows the game move by move, which brings out what a position hides, such as
 * the order of a stock. It is spared the refused moves: had one changed anything, they would part.
 */
static void
play_with_twin (RecreGame *game, RecreRandom *random)
{
  const RecreRecord *record = recre_game_get_record (game);
  g_autoptr (RecreGame) twin = load (record);

  for (guint i = 0; i < MOVES_BETWEEN_RELOADS && can_move (game); i++)
    {
      assert_refuses_nonsense (game, random);
      play_some_move (game, random);
      g_assert_true (recre_game_play (twin, record->moves->pdata[record->moves->len - 1], NULL));

      g_autofree char *position = recre_test_dup_position (game);

      assert_position (twin, position);
    }
}

static void
test_play_and_reload (gconstpointer entry)
{
  for (guint seed = 0; seed < N_GAMES; seed++)
    {
      RecreRandom random = recre_random_seeded (seed);
      g_autoptr (RecreGame) game = new_game (entry, &random);
      guint n_changes = 0;

      g_signal_connect_swapped (game, "changed", G_CALLBACK (count_change), &n_changes);
      while (n_changes < MOST_MOVES && can_move (game))
        {
          play_with_twin (game, &random);
          g_assert_cmpuint (recre_game_get_n_moves (game), ==, n_changes);
        }

      g_autoptr (RecreGame) loaded = load (recre_game_get_record (game));
      g_autofree char *position = recre_test_dup_position (game);

      assert_position (loaded, position);
      if (recre_game_is_over (game))
        g_assert_false (recre_game_play (game, "a", NULL));
    }
}

/* The position before each move, and after the last. */
static GPtrArray *
play_out (RecreGame *game, RecreRandom *random)
{
  GPtrArray *positions = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (positions, recre_test_dup_position (game));
  while (positions->len <= MOST_MOVES && can_move (game))
    {
      play_some_move (game, random);
      g_ptr_array_add (positions, recre_test_dup_position (game));
    }
  return positions;
}

/* The comparisons above can fail: a reload that loses moves does not pass for a sound one. */
static void
test_broken_reload_shows (gconstpointer entry)
{
  RecreRandom random = recre_random_seeded (1);
  g_autoptr (RecreGame) game = new_game (entry, &random);
  g_autoptr (GPtrArray) positions = play_out (game, &random);
  g_autoptr (RecreRecord) record = recre_record_copy (recre_game_get_record (game));
  guint n_moves = record->moves->len / 2;

  g_ptr_array_set_size (record->moves, (int) n_moves / 2);

  g_autoptr (RecreGame) broken = load (record);
  g_autofree char *position = recre_test_dup_position (broken);

  g_assert_cmpstr (position, !=, positions->pdata[n_moves]);
}

static void
test_rewind (gconstpointer entry)
{
  RecreRandom random = recre_random_seeded (1);
  g_autoptr (RecreGame) game = new_game (entry, &random);
  g_autoptr (GPtrArray) positions = play_out (game, &random);
  g_autoptr (RecreRecord) record = recre_record_copy (recre_game_get_record (game));

  for (guint n_moves = record->moves->len; n_moves > 0;)
    {
      n_moves /= 2;
      recre_game_rewind (game, n_moves);
      assert_position (game, positions->pdata[n_moves]);
    }
  for (guint i = 0; i < record->moves->len; i++)
    {
      g_assert_true (recre_game_play (game, record->moves->pdata[i], NULL));
      assert_position (game, positions->pdata[i + 1]);
    }
}

static void
test_bad_records (gconstpointer entry)
{
  RecreRandom random = recre_random_seeded (1);
  g_autoptr (RecreGame) game = new_game (entry, &random);
  g_autoptr (RecreRecord) newer = recre_record_copy (recre_game_get_record (game));
  g_autoptr (RecreRecord) bad_move = recre_record_copy (newer);
  g_autoptr (RecreRecord) bad_deal = recre_record_copy (newer);
  g_autoptr (GError) error = NULL;

  newer->rules_version++;
  g_assert_null (recre_catalog_load (newer, &error));
  g_assert_error (error, RECRE_GAME_ERROR, RECRE_GAME_ERROR_NEWER_RULES);

  g_ptr_array_add (bad_move->moves, g_strdup ("?"));
  g_assert_null (recre_catalog_load (bad_move, NULL));

  bad_deal->deal[0] = '\0';
  g_assert_null (recre_catalog_load (bad_deal, NULL));
}

static void
add_test (const RecreCatalogEntry *entry, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/catalog/%s/%s", entry->id, name);

  g_test_add_data_func (path, entry, test);
}

int
main (int argc, char **argv)
{
  gsize n_entries;
  const RecreCatalogEntry *entries = recre_catalog_get_all (&n_entries);

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < n_entries; i++)
    {
      add_test (&entries[i], "play-and-reload", test_play_and_reload);
      add_test (&entries[i], "broken-reload-shows", test_broken_reload_shows);
      add_test (&entries[i], "rewind", test_rewind);
      add_test (&entries[i], "bad-records", test_bad_records);
    }
  return g_test_run ();
}
