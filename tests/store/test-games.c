/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each test runs with every change written at once, and again with the database locked, so that
 * reads can only see the changes through the overlay. */

#include "store-bench.h"
#include "tests/recre-test-languages.h"

#include <sqlite3.h>

#define DAY "2026-03-14"

typedef void (*Scenario) (Bench *bench);

static gboolean writing;

static RecreStore *
settled (Bench *bench)
{
  if (writing)
    bench_reopen (bench);
  return bench->store;
}

static void
test_slots (Bench *bench)
{
  g_autoptr (RecreRecord) first = new_record (DAY, NULL);
  g_autoptr (RecreRecord) second = new_record (DAY, NULL);
  g_autoptr (RecreRecord) daily = new_record (DAY, DAY);

  bench_play (bench, first, RECRE_OUTCOME_PLAYING);
  bench_play (bench, first, RECRE_OUTCOME_PLAYING);
  bench_play (bench, daily, RECRE_OUTCOME_PLAYING);
  assert_loaded (recre_store_load_unfinished (settled (bench), &free_group, NULL), first);
  assert_loaded (recre_store_load_daily (bench->store, &daily_group, DAY), daily);
  g_assert_null (recre_store_load_daily (bench->store, &daily_group, "2026-03-13"));

  bench_play (bench, second, RECRE_OUTCOME_PLAYING);
  assert_loaded (recre_store_load_unfinished (settled (bench), &free_group, NULL), second);
  recre_store_forget (bench->store, second->uuid);
  g_assert_null (recre_store_load_unfinished (settled (bench), &free_group, NULL));

  bench_play (bench, daily, RECRE_OUTCOME_WON);
  recre_store_forget (bench->store, daily->uuid);
  g_assert_null (recre_store_load_unfinished (settled (bench), &daily_group, DAY));
  assert_loaded (recre_store_load_daily (bench->store, &daily_group, DAY), daily);
}

static void
test_latest_ignores_the_clock (Bench *bench)
{
  g_autoptr (RecreRecord) french = new_record ("2030-01-01", NULL);
  g_autoptr (RecreRecord) english = new_record ("2020-01-01", NULL);

  english->language = ENGLISH;
  bench_play (bench, french, RECRE_OUTCOME_PLAYING);
  bench_play (bench, english, RECRE_OUTCOME_PLAYING);
  assert_loaded (recre_store_load_latest (settled (bench), "motus", RECRE_STORE_ANY_LANGUAGE),
                 english);
  assert_loaded (recre_store_load_latest (bench->store, "motus", FRENCH), french);
  g_assert_null (recre_store_load_latest (bench->store, "pendu", RECRE_STORE_ANY_LANGUAGE));
}

static void
test_result_counts_once (Bench *bench)
{
  g_autoptr (RecreRecord) record = new_record (DAY, NULL);
  g_autoptr (RecreRecord) undone = recre_record_copy (record);

  bench_play (bench, record, RECRE_OUTCOME_LOST);
  bench_play (bench, undone, RECRE_OUTCOME_PLAYING);
  assert_loaded (recre_store_load_unfinished (settled (bench), &free_group, NULL), undone);
  bench_play (bench, undone, RECRE_OUTCOME_WON);
  g_assert_null (recre_store_load_unfinished (settled (bench), &free_group, NULL));
  assert_loaded (recre_store_load_finished (bench->store, record->uuid), record);
  g_assert_cmpuint (bench_count_played (bench), ==, 1);

  bench_play_new (bench, DAY, DAY, RECRE_OUTCOME_LOST);
  bench_play_new (bench, DAY, DAY, RECRE_OUTCOME_WON);

  RecreMonth month = recre_store_get_month (settled (bench), &daily_group, 2026, G_DATE_MARCH);

  g_assert_cmpuint (month.days[13].played, ==, 1);
  g_assert_cmpint (month.days[13].daily_outcome, ==, RECRE_OUTCOME_LOST);
}

static void
test_uncounted (Bench *bench)
{
  g_autoptr (RecreRecord) record = new_record (DAY, NULL);

  record->counted = FALSE;
  bench_play (bench, record, RECRE_OUTCOME_PLAYING);
  assert_loaded (recre_store_load_unfinished (settled (bench), &free_group, NULL), record);
  bench_play (bench, record, RECRE_OUTCOME_WON);

  g_autoptr (GPtrArray) groups = recre_store_list_groups (settled (bench));

  g_assert_cmpuint (groups->len, ==, 0);
  g_assert_cmpuint (bench_count_played (bench), ==, 0);
  g_assert_null (recre_store_load_unfinished (bench->store, &free_group, NULL));
}

static void
test_hostile_text (Bench *bench)
{
  static const char *const texts[] = {
    "", "'); DROP TABLE results; --", "a\tb\nc\r\\", "\\t", "%s%n", "<b>œ&</b> 🐢", "\xff", "007",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (RecreRecord) record = recre_record_new (texts[i], RECRE_LANGUAGE_NONE, texts[i]);
      g_autoptr (GDateTime) now = noon_of (DAY);

      recre_record_stamp (record, now);
      recre_record_set_mode (record, texts[i]);
      recre_record_set_option (record, texts[i], texts[i]);
      g_ptr_array_add (record->moves, g_strdup (texts[i]));
      recre_store_save (bench->store, record, RECRE_OUTCOME_PLAYING, 0, now);
      recre_store_add_member (bench->store, texts[i], texts[i]);

      assert_loaded (recre_store_load_latest (settled (bench), texts[i], RECRE_LANGUAGE_NONE),
                     record);
      assert_members (recre_store_list_members (bench->store, texts[i]), texts[i]);
    }
}

static void
test_sets (Bench *bench)
{
  recre_store_add_member (bench->store, "drawn", "b");
  recre_store_add_member (bench->store, "drawn", "a");
  recre_store_add_member (bench->store, "drawn", "b");
  recre_store_add_member (bench->store, "own", "a");
  assert_members (recre_store_list_members (settled (bench), "drawn"), "a b");

  recre_store_remove_member (bench->store, "drawn", "a");
  g_assert_false (recre_store_has_member (settled (bench), "drawn", "a"));
  g_assert_true (recre_store_has_member (bench->store, "drawn", "b"));

  recre_store_clear_set (bench->store, "drawn");
  recre_store_add_member (bench->store, "drawn", "c");
  assert_members (recre_store_list_members (settled (bench), "drawn"), "c");
  assert_members (recre_store_list_members (bench->store, "own"), "a");
}

static void
test_documents (Bench *bench)
{
  g_autofree char *body = g_strnfill (RECRE_DOCUMENT_MAX_BYTES + 1, 'a');
  g_autoptr (RecreDocument) document = recre_document_new ("list", NULL, "CM1", FRENCH, body, 10);
  g_autoptr (GError) error = NULL;

  g_assert_false (recre_store_put_document (bench->store, document, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
  document->body[RECRE_DOCUMENT_MAX_BYTES] = '\0';
  g_assert_true (recre_store_put_document (bench->store, document, NULL));
  document->name[2] = '\xff';
  g_assert_false (recre_store_put_document (bench->store, document, NULL));

  g_autoptr (RecreDocument) loaded =
      recre_store_load_document (settled (bench), "list", document->uuid);

  g_assert_true (g_str_equal (loaded->body, document->body));
  loaded->name[2] = '2';
  loaded->body[1] = '\0';
  g_assert_true (recre_store_put_document (bench->store, loaded, NULL));

  g_autoptr (GPtrArray) documents = recre_store_list_documents (settled (bench), "list");
  const RecreDocument *listed = documents->pdata[0];

  g_assert_cmpuint (documents->len, ==, 1);
  g_assert_cmpstr (listed->name, ==, "CM2");
  g_assert_cmpint (listed->language, ==, FRENCH);
  g_assert_cmpint (listed->modified, ==, 10);
  g_assert_null (listed->body);

  recre_store_delete_document (bench->store, "list", document->uuid);
  g_assert_null (recre_store_load_document (settled (bench), "list", document->uuid));
}

static void
run_written (gconstpointer scenario)
{
  g_autoptr (Bench) bench = bench_new ();

  writing = TRUE;
  ((Scenario) scenario) (bench);
  g_assert_cmpuint (bench_count_notices (bench), ==, 0);
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static sqlite3 *
lock_database (const Bench *bench)
{
  sqlite3 *handle;

  sqlite3_open (bench->database, &handle);
  sqlite3_busy_timeout (handle, 60000);
  g_assert_cmpint (sqlite3_exec (handle, "BEGIN EXCLUSIVE", NULL, NULL, NULL), ==, SQLITE_OK);
  return handle;
}

static void
run_pending (gconstpointer scenario)
{
  g_autoptr (Bench) bench = bench_new ();
  sqlite3 *lock = lock_database (bench);
  gboolean confirmed = FALSE;

  writing = FALSE;
  g_signal_connect_swapped (bench->store, "saved", G_CALLBACK (set_flag), &confirmed);
  ((Scenario) scenario) (bench);
  g_assert_cmpuint (recre_store_count_confirmed (bench->store), ==, 0);

  sqlite3_close (lock);
  g_assert_true (recre_store_flush (bench->store));
  g_assert_cmpuint (bench_count_notices (bench), ==, 0);
  g_assert_true (confirmed);
}

static void
test_pending_over_written (void)
{
  g_autoptr (Bench) bench = bench_new ();
  g_autoptr (RecreRecord) record = new_record (DAY, NULL);

  bench_play_new (bench, DAY, NULL, RECRE_OUTCOME_WON);
  bench_play (bench, record, RECRE_OUTCOME_PLAYING);
  recre_store_add_member (bench->store, "drawn", "a");
  recre_store_add_member (bench->store, "drawn", "b");
  bench_reopen (bench);

  sqlite3 *lock = lock_database (bench);

  bench_play (bench, record, RECRE_OUTCOME_WON);
  recre_store_remove_member (bench->store, "drawn", "a");
  g_assert_null (recre_store_load_unfinished (bench->store, &free_group, NULL));
  g_assert_cmpuint (bench_count_played (bench), ==, 2);
  assert_members (recre_store_list_members (bench->store, "drawn"), "b");
  sqlite3_close (lock);
}

static void
add_scenario (const char *name, Scenario scenario)
{
  g_autofree char *written = g_strdup_printf ("/store/written/%s", name);
  g_autofree char *pending = g_strdup_printf ("/store/pending/%s", name);

  g_test_add_data_func (written, scenario, run_written);
  g_test_add_data_func (pending, scenario, run_pending);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_scenario ("slots", test_slots);
  add_scenario ("latest-ignores-the-clock", test_latest_ignores_the_clock);
  add_scenario ("result-counts-once", test_result_counts_once);
  add_scenario ("uncounted", test_uncounted);
  add_scenario ("hostile-text", test_hostile_text);
  add_scenario ("sets", test_sets);
  add_scenario ("documents", test_documents);
  g_test_add_func ("/store/pending-over-written", test_pending_over_written);
  return g_test_run ();
}
