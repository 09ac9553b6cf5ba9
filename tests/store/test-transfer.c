/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/recre-catalog.h"
#include "store-bench.h"
#include "tests/recre-test-languages.h"

#include <sqlite3.h>
#include <unistd.h>

#define DAY "2026-03-14"
#define HOSTILE "'\";--\t\\n\r\nend\t0\n<œ>%s\\"

static void
put_list (Bench *bench, const char *uuid, const char *body, gint64 modified)
{
  g_autoptr (RecreDocument) document =
      recre_document_new ("list", uuid, HOSTILE, FRENCH, body, modified);

  g_assert_true (recre_store_put_document (bench->store, document, NULL));
}

static void
assert_list (Bench *bench, const char *uuid, const char *body)
{
  g_autoptr (RecreDocument) document = recre_store_load_document (bench->store, "list", uuid);

  g_assert_cmpstr (document->name, ==, HOSTILE);
  g_assert_cmpstr (document->body, ==, body);
}

static void
assert_kept (Bench *bench, guint n_lists, const char *body)
{
  g_autoptr (GPtrArray) lists = recre_store_list_documents (bench->store, "list");
  guint n_found = 0;

  g_assert_cmpuint (lists->len, ==, n_lists);
  for (guint i = 0; i < lists->len; i++)
    {
      const RecreDocument *listed = lists->pdata[i];
      g_autoptr (RecreDocument) list =
          recre_store_load_document (bench->store, "list", listed->uuid);

      n_found += g_str_equal (list->body, body);
    }
  g_assert_cmpuint (n_found, ==, 1);
}

static char *
make_export (void)
{
  g_autoptr (Bench) bench = bench_new ();

  bench_play_new (bench, "2026-03-13", NULL, RECRE_OUTCOME_WON);
  bench_play_new (bench, DAY, DAY, RECRE_OUTCOME_WON);
  bench_play_new (bench, DAY, NULL, RECRE_OUTCOME_PLAYING);
  recre_store_add_member (bench->store, "own", "there");
  put_list (bench, "one", HOSTILE, 20);
  put_list (bench, "two", "there", 20);
  return bench_export (bench);
}

static void
assert_import (Bench *bench, const char *text, guint games, guint documents, guint members)
{
  const RecreTransferReport *report = bench_import (bench, text, -1, NULL);

  g_assert_cmpuint (report->games, ==, games);
  g_assert_cmpuint (report->documents, ==, documents);
  g_assert_cmpuint (report->members, ==, members);
  g_assert_cmpuint (report->n_left_out, ==, 0);
  g_assert_null (report->warning);
}

/* The players' identities are random, and grow with each import. */
static char *
drop_identities (const char *text)
{
  g_autoptr (GRegex) identities = g_regex_new ("^(player\t.*\t).*$", G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace (identities, text, -1, 0, "\\1", 0, NULL);
}

static void
assert_export (Bench *bench, const char *expected)
{
  g_autofree char *text = bench_export (bench);
  g_autofree char *ours = drop_identities (text);
  g_autofree char *theirs = drop_identities (expected);

  g_assert_cmpstr (ours, ==, theirs);
}

static void
test_round_trip (void)
{
  g_autoptr (Bench) bench = bench_new ();
  g_autofree char *text = make_export ();
  g_autoptr (GString) mailed = g_string_new (text);

  g_string_replace (mailed, "\n", "\r\n", 0);
  g_string_prepend (mailed, "\xef\xbb\xbf");
  assert_import (bench, mailed->str, 3, 2, 1);
  assert_export (bench, text);
  assert_import (bench, text, 0, 0, 0);
  assert_export (bench, text);
  assert_list (bench, "one", HOSTILE);
}

static void
test_merge (void)
{
  g_autoptr (Bench) bench = bench_new ();
  g_autoptr (RecreRecord) daily = new_record (DAY, DAY);
  g_autoptr (RecreRecord) unfinished = new_record (DAY, NULL);
  g_autofree char *text = make_export ();

  bench_play_new (bench, "2026-03-12", NULL, RECRE_OUTCOME_LOST);
  bench_play_new (bench, DAY, NULL, RECRE_OUTCOME_WON);
  bench_play (bench, daily, RECRE_OUTCOME_LOST);
  bench_play (bench, unfinished, RECRE_OUTCOME_PLAYING);
  recre_store_add_member (bench->store, "own", "here");
  put_list (bench, "one", "here", 10);
  put_list (bench, "two", "here", 30);
  assert_import (bench, text, 1, 0, 1);
  g_assert_cmpuint (bench->report->versions, ==, 2);
  assert_import (bench, text, 0, 0, 0);
  g_assert_cmpuint (bench->report->versions, ==, 0);

  g_autoptr (RecreStatistics) statistics = bench_statistics (bench, &free_group, DAY);

  g_assert_cmpuint (statistics->current_streak, ==, 2);
  assert_loaded (recre_store_load_daily (bench->store, &daily_group, DAY), daily);
  assert_loaded (recre_store_load_unfinished (bench->store, &free_group, NULL), unfinished);
  assert_members (recre_store_list_members (bench->store, "own"), "here there");
  assert_list (bench, "one", "here");
  assert_list (bench, "two", "here");
  assert_kept (bench, 4, HOSTILE);
  assert_kept (bench, 4, "there");
}

/* The other store has not seen the first one's edit when it makes its own. */
static void
test_list_saved_twice_at_once (void)
{
  g_autoptr (Bench) bench = bench_new ();

  put_list (bench, "one", "first", 10);
  g_assert_true (recre_store_flush (bench->store));

  Bench other = { .store = recre_store_open (bench->folder) };
  sqlite3 *lock;

  sqlite3_open (bench->database, &lock);
  sqlite3_busy_timeout (lock, 60000);
  g_assert_cmpint (sqlite3_exec (lock, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  put_list (bench, "one", "mine", 20);
  put_list (&other, "one", "theirs", 20);
  sqlite3_close (lock);
  g_object_unref (other.store);
  bench_reopen (bench);
  assert_kept (bench, 2, "mine");
  assert_kept (bench, 2, "theirs");
}

static void
test_game_carried_on_elsewhere (void)
{
  g_autoptr (Bench) home = bench_new ();
  g_autoptr (Bench) school = bench_new ();
  g_autoptr (RecreRecord) record = new_record (DAY, NULL);

  bench_play (home, record, RECRE_OUTCOME_PLAYING);
  g_autofree char *begun = bench_export (home);
  bench_play (school, record, RECRE_OUTCOME_PLAYING);
  g_autofree char *advanced = bench_export (school);

  assert_import (home, advanced, 1, 0, 0);
  assert_import (home, begun, 0, 0, 0);
  assert_loaded (recre_store_load_unfinished (home->store, &free_group, NULL), record);

  bench_play (school, record, RECRE_OUTCOME_WON);
  g_autofree char *finished = bench_export (school);

  assert_import (home, finished, 1, 0, 0);
  assert_import (home, advanced, 0, 0, 0);
  g_assert_null (recre_store_load_unfinished (home->store, &free_group, NULL));
}

static char *
edit (const char *text, const char *from, const char *to)
{
  GString *edited = g_string_new (text);

  g_assert_cmpuint (g_string_replace (edited, from, to, 1), ==, 1);
  return g_string_free (edited, FALSE);
}

static void
assert_refused (Bench *bench, const char *text, RecreTransferError code)
{
  g_autoptr (GError) error = NULL;

  bench_import (bench, text, -1, &error);
  g_assert_error (error, RECRE_TRANSFER_ERROR, (int) code);
}

static void
test_bad_files (void)
{
  g_autoptr (Bench) bench = bench_new ();
  g_autofree char *path = g_build_filename (bench->root, "huge", NULL);
  g_autoptr (GError) error = NULL;

  assert_refused (bench, "", RECRE_TRANSFER_ERROR_EMPTY);
  assert_refused (bench, "SQLite format 3", RECRE_TRANSFER_ERROR_NOT_AN_EXPORT);
  assert_refused (bench, "recre-export\tx\n", RECRE_TRANSFER_ERROR_NOT_AN_EXPORT);
  assert_refused (bench, "recre-export\t3\nmember\ta\tb\n", RECRE_TRANSFER_ERROR_NEWER);

  g_assert_true (g_file_set_contents (path, "recre-export\t1\nmember\ta\tb\n", -1, NULL));
  g_assert_no_errno (truncate (path, RECRE_IMPORT_MAX_BYTES + 1));
  bench_import_from (bench, path, &error);
  g_assert_error (error, RECRE_TRANSFER_ERROR, RECRE_TRANSFER_ERROR_TOO_LARGE);
  assert_export (bench, "recre-export\t2\nplayer\tfirst\t\t0\t\nend\t1\n");
}

static void
assert_one_left_out (const char *text, const char *words)
{
  g_autoptr (Bench) bench = bench_new ();
  const RecreTransferReport *report = bench_import (bench, text, -1, NULL);

  g_assert_cmpuint (report->games + report->members + report->documents, ==, 5);
  g_assert_cmpuint (report->n_left_out, ==, 1);
  g_assert_nonnull (strstr (report->left_out->pdata[0], words));
  g_assert_null (report->warning);
}

static void
test_bad_rows (void)
{
  static const char *const edits[][3] = {
    { "member\t", "score\t", "Line 6" },
    { "own\t", "own\textra\t", "Line 6" },
    { "own\t", "own\\\t", "Line 6" },
    { "own\t", "\xff\t", "Line 6" },
    { DAY, "2026-02-29", "Line 4" },
    { "\tfr\t", "\txx\t", "Line 3" },
    { "game\tfirst\t1", "game\tfirst\t9", "Line 3" },
    { "game\tfirst\t1", "game\tfirst\t2", "do not lead" },
    { "member\tfirst", "member\tnobody", "Line 6" },
    { "repas", "r", "Line 5" },
    { "motus", "chess", "chess" },
  };
  g_autofree char *text = make_export ();

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *edited = edit (text, edits[i][0], edits[i][1]);

      assert_one_left_out (edited, edits[i][2]);
    }
}

static void
test_long_lines (void)
{
  g_autofree char *text = make_export ();
  g_autofree char *moves = g_strnfill (RECRE_IMPORT_MAX_GAME_BYTES, '\t');
  g_autofree char *body = g_strnfill (RECRE_IMPORT_MAX_LINE_BYTES, 'a');
  g_autofree char *long_game = edit (text, "repas", moves);
  g_autofree char *long_list = edit (text, "document\tlist\tone", "document\tlist\t@");
  g_autofree char *longer_list = edit (long_list, "@", body);

  assert_one_left_out (long_game, "Line 5: It is longer than 2 MB");
  assert_one_left_out (longer_list, "Line 7: It is longer than 33 MB");
}

/* Under version 2 of its rules, these moves no longer win, or are no longer moves. */
static void
test_other_rules (void)
{
  static const char text[] =
      "recre-export\t1\n"
      "game\t1\t1\t9\t1\ta\tmotus\tfree\tfr\tsalon\t1\t9\t" DAY "\t\t1\t0\trepas\n"
      "game\t1\t1\t9\t2\tb\tmotus\tfree\tfr\tsalon\t1\t9\t" DAY "\t\t1\t0\tr\n"
      "game\t1\t1\t9\t3\tc\tmotus\tfree\tfr\tsalon\t3\t9\t" DAY "\t\t1\t0\tr\n"
      "game\t1\t1\t9\t4\td\tmotus\tfree\tfr\tsalon\t2\t9\t" DAY "\t\t1\t0\tr\n"
      "game\t0\t0\t9\t0\te\tmotus\tfree\tfr\tsalon\t1\t9\t" DAY "\t\t1\t0\tr\n"
      "end\t5\n";
  g_autoptr (Bench) bench = bench_new ();
  RecreGameClass *motus = g_type_class_ref (recre_catalog_find ("motus")->get_type ());
  guint version = motus->rules_version;

  motus->rules_version = 2;
  bench_import (bench, text, -1, NULL);
  motus->rules_version = version;
  g_type_class_unref (motus);

  g_autoptr (GPtrArray) history = recre_store_list_history (bench->store, &free_group, 0, 10);

  g_assert_cmpuint (history->len, ==, 3);
  g_assert_cmpuint (bench->report->n_left_out, ==, 2);
  g_assert_cmpstr (bench->report->left_out->pdata[1], ==,
                   "Line 6: This game was played under earlier rules");
}

static void
test_cut_anywhere (void)
{
  g_autoptr (Bench) bench = bench_new ();
  g_autofree char *text = make_export ();
  g_autofree char *holed = edit (text, "member\tfirst\town\tthere\n", "");

  for (gsize length = strlen ("recre-export\t1"); length < strlen (text) - 1; length++)
    {
      const RecreTransferReport *report = bench_import (bench, text, length, NULL);

      g_assert_nonnull (strstr (report->warning, "incomplete"));
      g_assert_cmpuint (report->n_left_out + report->versions, ==, 0);
    }
  assert_export (bench, text);
  g_assert_nonnull (bench_import (bench, holed, -1, NULL)->warning);
}

static void
test_export_names_bad_rows (void)
{
  g_autoptr (Bench) bench = bench_new ();

  bench_play_new (bench, DAY, NULL, RECRE_OUTCOME_WON);
  bench_play_new (bench, DAY, NULL, RECRE_OUTCOME_LOST);
  bench_close (bench);
  g_free (run_sql (bench->database, "UPDATE results SET record = 'x' WHERE outcome = 2"));
  bench_reopen (bench);
  g_free (bench_export (bench));
  g_assert_cmpuint (bench->report->games, ==, 1);
  g_assert_cmpuint (bench->report->n_left_out, ==, 1);
  g_assert_nonnull (strstr (bench->report->left_out->pdata[0], "motus, 2026-03-1"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/transfer/round-trip", test_round_trip);
  g_test_add_func ("/transfer/merge", test_merge);
  g_test_add_func ("/transfer/game-carried-on-elsewhere", test_game_carried_on_elsewhere);
  g_test_add_func ("/transfer/bad-files", test_bad_files);
  g_test_add_func ("/transfer/bad-rows", test_bad_rows);
  g_test_add_func ("/transfer/long-lines", test_long_lines);
  g_test_add_func ("/transfer/other-rules", test_other_rules);
  g_test_add_func ("/transfer/list-saved-twice-at-once", test_list_saved_twice_at_once);
  g_test_add_func ("/transfer/export-names-bad-rows", test_export_names_bad_rows);
  g_test_add_func ("/transfer/cut-anywhere", test_cut_anywhere);
  return g_test_run ();
}
