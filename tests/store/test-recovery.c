/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store-bench.h"
#include "store/recre-backups.h"
#include "store/recre-schema.h"
#include "tests/recre-test-languages.h"

#define PAGE_SIZE 4096
#define N_RESULTS 1065
#define N_LISTS 5
#define N_MEMBERS 400
#define N_ROWS (N_RESULTS + N_LISTS + N_MEMBERS + 1)
#define DAY "2026-03-14"

/* A year of play, of which one list was deleted and one game won after the backup. */
static Bench *year;
static GBytes *year_database;

static void
put_list (Bench *bench, guint number, gsize length)
{
  g_autofree char *uuid = g_strdup_printf ("list-%u", number);
  g_autofree char *body = g_strnfill (length, 'a');
  g_autoptr (RecreDocument) list = recre_document_new ("list", uuid, uuid, FRENCH, body, 1);

  g_assert_true (recre_store_put_document (bench->store, list, NULL));
}

static void
remove_backups (const Bench *bench)
{
  g_autofree char *backups = g_build_filename (bench->folder, "backups", NULL);

  remove_tree (backups);
}

static void
play_a_year (void)
{
  g_autoptr (GDateTime) first = noon_of ("2026-01-01");

  year = bench_new ();
  for (guint i = 0; i < N_RESULTS - 1; i++)
    {
      g_autoptr (GDateTime) time = g_date_time_add_days (first, (int) i / 3);
      g_autofree char *date = g_date_time_format (time, "%F");

      bench_play_new (year, date, i % 3 == 0 ? date : NULL,
                      i % 7 == 0 ? RECRE_OUTCOME_LOST : RECRE_OUTCOME_WON);
    }
  for (guint i = 0; i < N_MEMBERS; i++)
    {
      g_autofree char *word = g_strdup_printf ("word-%u", i);

      recre_store_add_member (year->store, "drawn", word);
    }
  for (guint i = 0; i <= N_LISTS; i++)
    put_list (year, i, 100 + 700 * i * i);
  bench_close (year);
  remove_backups (year);
  bench_reopen (year);

  bench_reopen (year);
  recre_store_delete_document (year->store, "list", "list-1");
  bench_play_new (year, DAY, NULL, RECRE_OUTCOME_WON);
  bench_play_new (year, DAY, NULL, RECRE_OUTCOME_PLAYING);
  bench_close (year);
  year_database = read_bytes (year->database);
}

static Bench *
open_damaged (GBytes *content, gboolean with_backup)
{
  Bench *bench = bench_new_closed ();
  g_autofree char *date = NULL;
  g_autoptr (RecreSql) backup = with_backup ? recre_backups_load (year->folder, &date) : NULL;

  g_assert_no_errno (g_mkdir_with_parents (bench->folder, 0700));
  if (with_backup)
    g_assert_cmpint (recre_backups_add (bench->folder, backup, date), ==, RECRE_FAULT_NONE);
  write_bytes (bench->database, content);
  bench_reopen (bench);
  g_assert_cmpuint (bench_count_notices (bench), ==, bench->notices[RECRE_NOTICE_DAMAGED]);
  return bench;
}

static GBytes *
zero_page (gsize index)
{
  gsize length;
  const char *sound = g_bytes_get_data (year_database, &length);
  char *content = g_memdup2 (sound, length);

  memset (content + index * PAGE_SIZE, 0, PAGE_SIZE);
  return g_bytes_new_take (content, length);
}

static gsize
find_an_index (void)
{
  g_autofree char *number = run_sql (
      year->database, "SELECT rootpage FROM sqlite_schema WHERE name = 'unfinished_in_order'");

  return g_ascii_strtoull (number, NULL, 10) - 1;
}

/* How many rows of the file @a are not in the file @b, in every value. */
static guint
count_missing (const char *a, const char *b)
{
  g_autoptr (RecreSql) sql = recre_sql_open (a, SQLITE_OPEN_READONLY);
  guint count = 0;

  recre_sql_set_patience (sql, 60000);
  recre_sql_run (sql, "ATTACH ? AS other", "s", b);
  for (const RecreTableShape *table = recre_schema_tables; table->name != NULL; table++)
    {
      g_autofree char *text = g_strdup_printf (
          "SELECT count (*) FROM (SELECT * FROM main.%s EXCEPT SELECT * FROM other.%s)",
          table->name, table->name);

      count += recre_sql_read_number (sql, text);
    }
  g_assert_cmpint (recre_sql_roll_back (sql), ==, RECRE_FAULT_NONE);
  return count;
}

static guint
count_lost (const Bench *bench)
{
  return count_missing (year->database, bench->database);
}

/* If the player's own row is lost, another must stand in for it. */
static gboolean
has_new_player (const Bench *bench)
{
  g_autofree char *before = run_sql (year->database, "SELECT identities FROM players");
  g_autofree char *after = run_sql (bench->database, "SELECT identities FROM players");

  return !g_str_equal (before, after);
}

static gboolean
has_deleted_list (Bench *bench)
{
  g_autoptr (RecreDocument) list = recre_store_load_document (bench->store, "list", "list-1");

  return list != NULL;
}

/* Only the two games played since the backup may be lost. */
static void
assert_backup_is_whole (Bench *bench)
{
  g_autofree char *date = NULL;
  g_autoptr (RecreSql) backup = recre_backups_load (year->folder, &date);
  g_autofree char *path = g_strdup_printf ("%s/backups/000001-%s.db", year->folder, date);

  g_assert_cmpuint (count_missing (path, bench->database), ==, !has_deleted_list (bench));
  g_assert_cmpuint (count_lost (bench), <=, 2);
}

static void
test_each_page_with_backup (void)
{
  gsize n_pages = g_bytes_get_size (year_database) / PAGE_SIZE;
  guint n_returns = 0;

  for (gsize page = 0; page < n_pages; page++)
    {
      g_autoptr (GBytes) content = zero_page (page);
      g_autoptr (Bench) bench = open_damaged (content, TRUE);

      assert_backup_is_whole (bench);
      n_returns += has_deleted_list (bench);
      if (bench->last_notice != NULL && strstr (bench->last_notice, "Nothing was lost") != NULL)
        g_assert_cmpuint (count_lost (bench) + has_deleted_list (bench), ==, 0);
    }

  /* The deleted list is back only where the damage is in the lists, or in the first page. */
  g_assert_cmpuint (n_returns, <=, 16);
}

static void
test_each_page_without_backup (void)
{
  gsize n_pages = g_bytes_get_size (year_database) / PAGE_SIZE;
  guint most_lost = 0, n_whole = 0;

  for (gsize page = 0; page < n_pages; page++)
    {
      g_autoptr (GBytes) content = zero_page (page);
      g_autoptr (Bench) bench = open_damaged (content, FALSE);
      const guint8 *header =
          (const guint8 *) g_bytes_get_data (year_database, NULL) + page * PAGE_SIZE;
      guint n_rows_in_page = header[0] == 0x0d ? header[3] << 8 | header[4] : 0;
      guint n_lost = count_lost (bench);

      /* A page that is no part of a tree holds a piece of one long list. */
      g_assert_cmpuint (n_lost, <=, n_rows_in_page + (header[0] == 0));
      g_assert_cmpuint (count_missing (bench->database, year->database), ==,
                        has_new_player (bench));
      g_assert_true (n_lost == 0 || strstr (bench->last_notice, "may be missing") != NULL);
      most_lost = MAX (most_lost, n_lost);
      n_whole += n_lost == 0;
    }
  g_test_message ("Of %zu pages, %u cost nothing, and the worst cost %u rows of %d", n_pages,
                  n_whole, most_lost, N_ROWS);
}

static void
test_cut_tail (void)
{
  gsize size = g_bytes_get_size (year_database);
  const gsize lengths[] = { 0, 50, PAGE_SIZE, size / 2, size - 3 * PAGE_SIZE, size - 1000 };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (GBytes) content = g_bytes_new_from_bytes (year_database, 0, lengths[i]);
      g_autoptr (Bench) bench = open_damaged (content, TRUE);

      assert_backup_is_whole (bench);
    }

  g_autoptr (GBytes) content = g_bytes_new_from_bytes (year_database, 0, size / 4 * 3);
  g_autoptr (Bench) bench = open_damaged (content, FALSE);

  g_assert_cmpuint (count_lost (bench), <, N_ROWS / 2);
}

static void
test_notice (void)
{
  g_autoptr (GBytes) content = zero_page (find_an_index ());
  g_autoptr (Bench) bench = open_damaged (content, TRUE);

  g_assert_nonnull (strstr (bench->last_notice,
                            "recovered 1065 finished games and 5 word lists. Nothing was lost."));
}

/* The dates run backwards, as after a clock that was ahead. */
static void
test_backups_rotate (void)
{
  g_autoptr (Bench) bench = bench_new_closed ();
  g_autoptr (RecreSql) sql = recre_sql_open (year->database, SQLITE_OPEN_READONLY);
  g_autofree char *dropped = g_build_filename (bench->folder, "backups/000002-2026-01-08.db", NULL);
  g_autofree char *oldest = g_build_filename (bench->folder, "backups/000003-2026-01-07.db", NULL);
  g_autofree char *newest = g_build_filename (bench->folder, "backups/000007-2026-01-03.db", NULL);
  g_autoptr (GBytes) damaged = zero_page (find_an_index ());
  g_autofree char *loaded_date = NULL;

  g_assert_no_errno (g_mkdir_with_parents (bench->folder, 0700));
  for (int day = 9; day >= 3; day--)
    {
      g_autofree char *date = g_strdup_printf ("2026-01-%02d", day);

      g_assert_cmpint (recre_backups_add (bench->folder, sql, date), ==, RECRE_FAULT_NONE);
    }
  g_assert_false (g_file_test (dropped, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (oldest, G_FILE_TEST_EXISTS));

  write_bytes (newest, damaged);
  recre_sql_close (recre_backups_load (bench->folder, &loaded_date));
  g_assert_cmpstr (loaded_date, ==, "2026-01-04");
}

/* A large file is not checked on opening, but by the backup that follows. */
static void
test_large_file (void)
{
  g_autoptr (Bench) bench = open_damaged (year_database, FALSE);
  gsize length;

  put_list (bench, 9, 5 << 20);
  bench_close (bench);
  remove_backups (bench);

  char *content = g_bytes_unref_to_data (read_bytes (bench->database), &length);

  memset (content + find_an_index () * PAGE_SIZE, 0, PAGE_SIZE);
  g_autoptr (GBytes) damaged = g_bytes_new_take (content, length);

  write_bytes (bench->database, damaged);
  bench_reopen (bench);
  while (bench->last_notice == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_nonnull (strstr (bench->last_notice, "6 word lists. Nothing was lost."));
  g_assert_cmpuint (count_lost (bench), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recovery/each-page-with-backup", test_each_page_with_backup);
  g_test_add_func ("/recovery/each-page-without-backup", test_each_page_without_backup);
  g_test_add_func ("/recovery/cut-tail", test_cut_tail);
  g_test_add_func ("/recovery/notice", test_notice);
  g_test_add_func ("/recovery/backups-rotate", test_backups_rotate);
  g_test_add_func ("/recovery/large-file", test_large_file);
  play_a_year ();

  int status = g_test_run ();

  g_bytes_unref (year_database);
  bench_free (year);
  return status;
}
