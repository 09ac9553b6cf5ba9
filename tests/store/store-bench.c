/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store-bench.h"

#include "games/motus/recre-motus.h"
#include "games/recre-catalog.h"
#include "tests/recre-test-languages.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>

RecreGroup free_group = { RECRE_MOTUS_ID, RECRE_MODE_FREE };
RecreGroup daily_group = { RECRE_MOTUS_ID, "daily" };

/* A language is interned, and so is no constant. */
__attribute__ ((constructor)) static void
set_group_languages (void)
{
  free_group.language = daily_group.language = FRENCH;
}

Bench *
bench_new_closed (void)
{
  Bench *self = g_new0 (Bench, 1);

  self->root = g_dir_make_tmp ("recre-store-XXXXXX", NULL);
  self->folder = g_build_filename (self->root, "élève ?#%41 'data'", NULL);
  self->database = g_build_filename (self->folder, "recre.db", NULL);
  return self;
}

Bench *
bench_new (void)
{
  Bench *self = bench_new_closed ();

  bench_reopen (self);
  return self;
}

void
bench_free (Bench *self)
{
  bench_close (self);
  remove_tree (self->root);
  g_clear_pointer (&self->report, recre_transfer_report_free);
  g_free (self->last_notice);
  g_free (self->root);
  g_free (self->folder);
  g_free (self->database);
  g_free (self);
}

void
bench_close (Bench *self)
{
  /* A transfer's thread lets go of the store just after its callback is queued. */
  while (self->store != NULL && g_atomic_int_get (&G_OBJECT (self->store)->ref_count) > 1)
    if (!g_main_context_iteration (NULL, FALSE))
      g_thread_yield ();
  g_clear_object (&self->store);
}

static void
on_notice (RecreStore *store, RecreNotice notice, const char *message, Bench *self)
{
  g_free (self->last_notice);
  self->last_notice = g_strdup (message);
  self->notices[notice]++;
}

void
bench_reopen (Bench *self)
{
  bench_close (self);
  memset (self->notices, 0, sizeof self->notices);
  self->store = recre_store_open (self->folder);
  g_signal_connect (self->store, "notice", G_CALLBACK (on_notice), self);
}

guint
bench_count_notices (Bench *self)
{
  guint count = 0;

  while (g_main_context_iteration (NULL, FALSE))
    continue;
  for (RecreNotice notice = 0; notice < RECRE_N_NOTICES; notice++)
    count += self->notices[notice];
  return count;
}

GDateTime *
noon_of (const char *date)
{
  g_autofree char *text = g_strconcat (date, "T12:00:00+01:00", NULL);

  return g_date_time_new_from_iso8601 (text, NULL);
}

RecreRecord *
new_record (const char *date, const char *daily_date)
{
  g_autoptr (GDateTime) now = noon_of (date);
  RecreRecord *record = recre_motus_new_record ("salon", FRENCH, RECRE_MOTUS_CLASSIC);

  recre_record_stamp (record, now);
  record->daily_date = g_strdup (daily_date);
  if (daily_date != NULL)
    recre_record_set_mode (record, daily_group.mode);
  return record;
}

void
bench_play (Bench *self, RecreRecord *record, RecreOutcome outcome)
{
  g_autoptr (GDateTime) start = noon_of (record->date);

  do
    g_ptr_array_add (record->moves, g_strdup (outcome == RECRE_OUTCOME_WON ? "salon" : "repas"));
  while (outcome == RECRE_OUTCOME_LOST && record->moves->len < RECRE_MOTUS_TRIES);

  g_autoptr (GDateTime) now = g_date_time_add_minutes (start, record->moves->len);

  recre_store_save (self->store, record, outcome, record->moves->len, now);
}

void
bench_play_new (Bench *self, const char *date, const char *daily_date, RecreOutcome outcome)
{
  g_autoptr (RecreRecord) record = new_record (date, daily_date);

  bench_play (self, record, outcome);
}

RecreStatistics *
bench_statistics (Bench *self, const RecreGroup *group, const char *today)
{
  g_autoptr (GDateTime) now = noon_of (today);

  return recre_store_compute_statistics (self->store, group, now);
}

guint
bench_count_played (Bench *self)
{
  g_autoptr (RecreStatistics) statistics = bench_statistics (self, &free_group, "2026-01-01");

  return statistics->played;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static GAsyncResult *
wait_for (GAsyncResult *const *place)
{
  while (*place == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *place;
}

gboolean
bench_export_to (Bench *self, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  recre_store_export_async (self->store, file, keep_result, &result);
  g_clear_pointer (&self->report, recre_transfer_report_free);
  self->report = recre_store_export_finish (self->store, wait_for (&result), error);
  return self->report != NULL;
}

char *
bench_export (Bench *self)
{
  g_autofree char *path = g_build_filename (self->root, "export", NULL);
  char *text;

  g_assert_true (bench_export_to (self, path, NULL));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

const RecreTransferReport *
bench_import_from (Bench *self, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  recre_store_import_async (self->store, file, recre_catalog_load, keep_result, &result);
  g_clear_pointer (&self->report, recre_transfer_report_free);
  self->report = recre_store_import_finish (self->store, wait_for (&result), error);
  g_assert_true ((self->report != NULL) == (error == NULL || *error == NULL));
  return self->report;
}

const RecreTransferReport *
bench_import (Bench *self, const char *text, gssize length, GError **error)
{
  g_autofree char *path = g_build_filename (self->root, "import", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length < 0 ? strlen (text) : (gsize) length);

  write_bytes (path, bytes);
  return bench_import_from (self, path, error);
}

void
assert_loaded (RecreRecord *loaded, const RecreRecord *expected)
{
  GHashTableIter iter;
  gpointer name, value;

  g_assert_nonnull (loaded);
  g_assert_cmpstr (loaded->uuid, ==, expected->uuid);
  g_assert_cmpstr (loaded->game, ==, expected->game);
  g_assert_cmpstr (loaded->mode, ==, expected->mode);
  g_assert_cmpint (loaded->language, ==, expected->language);
  g_assert_cmpuint (loaded->rules_version, ==, expected->rules_version);
  g_assert_cmpstr (loaded->deal, ==, expected->deal);
  g_assert_cmpint (loaded->started, ==, expected->started);
  g_assert_cmpstr (loaded->date, ==, expected->date);
  g_assert_cmpstr (loaded->daily_date, ==, expected->daily_date);
  g_assert_cmpint (loaded->counted, ==, expected->counted);

  g_assert_cmpuint (g_hash_table_size (loaded->options), ==, g_hash_table_size (expected->options));
  g_hash_table_iter_init (&iter, expected->options);
  while (g_hash_table_iter_next (&iter, &name, &value))
    g_assert_cmpstr (recre_record_get_option (loaded, name), ==, value);

  g_assert_cmpuint (loaded->moves->len, ==, expected->moves->len);
  for (guint i = 0; i < expected->moves->len; i++)
    g_assert_cmpstr (loaded->moves->pdata[i], ==, expected->moves->pdata[i]);
  recre_record_free (loaded);
}

void
assert_members (GStrv loaded, const char *expected)
{
  g_autofree char *joined = g_strjoinv (" ", loaded);

  g_assert_cmpstr (joined, ==, expected);
  g_strfreev (loaded);
}

static int
keep_value (void *place, int n_columns, char **values, char **names)
{
  g_free (*(char **) place);
  *(char **) place = g_strdup (values[0]);
  return SQLITE_OK;
}

char *
run_sql (const char *path, const char *script)
{
  sqlite3 *handle;
  char *value = NULL;

  g_assert_cmpint (sqlite3_open (path, &handle), ==, SQLITE_OK);
  sqlite3_busy_timeout (handle, 60000);
  g_assert_cmpint (sqlite3_exec (handle, script, keep_value, &value, NULL), ==, SQLITE_OK);
  sqlite3_close (handle);
  return value;
}

GBytes *
read_bytes (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

void
write_bytes (const char *path, GBytes *bytes)
{
  g_remove (path);
  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                           g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_NONE, 0600,
                                           NULL));
}

void
set_disk_full (gboolean full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = full ? 16 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}
