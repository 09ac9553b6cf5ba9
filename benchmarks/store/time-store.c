/* SPDX-License-Identifier: GPL-3.0-or-later */

/* time-store FILL-STORE
 *
 * Times start-up and the statistics page's queries, each on a store that has just been opened, and
 * fails if a median misses its target. */

#include "../../tests/recre-test-folder.h"
#include "store/recre-statistics.h"

#include <stdlib.h>

#define N_RUNS 21
#define HISTORY_PAGE 50
#define STATISTICS_TARGET_MS 50.0
#define START_UP_TARGET_MS 100.0

typedef struct
{
  double start_up;
  double statistics;
  double save;
} Timings;

static double
lap (gint64 *start)
{
  gint64 before = *start;

  *start = g_get_monotonic_time ();
  return (*start - before) / 1000.0;
}

static void
query_statistics (RecreStore *store, const RecreGroup *group, GDateTime *now, guint n_games)
{
  g_autoptr (RecreStatistics) statistics = recre_store_compute_statistics (store, group, now);

  if (statistics->played != n_games)
    g_error ("Found %u games instead of %u", statistics->played, n_games);
  g_ptr_array_unref (recre_store_list_groups (store));
  g_ptr_array_unref (recre_store_list_history (store, group, 0, HISTORY_PAGE));
  recre_store_get_month (store, group, g_date_time_get_year (now), g_date_time_get_month (now));
}

static Timings
time_once (const char *folder, const RecreGroup *group, guint n_games)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (RecreRecord) record = recre_record_new (group->game, group->language, "salon");
  Timings timings;

  recre_record_stamp (record, now);

  gint64 start = g_get_monotonic_time ();
  g_autoptr (RecreStore) store = recre_store_open (folder);
  g_autoptr (RecreRecord) latest = recre_store_load_latest (store, group->game, group->language);
  g_autoptr (RecreRecord) daily = recre_store_load_daily (store, group, record->date);

  timings.start_up = lap (&start);
  query_statistics (store, group, now, n_games);
  timings.statistics = lap (&start);
  recre_store_save (store, record, RECRE_OUTCOME_PLAYING, 0, now);
  timings.save = lap (&start);
  return timings;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median (double *times)
{
  qsort (times, N_RUNS, sizeof *times, compare_times);
  return times[N_RUNS / 2];
}

static Timings
measure (const char *filler, const char *mode, guint n_games)
{
  g_autofree char *folder = g_dir_make_tmp ("recre-benchmark-XXXXXX", NULL);
  g_autofree char *count = g_strdup_printf ("%u", n_games);
  g_autoptr (GSubprocess) filling =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, filler, folder, count, mode, NULL);
  RecreGroup group = { "motus", mode, recre_language_from_code ("fr") };
  double start_up[N_RUNS], statistics[N_RUNS], save[N_RUNS];

  if (filling == NULL || !g_subprocess_wait_check (filling, NULL, NULL))
    g_error ("%s failed", filler);

  for (guint run = 0; run < N_RUNS; run++)
    {
      Timings timings = time_once (folder, &group, n_games);

      start_up[run] = timings.start_up;
      statistics[run] = timings.statistics;
      save[run] = timings.save;
    }
  remove_tree (folder);

  Timings medians = { median (start_up), median (statistics), median (save) };

  g_print ("%6u %-5s games: start-up %.2f ms, statistics %.2f ms, save %.3f ms\n", n_games, mode,
           medians.start_up, medians.statistics, medians.save);
  return medians;
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      g_printerr ("Usage: time-store FILL-STORE\n");
      return 2;
    }

  measure (argv[1], RECRE_MODE_FREE, 0);

  Timings free_play = measure (argv[1], RECRE_MODE_FREE, 100000);
  Timings daily = measure (argv[1], "daily", 100000);

  return MAX (free_play.start_up, daily.start_up) > START_UP_TARGET_MS
         || MAX (free_play.statistics, daily.statistics) > STATISTICS_TARGET_MS;
}
