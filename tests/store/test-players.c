/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store-bench.h"
#include "store/recre-store-players.h"

#include <string.h>

#define DAY "2026-03-14"

static RecreStore *
add_player (Bench *bench, const char *name)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autoptr (RecreProfile) profile = recre_profile_new (id, name, 1);

  recre_store_add_player (bench->store, profile);
  return recre_store_new_for_player (bench->store, id);
}

static void
rename_player (RecreStore *store, const char *name)
{
  g_autoptr (RecreProfile) profile = recre_profile_new (recre_store_get_player (store), name, 1);

  recre_store_update_player (store, profile);
}

static void
win (RecreStore *store)
{
  bench_play_new (&(Bench){ .store = store }, DAY, NULL, RECRE_OUTCOME_WON);
}

/* As "name:games", oldest player first. */
static void
assert_players (Bench *bench, const char *expected)
{
  g_autoptr (GPtrArray) players = recre_store_list_players (bench->store);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < players->len; i++)
    {
      const RecreProfile *profile = players->pdata[i];
      g_autoptr (RecreStore) store = recre_store_new_for_player (bench->store, profile->id);
      g_autoptr (GPtrArray) history = recre_store_list_history (store, &free_group, 0, 100);

      g_string_append_printf (text, "%s%s:%u", i > 0 ? " " : "", profile->name, history->len);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
carry (Bench *from, Bench *to)
{
  g_autofree char *text = bench_export (from);

  for (int time = 0; time < 2; time++)
    {
      const RecreTransferReport *report = bench_import (to, text, -1, NULL);

      g_assert_cmpuint (report->n_left_out, ==, 0);
      g_assert_null (report->warning);
      g_assert_true (time == 0 || report->players + report->games + report->members == 0);
    }
}

static void
test_apart (void)
{
  g_autoptr (Bench) bench = bench_new ();
  g_autoptr (RecreStore) lea = add_player (bench, "Léa");
  g_autoptr (RecreRecord) daily = new_record (DAY, DAY);
  g_autoptr (RecreRecord) mine = new_record (DAY, NULL);
  g_autoptr (RecreRecord) hers = new_record (DAY, NULL);

  bench_play (bench, daily, RECRE_OUTCOME_WON);
  bench_play (bench, mine, RECRE_OUTCOME_PLAYING);
  bench_play (&(Bench){ .store = lea }, hers, RECRE_OUTCOME_PLAYING);
  recre_store_add_member (lea, "drawn", "pomme");

  g_assert_null (recre_store_load_daily (lea, &daily_group, DAY));
  g_assert_false (recre_store_has_results (lea, "motus"));
  g_assert_true (recre_store_has_results (bench->store, "motus"));
  g_assert_false (recre_store_has_member (bench->store, "drawn", "pomme"));
  assert_loaded (recre_store_load_latest (bench->store, "motus", RECRE_STORE_ANY_LANGUAGE), mine);
  assert_loaded (recre_store_load_unfinished (lea, &free_group, NULL), hers);
}

static void
test_one_game_of_two (void)
{
  g_autoptr (Bench) bench = bench_new ();
  g_autoptr (Bench) other = bench_new ();
  g_autoptr (RecreStore) lea = add_player (bench, "Léa");
  g_autoptr (RecreRecord) hers = new_record (DAY, NULL);
  g_autoptr (RecreRecord) shared = new_record (DAY, NULL);
  g_autoptr (GDateTime) now = noon_of (DAY);

  bench_play (&(Bench){ .store = lea }, hers, RECRE_OUTCOME_PLAYING);
  recre_record_set_option (shared, RECRE_OPTION_PLAYER "2", recre_store_get_player (lea));
  bench_play (bench, shared, RECRE_OUTCOME_WON);
  recre_record_set_number (shared, RECRE_OPTION_OWN_SEAT, 1);
  recre_store_credit (lea, shared, RECRE_OUTCOME_LOST, 0, now);
  assert_loaded (recre_store_load_unfinished (lea, &free_group, NULL), hers);
  carry (bench, other);
  assert_players (other, ":1 Léa:1");

  g_autoptr (GPtrArray) players = recre_store_list_players (other->store);
  g_autoptr (RecreRecord) carried = recre_store_load_finished (other->store, shared->uuid);

  g_assert_cmpstr (recre_record_get_option (carried, RECRE_OPTION_PLAYER "2"), ==,
                   recre_profiles_find_name (players, "Léa")->id);
}

static void
test_merge_a_class (void)
{
  g_autoptr (Bench) desk = bench_new ();
  g_autoptr (Bench) corner = bench_new ();
  g_autoptr (RecreStore) lea_here = add_player (desk, "Léa");
  g_autoptr (RecreStore) lea_there = add_player (corner, "LÉA");
  g_autoptr (RecreStore) tom = add_player (corner, "Tom");

  win (lea_here);
  win (lea_there);
  win (tom);
  carry (corner, desk);
  assert_players (desk, ":0 Léa:2 Tom:1");

  /* A second Léa joins the class. */
  rename_player (lea_there, "Léa M.");
  win (lea_there);
  g_autoptr (RecreStore) second = add_player (corner, "Léa");
  carry (corner, desk);
  assert_players (desk, ":0 Léa:3 Tom:1 Léa (2):0");
  carry (desk, corner);
  assert_players (corner, ":0 Léa M.:3 Tom:1 Léa:0");
}

static void
test_merge_first_players (void)
{
  g_autoptr (Bench) a = bench_new ();
  g_autoptr (Bench) b = bench_new ();
  g_autoptr (Bench) named = bench_new ();
  g_autoptr (Bench) fresh = bench_new ();

  win (a->store);
  win (b->store);
  carry (a, b);
  assert_players (b, ":2");

  rename_player (named->store, "Zoé");
  win (named->store);
  carry (named, fresh);
  assert_players (fresh, "Zoé:1");
  carry (a, named);
  assert_players (named, "Zoé:1 :1");

  /* The two who had no name turn out to be two people. */
  g_autofree char *before_names = bench_export (a);

  rename_player (a->store, "Paul");
  rename_player (b->store, "Inès");
  carry (a, b);
  assert_players (b, "Inès:2 Paul:1");
  bench_import (a, before_names, -1, NULL);
  assert_players (a, "Paul:1");
}

static void
test_format_1_goes_to_the_importer (void)
{
  g_autoptr (Bench) bench = bench_new ();
  g_autoptr (RecreStore) first = g_steal_pointer (&bench->store);

  bench->store = add_player (&(Bench){ .store = first }, "Léa");
  bench_import_from (bench, "fixtures/format-1.recre", NULL);
  g_assert_true (recre_store_has_results (bench->store, "pendu"));
  g_assert_false (recre_store_has_results (first, "pendu"));
}

static guint
count_files_with (const char *path, const char *text)
{
  g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);
  const char *name;
  guint count = 0;

  if (entries == NULL)
    {
      g_autoptr (GBytes) bytes = read_bytes (path);

      return memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text))
             != NULL;
    }
  while ((name = g_dir_read_name (entries)) != NULL)
    {
      g_autofree char *entry = g_build_filename (path, name, NULL);

      count += count_files_with (entry, text);
    }
  return count;
}

static void
copy_database (Bench *bench, const char *name)
{
  g_autofree char *path = g_build_filename (bench->folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GBytes) bytes = read_bytes (bench->database);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  write_bytes (path, bytes);
}

static void
test_erase (void)
{
  g_autoptr (Bench) bench = bench_new ();
  RecreStore *leaver = add_player (bench, "Zebulon");
  g_autofree char *id = g_strdup (recre_store_get_player (leaver));
  g_autoptr (RecreRecord) shared = new_record (DAY, NULL);

  recre_record_set_option (shared, RECRE_OPTION_PLAYER "2", id);
  recre_record_set_option (shared, RECRE_OPTION_NAME "2", "Zebulon");
  bench_play (bench, shared, RECRE_OUTCOME_WON);
  for (int i = 0; i < 100; i++)
    win (leaver);
  recre_store_add_member (leaver, "drawn", "Zebulon's word");
  recre_store_save_settings (leaver, "Zebulon's settings");
  g_object_unref (leaver);
  bench_close (bench);
  copy_database (bench, "backups/000009-2026-03-14.db");
  copy_database (bench, "damaged-2026-03-14-abcdef/recre.db");
  bench_reopen (bench);

  recre_store_set_player_deleted (bench->store, id, TRUE);
  g_autofree char *export = bench_export (bench);
  g_assert_cmpuint (bench->report->games + bench->report->members, ==, 1);
  recre_store_set_player_deleted (bench->store, id, FALSE);
  assert_players (bench, ":1 Zebulon:100");

  recre_store_set_player_deleted (bench->store, id, TRUE);
  recre_store_erase_deleted_players (bench->store);
  leaver = recre_store_new_for_player (bench->store, id);
  win (leaver); /* as another process might */
  g_object_unref (leaver);
  assert_players (bench, ":1");
  bench_close (bench);

  g_autofree char *backup = g_build_filename (bench->folder, "backups/000009-2026-03-14.db", NULL);

  g_assert_cmpuint (count_files_with (bench->folder, "Zebulon"), ==, 0);
  g_assert_cmpuint (count_files_with (bench->folder, id), ==, 0);
  g_assert_cmpuint (count_files_with (backup, shared->uuid), ==, 1);
}

/* The backup that was made before the migration is in format 1. */
static void
test_erase_first (void)
{
  g_autoptr (Bench) bench = bench_new_closed ();
  g_autoptr (GBytes) bytes = read_bytes ("fixtures/format-1.db");

  g_assert_no_errno (g_mkdir_with_parents (bench->folder, 0700));
  write_bytes (bench->database, bytes);
  bench_reopen (bench);
  recre_store_set_player_deleted (bench->store, RECRE_FIRST_PLAYER, TRUE);
  g_assert_false (recre_store_erase_deleted_players (bench->store));
  g_assert_cmpuint (count_files_with (bench->folder, "wesh"), ==, 2);

  g_object_unref (add_player (bench, "Léa"));
  recre_store_set_player_deleted (bench->store, RECRE_FIRST_PLAYER, TRUE);
  g_assert_true (recre_store_erase_deleted_players (bench->store));
  bench_reopen (bench);
  assert_players (bench, "Léa:0");
  bench_close (bench);
  g_assert_cmpuint (count_files_with (bench->folder, "wesh"), ==, 0);
  g_assert_cmpuint (count_files_with (bench->folder, "Dictée"), ==, 2);
}

static void
test_bad_player_rows (void)
{
  static const char text[] = "recre-export\t2\n"
                             "player\t../../x\tA\t1\t00000000000000000000000000000001\n"
                             "player\tfirst\tB\t1\t../x\n"
                             "player\tfirst\t../C\\n'; --\t1\t00000000000000000000000000000002\n"
                             "member\t../../x\tdrawn\tpomme\n"
                             "end\t4\n";
  g_autoptr (Bench) bench = bench_new ();

  g_assert_cmpuint (bench_import (bench, text, -1, NULL)->n_left_out, ==, 3);
  assert_players (bench, "../C '; --:0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/players/apart", test_apart);
  g_test_add_func ("/players/one-game-of-two", test_one_game_of_two);
  g_test_add_func ("/players/merge-a-class", test_merge_a_class);
  g_test_add_func ("/players/merge-first-players", test_merge_first_players);
  g_test_add_func ("/players/format-1-goes-to-the-importer", test_format_1_goes_to_the_importer);
  g_test_add_func ("/players/erase", test_erase);
  g_test_add_func ("/players/erase-first", test_erase_first);
  g_test_add_func ("/players/bad-player-rows", test_bad_player_rows);
  return g_test_run ();
}
