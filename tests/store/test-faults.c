/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store-bench.h"
#include "store/recre-store-private.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

#define DAY "2026-03-14"
#define PAGE_SIZE 4096

static void
win (Bench *bench)
{
  bench_play_new (bench, DAY, NULL, RECRE_OUTCOME_WON);
}

static Bench *
new_closed_bench_with_a_win (void)
{
  Bench *bench = bench_new ();
  g_autofree char *backups = g_build_filename (bench->folder, "backups", NULL);

  win (bench);
  bench_close (bench);
  remove_tree (backups);
  return bench;
}

static void
assert_only_notice (Bench *bench, RecreNotice notice)
{
  g_assert_cmpuint (bench_count_notices (bench), ==, 1);
  g_assert_cmpuint (bench->notices[notice], ==, 1);
}

static void
assert_content (const char *path, GBytes *expected)
{
  g_autoptr (GBytes) content = read_bytes (path);

  g_assert_true (g_bytes_equal (content, expected));
}

/* Finds the file as the player would, from the notice. */
static void
assert_set_aside (Bench *bench, const char *name, GBytes *expected)
{
  assert_only_notice (bench, RECRE_NOTICE_DAMAGED);

  const char *start = strstr (bench->last_notice, bench->folder);
  g_autofree char *folder = g_strndup (start, strstr (start, "”") - start);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  assert_content (path, expected);
}

static void
assert_wins_on_disk (Bench *bench, guint count)
{
  bench_reopen (bench);
  g_assert_cmpuint (bench_count_played (bench), ==, count);
  g_assert_cmpuint (bench_count_notices (bench), ==, 0);
}

static GBytes *
scribble (const char *path, gsize from)
{
  gsize length;
  char *content;

  g_assert_true (g_file_get_contents (path, &content, &length, NULL));
  memset (content + from, 'x', length - from);
  g_assert_true (g_file_set_contents (path, content, length, NULL));
  return g_bytes_new_take (content, length);
}

static void
test_damaged_at_opening (void)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();
  g_autofree char *log = g_strconcat (bench->database, "-wal", NULL);

  g_autoptr (GBytes) damaged = scribble (bench->database, 0);

  g_assert_true (g_file_set_contents (log, "log", -1, NULL));
  g_autoptr (GBytes) log_content = read_bytes (log);

  bench_reopen (bench);
  assert_set_aside (bench, "recre.db", damaged);
  assert_set_aside (bench, "recre.db-wal", log_content);
  win (bench);
  assert_wins_on_disk (bench, 1);
}

static void
test_wrong_database (gconstpointer script)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();

  g_free (run_sql (bench->database, script));
  g_autoptr (GBytes) content = read_bytes (bench->database);

  bench_reopen (bench);
  assert_set_aside (bench, "recre.db", content);
  assert_wins_on_disk (bench, 1);
}

static void
test_unknown_header (gconstpointer offset)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();
  gsize length;
  char *content = g_bytes_unref_to_data (read_bytes (bench->database), &length);

  content[GPOINTER_TO_UINT (offset)] = 'x';
  g_assert_true (g_file_set_contents (bench->database, content, length, NULL));
  g_autoptr (GBytes) damaged = g_bytes_new_take (content, length);

  bench_reopen (bench);
  assert_set_aside (bench, "recre.db", damaged);
  win (bench);
  assert_wins_on_disk (bench, 2);
}

static void
test_damage_met_later (void)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();

  bench_reopen (bench);
  bench_reopen (bench); /* the backup is now made */
  g_autoptr (RecreStore) other = recre_store_open (bench->folder);
  g_autoptr (GBytes) damaged = scribble (bench->database, PAGE_SIZE);

  win (bench);
  g_assert_true (recre_store_flush (bench->store));
  assert_set_aside (bench, "recre.db", damaged);

  /* A second user of the file follows, and leaves the new one alone. */
  recre_store_add_member (other, "own", "word");
  g_clear_object (&other);
  g_assert_true (recre_store_has_member (bench->store, "own", "word"));
  assert_wins_on_disk (bench, 2);
}

static gboolean
break_a_constraint (RecreSql *sql, gconstpointer data)
{
  recre_sql_run_script (sql, "DELETE FROM results;"
                             "INSERT INTO members VALUES ('a', 'b', 'first'), ('a', 'b', 'first')");
  return TRUE;
}

static void
count_message (const char *domain, GLogLevelFlags level, const char *message, gpointer count)
{
  g_atomic_int_inc ((int *) count);
}

static void
test_constraint (void)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();
  int n_messages = 0;
  GLogLevelFlags fatal = g_log_set_always_fatal (G_LOG_FATAL_MASK);
  guint handler =
      g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, count_message, &n_messages);

  bench_reopen (bench);
  recre_store_push (bench->store, recre_change_new (break_a_constraint, NULL, g_free));
  win (bench);
  g_assert_true (recre_store_flush (bench->store));
  g_log_remove_handler (G_LOG_DOMAIN, handler);
  g_log_set_always_fatal (fatal);

  g_assert_cmpint (n_messages, ==, 2); /* on the copy, then on the file */
  g_assert_cmpuint (bench_count_notices (bench), ==, 0);
  assert_wins_on_disk (bench, 2);
}

static void
test_locked_at_opening (void)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();
  g_autoptr (RecreSql) other = recre_sql_open (bench->database, SQLITE_OPEN_READWRITE);

  recre_sql_run_script (other, "BEGIN EXCLUSIVE");
  bench_reopen (bench);
  win (bench);
  g_assert_cmpuint (bench_count_played (bench), ==, 2);
  g_assert_false (recre_store_flush_within (bench->store, G_TIME_SPAN_MILLISECOND));
  g_assert_cmpint (recre_sql_roll_back (other), ==, RECRE_FAULT_NONE);
  g_assert_true (recre_store_flush (bench->store));
  g_assert_cmpuint (bench_count_notices (bench), ==, 0);
  assert_wins_on_disk (bench, 2);
}

static void
test_newer (void)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();
  g_autoptr (GError) error = NULL;

  g_free (run_sql (bench->database, "PRAGMA user_version = 1000"));
  g_autoptr (GBytes) content = read_bytes (bench->database);

  bench_reopen (bench);
  win (bench);
  win (bench);
  g_assert_false (recre_store_flush (bench->store));
  g_assert_cmpuint (bench_count_played (bench), ==, 2);

  g_autofree char *rescued = bench_export (bench);

  g_assert_true (g_str_has_suffix (rescued, "end\t3\n"));
  g_assert_nonnull (strstr (bench->report->warning, "newer version"));
  bench_import (bench, rescued, -1, &error);
  g_assert_error (error, RECRE_TRANSFER_ERROR, RECRE_TRANSFER_ERROR_DATABASE);
  assert_only_notice (bench, RECRE_NOTICE_NEWER);
  bench_close (bench);
  assert_content (bench->database, content);
}

static void
test_disk_full (gconstpointer before_opening)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();
  gboolean flushed = FALSE;

  set_disk_full (before_opening != NULL);
  bench_reopen (bench);
  set_disk_full (TRUE);
  for (int i = 0; i < 2; i++)
    {
      win (bench);
      flushed |= recre_store_flush (bench->store);
    }
  guint n_played = bench_count_played (bench);
  bench_count_notices (bench);
  set_disk_full (FALSE);

  g_assert_false (flushed);
  g_assert_cmpuint (n_played, ==, 3);
  assert_only_notice (bench, RECRE_NOTICE_DISK_FULL);

  /* No other change is needed for these two to be written. */
  while (recre_store_count_confirmed (bench->store) < 2)
    g_main_context_iteration (NULL, TRUE);

  set_disk_full (TRUE);
  win (bench);
  flushed = recre_store_flush (bench->store);
  bench_count_notices (bench);
  set_disk_full (FALSE);

  g_assert_false (flushed);
  g_assert_cmpuint (bench->notices[RECRE_NOTICE_DISK_FULL], ==, 2);
  assert_wins_on_disk (bench, 4);
}

static void
test_export_to_full_disk (void)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();
  g_autofree char *old_path = g_build_filename (bench->root, "old", NULL);
  g_autofree char *new_path = g_build_filename (bench->root, "new", NULL);

  bench_reopen (bench);
  g_assert_true (bench_export_to (bench, old_path, NULL));
  g_autoptr (GBytes) content = read_bytes (old_path);

  set_disk_full (TRUE);
  gboolean exported =
      bench_export_to (bench, old_path, NULL) || bench_export_to (bench, new_path, NULL);
  set_disk_full (FALSE);

  g_assert_false (exported);
  assert_content (old_path, content);
  g_assert_false (g_file_test (new_path, G_FILE_TEST_EXISTS));
}

static const char *watched_path;
static volatile sig_atomic_t was_interrupted;
static volatile sig_atomic_t was_in_place;

static void
look_at_watched_path (int number)
{
  was_interrupted = TRUE;
  was_in_place = access (watched_path, F_OK) == 0;
}

/* The signal of a full disk comes in the middle of the write, and sees what a kill would leave. */
static void
test_export_interrupted (void)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();
  g_autofree char *path = g_build_filename (bench->root, "new", NULL);

  bench_reopen (bench);
  g_assert_cmpuint (bench_count_played (bench), ==, 1);
  watched_path = path;
  set_disk_full (TRUE);
  signal (SIGXFSZ, look_at_watched_path);
  bench_export_to (bench, path, NULL);
  set_disk_full (FALSE);

  g_assert_true (was_interrupted);
  g_assert_false (was_in_place);
}

static void
set_read_only (const Bench *bench, gboolean read_only)
{
  g_assert_no_errno (g_chmod (bench->folder, read_only ? 0555 : 0755));
  g_chmod (bench->database, read_only ? 0444 : 0644);
}

static void
test_read_only (gconstpointer with_database)
{
  g_autoptr (Bench) bench = new_closed_bench_with_a_win ();
  guint n_wins = with_database ? 2 : 1;

  if (!with_database)
    g_assert_no_errno (g_remove (bench->database));
  set_read_only (bench, TRUE);
  bench_reopen (bench);
  win (bench);
  g_assert_false (recre_store_flush (bench->store));
  g_assert_cmpuint (bench_count_played (bench), ==, n_wins);
  assert_only_notice (bench, RECRE_NOTICE_READ_ONLY);

  set_read_only (bench, FALSE);
  assert_wins_on_disk (bench, n_wins);
}

static void
test_file_in_the_way (void)
{
  g_autoptr (Bench) bench = bench_new_closed ();

  g_assert_true (g_file_set_contents (bench->folder, "", 0, NULL));
  bench_reopen (bench);
  win (bench);
  g_assert_cmpuint (bench_count_played (bench), ==, 1);
  assert_only_notice (bench, RECRE_NOTICE_UNWRITABLE);
}

/* Permissions do not hold for root, until it drops its capabilities. Later threads have none. */
static void
step_down (void)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = { 0 };

  g_assert_no_errno (syscall (SYS_capset, &header, none));
}

int
main (int argc, char **argv)
{
  step_down ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/faults/damaged/at-opening", test_damaged_at_opening);
  g_test_add_data_func ("/faults/damaged/foreign", "PRAGMA application_id = 1",
                        test_wrong_database);
  g_test_add_data_func ("/faults/damaged/table-lost", "DROP TABLE members", test_wrong_database);
  g_test_add_func ("/faults/damaged/met-by-a-save", test_damage_met_later);
  g_test_add_data_func ("/faults/damaged/column-lost",
                        "ALTER TABLE members RENAME member TO mxmber", test_wrong_database);
  g_test_add_data_func ("/faults/damaged/write-version", GUINT_TO_POINTER (18),
                        test_unknown_header);
  g_test_add_data_func ("/faults/damaged/schema-format", GUINT_TO_POINTER (47),
                        test_unknown_header);
  g_test_add_func ("/faults/constraint", test_constraint);
  g_test_add_func ("/faults/locked-at-opening", test_locked_at_opening);
  g_test_add_func ("/faults/newer", test_newer);
  g_test_add_data_func ("/faults/disk-full/at-opening", "", test_disk_full);
  g_test_add_data_func ("/faults/disk-full/later", NULL, test_disk_full);
  g_test_add_func ("/faults/disk-full/export", test_export_to_full_disk);
  g_test_add_func ("/faults/interrupted-export", test_export_interrupted);
  g_test_add_data_func ("/faults/read-only/with-database", "", test_read_only);
  g_test_add_data_func ("/faults/read-only/empty", NULL, test_read_only);
  g_test_add_func ("/faults/file-in-the-way", test_file_in_the_way);
  return g_test_run ();
}
