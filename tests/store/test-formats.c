/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files in fixtures/ were each written by the format in their name. They never change, and
 * every later version must find the same things in them. */

#include "games/recre-catalog.h"
#include "store-bench.h"
#include "store/recre-backups.h"
#include "store/recre-schema.h"
#include "store/recre-store-players.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static void
assert_replays (RecreRecord *loaded, RecreOutcome outcome, guint n_moves)
{
  g_autoptr (RecreRecord) record = loaded;
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (record);
  g_autoptr (RecreGame) game = recre_catalog_load (record, &error);

  g_assert_no_error (error);
  g_assert_cmpint (recre_game_get_outcome (game), ==, outcome);
  g_assert_cmpuint (recre_game_get_n_moves (game), ==, n_moves);
}

static void
assert_fixture_content (Bench *bench)
{
  RecreStore *store = bench->store;
  g_autoptr (RecreStatistics) daily = bench_statistics (bench, &daily_group, "2026-03-15");
  g_autoptr (RecreDocument) list =
      recre_store_load_document (store, "word-list", "00000000-0000-4000-8000-000000000009");

  g_assert_cmpuint (daily->current_streak, ==, 2);
  g_assert_cmpuint (daily->with_hints, ==, 1);
  assert_replays (recre_store_load_daily (store, &daily_group, "2026-03-14"), RECRE_OUTCOME_WON, 2);
  assert_replays (recre_store_load_finished (store, "00000000-0000-4000-8000-000000000003"),
                  RECRE_OUTCOME_LOST, 4);
  assert_replays (recre_store_load_unfinished (store, &free_group, NULL), RECRE_OUTCOME_PLAYING, 1);
  assert_replays (recre_store_load_latest (store, "table", RECRE_STORE_ANY_LANGUAGE),
                  RECRE_OUTCOME_PLAYING, 3);
  assert_members (recre_store_list_members (store, "drawn/fr"), "coeur salon");
  assert_members (recre_store_list_members (store, "accepted/fr"), "wesh");
  g_assert_cmpstr (list->name, ==, "Dictée n° 1");
  g_assert_cmpstr (list->body, ==, "école\ncœur\n");
  g_assert_cmpuint (bench_count_notices (bench), ==, 0);
}

static void
test_database_1 (void)
{
  g_autoptr (Bench) bench = bench_new_closed ();
  g_autoptr (GBytes) bytes = read_bytes ("fixtures/format-1.db");

  g_assert_no_errno (g_mkdir_with_parents (bench->folder, 0700));
  g_assert_true (g_file_set_contents (bench->database, g_bytes_get_data (bytes, NULL),
                                      g_bytes_get_size (bytes), NULL));
  bench_reopen (bench);
  assert_fixture_content (bench);
}

/* The first page names the tables, so every row has to be known by its shape. */
static void
test_database_1_damaged (void)
{
  g_autoptr (Bench) bench = bench_new_closed ();
  gsize length;
  g_autofree char *content = g_bytes_unref_to_data (read_bytes ("fixtures/format-1.db"), &length);

  memset (content, 0, 4096);
  g_assert_no_errno (g_mkdir_with_parents (bench->folder, 0700));
  g_assert_true (g_file_set_contents (bench->database, content, (gssize) length, NULL));
  bench_reopen (bench);
  g_assert_cmpuint (bench_count_notices (bench), ==, 1);
  bench->notices[RECRE_NOTICE_DAMAGED] = 0;
  assert_fixture_content (bench);

  g_autoptr (GPtrArray) players = recre_store_list_players (bench->store);

  g_assert_cmpuint (players->len, ==, 1);
}

/* The first release kept a write-ahead log, and a kill left changes in it. */
static void
test_database_1_with_log (gconstpointer disk_is_full)
{
  g_autoptr (Bench) bench = bench_new_closed ();
  g_autoptr (GBytes) bytes = read_bytes ("fixtures/format-1.db");
  g_autofree char *log = g_strconcat (bench->database, "-wal", NULL);
  g_autofree char *shared_memory = g_strconcat (bench->database, "-shm", NULL);

  g_assert_no_errno (g_mkdir_with_parents (bench->folder, 0700));
  write_bytes (bench->database, bytes);

  RecreSql *release = recre_sql_open (bench->database, SQLITE_OPEN_READWRITE);

  sqlite3_db_config (recre_sql_get_handle (release), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  recre_sql_run_script (release, "INSERT INTO members VALUES ('late', 'word')");
  recre_sql_close (release);
  g_assert_true (g_file_test (log, G_FILE_TEST_EXISTS));

  /* As on a network, there is no shared memory to be had. */
  g_assert_no_errno (g_remove (shared_memory));
  g_assert_no_errno (symlink ("nowhere/at/all", shared_memory));

  set_disk_full (disk_is_full != NULL);
  bench_reopen (bench);
  gboolean has_word = recre_store_has_member (bench->store, "late", "word");
  bench_close (bench);
  set_disk_full (FALSE);
  g_assert_true (has_word);

  bench_reopen (bench);
  assert_fixture_content (bench);
  recre_store_add_member (bench->store, "late", "more");
  g_assert_true (recre_store_flush (bench->store));
  assert_members (recre_store_list_members (bench->store, "late"), "more word");
  g_assert_false (g_file_test (log, G_FILE_TEST_EXISTS));
}

static void
test_export_1 (void)
{
  g_autoptr (Bench) bench = bench_new ();
  g_autoptr (GBytes) bytes = read_bytes ("fixtures/format-1.recre");

  bench_import (bench, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  assert_fixture_content (bench);
}

/* Format 2 has the same, and a second player who won the word of a day. */
static void
assert_second_player (Bench *bench)
{
  g_autoptr (GPtrArray) players = recre_store_list_players (bench->store);
  const RecreProfile *second = recre_profiles_find_name (players, "Léa");
  g_autoptr (RecreStore) store = recre_store_new_for_player (bench->store, second->id);

  g_assert_cmpuint (players->len, ==, 2);
  g_assert_cmpuint (second->face, ==, 7);
  assert_replays (recre_store_load_daily (store, &daily_group, "2026-03-14"), RECRE_OUTCOME_WON, 1);
  assert_members (recre_store_list_members (store, "drawn/fr"), "pomme");
}

static void
test_database_2 (void)
{
  g_autoptr (Bench) bench = bench_new_closed ();
  g_autoptr (GBytes) bytes = read_bytes ("fixtures/format-2.db");

  g_assert_no_errno (g_mkdir_with_parents (bench->folder, 0700));
  write_bytes (bench->database, bytes);
  bench_reopen (bench);
  assert_fixture_content (bench);
  assert_second_player (bench);
}

static void
test_export_2 (void)
{
  g_autoptr (Bench) bench = bench_new ();

  bench_import_from (bench, "fixtures/format-2.recre", NULL);
  assert_fixture_content (bench);
  assert_second_player (bench);
}

/* Migrates to an imaginary future, in which two formats follow the present one. */
static RecreFault
migrate (const Bench *bench, const char *next, const char *last)
{
  g_autoptr (RecreSql) sql = recre_sql_open (bench->database, SQLITE_OPEN_READWRITE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) recre_schema_migrations);
  g_strv_builder_add_many (builder, next, last, NULL);
  g_auto (GStrv) migrations = g_strv_builder_end (builder);

  recre_sql_set_patience (sql, 60000);
  return recre_backups_migrate (bench->folder, sql, (const char *const *) migrations);
}

static void
test_migrations (void)
{
  static const char next[] = "ALTER TABLE members ADD COLUMN uses INTEGER DEFAULT 1";
  static const char last[] = "UPDATE members SET uses = uses + 1";
  g_autoptr (Bench) bench = bench_new ();

  bench_reopen (bench);
  recre_store_add_member (bench->store, "own", "word");
  bench_reopen (bench);
  g_assert_cmpint (migrate (bench, next, "UPDATE nothing SET x = 1"), ==, RECRE_FAULT_OTHER);
  g_assert_cmpint (migrate (bench, next, last), ==, RECRE_FAULT_NONE);
  g_assert_cmpint (migrate (bench, next, last), ==, RECRE_FAULT_NONE);

  /* The store that was already running now faces a newer format. */
  recre_store_clear_set (bench->store, "own");
  bench_count_notices (bench);
  g_assert_false (recre_store_flush (bench->store));
  g_assert_cmpuint (bench_count_notices (bench), ==, 1);
  g_assert_cmpuint (bench->notices[RECRE_NOTICE_NEWER], ==, 1);
  bench_close (bench);

  g_autofree char *row = run_sql (bench->database, "SELECT member || uses FROM members");

  g_assert_cmpstr (row, ==, "word2");

  /* The word came after the backup of the day, so this one was made for the migration. */
  g_autofree char *date = NULL;
  g_autoptr (RecreSql) backup = recre_backups_load (bench->folder, &date);

  g_assert_cmpint (recre_sql_read_number (backup, "SELECT count (*) FROM members"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/database-1", test_database_1);
  g_test_add_data_func ("/formats/database-1-with-log", NULL, test_database_1_with_log);
  g_test_add_data_func ("/formats/database-1-with-log-on-full-disk", "", test_database_1_with_log);
  g_test_add_func ("/formats/export-1", test_export_1);
  g_test_add_func ("/formats/database-1-damaged", test_database_1_damaged);
  g_test_add_func ("/formats/database-2", test_database_2);
  g_test_add_func ("/formats/export-2", test_export_2);
  g_test_add_func ("/formats/migrations", test_migrations);
  return g_test_run ();
}
