/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store-bench.h"
#include "store/recre-store-private.h"

/* A game is its daily date, then + for a win or - for a loss, then the date on which it was played
 * if that is another. */
typedef struct
{
  const char *name;
  const char *games;
  const char *today;
  guint current;
  guint best;
} StreakCase;

static const StreakCase streak_cases[] = {
  { "today-won", "2026-03-01+ 2026-03-02+", "2026-03-02", 2, 2 },
  { "today-unplayed", "2026-03-01+ 2026-03-02+", "2026-03-03", 2, 2 },
  { "today-lost", "2026-03-01+ 2026-03-02-", "2026-03-02", 0, 1 },
  { "yesterday-skipped", "2026-03-01+ 2026-03-02+", "2026-03-04", 0, 2 },
  { "gap", "2026-03-01+ 2026-03-02+ 2026-03-04+", "2026-03-04", 1, 2 },
  { "leap-day", "2028-02-28+ 2028-02-29+ 2028-03-01+", "2028-03-01", 3, 3 },
  { "leap-day-skipped", "2028-02-28+ 2028-03-01+", "2028-03-01", 1, 1 },
  { "no-leap-day", "2027-02-28+ 2027-03-01+", "2027-03-01", 2, 2 },
  { "year-end", "2026-12-31+ 2027-01-01+", "2027-01-02", 2, 2 },
  { "archive-win", "2026-03-01+ 2026-03-03+ 2026-03-02+2026-03-03", "2026-03-03", 1, 1 },
  { "archive-loss", "2026-03-02+ 2026-03-01-2026-03-03 2026-03-03+", "2026-03-03", 2, 2 },
  { "clock-back", "2026-03-01+ 2026-03-02+ 2026-03-03+", "2026-03-02", 3, 3 },
  { "clock-far-back", "2026-03-01+ 2026-03-02+ 2020-01-01-", "2020-01-01", 2, 2 },
  { "clock-was-ahead", "2026-03-01+ 2030-01-01- 2026-03-02+", "2026-03-02", 2, 2 },
};

static void
test_daily_streak (gconstpointer data)
{
  const StreakCase *streak = data;
  g_autoptr (Bench) bench = bench_new ();
  g_auto (GStrv) games = g_strsplit (streak->games, " ", -1);

  for (GStrv game = games; *game != NULL; game++)
    {
      char *sign = *game + strlen ("YYYY-MM-DD");
      RecreOutcome outcome = *sign == '+' ? RECRE_OUTCOME_WON : RECRE_OUTCOME_LOST;

      *sign = '\0';
      bench_play_new (bench, sign[1] != '\0' ? sign + 1 : *game, *game, outcome);
    }

  g_autoptr (RecreStatistics) statistics = bench_statistics (bench, &daily_group, streak->today);

  g_assert_true (statistics->daily);
  g_assert_cmpuint (statistics->played, ==, g_strv_length (games));
  g_assert_cmpuint (statistics->current_streak, ==, streak->current);
  g_assert_cmpuint (statistics->best_streak, ==, streak->best);
}

static void
test_past_midnight (void)
{
  g_autoptr (Bench) bench = bench_new ();
  g_autoptr (RecreRecord) record = new_record ("2026-03-01", "2026-03-01");
  g_autoptr (GDateTime) next_day = noon_of ("2026-03-02");

  recre_store_save (bench->store, record, RECRE_OUTCOME_WON, 1, next_day);

  g_autoptr (RecreStatistics) statistics = bench_statistics (bench, &daily_group, "2026-03-02");

  g_assert_cmpuint (statistics->current_streak, ==, 1);
}

/* The clock goes back after the third game. */
static Bench *
new_bench_of_free_games (void)
{
  Bench *bench = bench_new ();
  g_autoptr (RecreRecord) hinted = new_record ("2026-03-31", NULL);

  recre_record_set_number (hinted, RECRE_OPTION_HINTS, 2);
  bench_play (bench, hinted, RECRE_OUTCOME_PLAYING);
  bench_play (bench, hinted, RECRE_OUTCOME_WON);
  bench_play_new (bench, "2026-03-31", NULL, RECRE_OUTCOME_WON);
  bench_play_new (bench, "2026-03-31", NULL, RECRE_OUTCOME_DRAWN);
  recre_store_flush (bench->store);
  bench_play_new (bench, "2026-03-01", NULL, RECRE_OUTCOME_LOST);
  bench_play_new (bench, "2026-02-28", NULL, RECRE_OUTCOME_WON);
  bench_play_new (bench, "2026-03-01", NULL, RECRE_OUTCOME_PLAYING);
  return bench;
}

static void
test_totals (void)
{
  static const RecreScoreCount scores[] = { { 1, 2 }, { 2, 1 } };
  g_autoptr (Bench) bench = new_bench_of_free_games ();
  g_autoptr (RecreStatistics) statistics = bench_statistics (bench, &free_group, "2027-01-01");

  g_assert_false (statistics->daily);
  g_assert_cmpuint (statistics->played, ==, 5);
  g_assert_cmpuint (statistics->won, ==, 3);
  g_assert_cmpuint (statistics->drawn, ==, 1);
  g_assert_cmpuint (statistics->with_hints, ==, 1);
  g_assert_cmpuint (statistics->current_streak, ==, 1);
  g_assert_cmpuint (statistics->best_streak, ==, 2);
  g_assert_cmpmem (statistics->scores->data, statistics->scores->len * sizeof *scores, scores,
                   sizeof scores);
}

static void
test_history (void)
{
  g_autoptr (Bench) bench = new_bench_of_free_games ();
  g_autoptr (GPtrArray) first_page = recre_store_list_history (bench->store, &free_group, 0, 3);
  g_autoptr (GPtrArray) last_page = recre_store_list_history (bench->store, &free_group, 3, 3);

  g_assert_cmpuint (first_page->len, ==, 3);
  g_assert_cmpuint (last_page->len, ==, 2);

  const RecreResult *newest = first_page->pdata[0], *oldest = last_page->pdata[1];

  g_assert_cmpstr (newest->record->date, ==, "2026-02-28");
  g_assert_false (newest->with_hints);
  g_assert_true (oldest->with_hints);
  g_assert_cmpint (oldest->outcome, ==, RECRE_OUTCOME_WON);
  g_assert_cmpuint (oldest->score, ==, 2);
  g_assert_cmpint (oldest->finished, ==, oldest->record->started + 120);
}

static void
test_months_and_groups (void)
{
  g_autoptr (Bench) bench = new_bench_of_free_games ();

  bench_play_new (bench, "2026-04-02", "2026-03-05", RECRE_OUTCOME_WON);
  bench_play_new (bench, "2026-04-02", "2026-03-06", RECRE_OUTCOME_PLAYING);

  RecreMonth month = recre_store_get_month (bench->store, &free_group, 2026, G_DATE_MARCH);
  RecreMonth daily = recre_store_get_month (bench->store, &daily_group, 2026, G_DATE_MARCH);
  g_autoptr (GPtrArray) groups = recre_store_list_groups (bench->store);

  g_assert_cmpmem (&month.days[0], sizeof (RecreDay), &(RecreDay){ 1 }, sizeof (RecreDay));
  g_assert_cmpuint (month.days[30].played, ==, 3);
  g_assert_cmpuint (month.days[30].won, ==, 2);
  g_assert_cmpint (daily.days[4].daily_outcome, ==, RECRE_OUTCOME_WON);
  g_assert_true (daily.days[5].has_daily);
  g_assert_cmpint (daily.days[5].daily_outcome, ==, RECRE_OUTCOME_PLAYING);
  g_assert_false (daily.days[6].has_daily);

  g_assert_cmpuint (groups->len, ==, 2);
  g_assert_cmpstr (((RecreGroup *) groups->pdata[0])->mode, ==, "daily");
  g_assert_cmpstr (((RecreGroup *) groups->pdata[1])->game, ==, "motus");
}

/* The speed of the statistics rests on their reading no row of the table. */
static void
test_reads_only_indexes (void)
{
  g_autoptr (Bench) bench = new_bench_of_free_games ();
  g_auto (RecreReading) reading = recre_store_read (bench->store);
  g_autoptr (GString) plan = g_string_new (NULL);
  sqlite3_stmt *steps =
      recre_sql_query (reading.sql,
                       "EXPLAIN QUERY PLAN SELECT outcome, score, with_hints, sequence"
                       " FROM results WHERE " RECRE_SQL_GROUP " ORDER BY sequence",
                       "g", &free_group, reading.player);

  while (recre_sql_next (reading.sql, steps))
    g_string_append (plan, recre_sql_text (steps, 3));
  g_assert_nonnull (strstr (plan->str, "COVERING INDEX results_in_order"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (streak_cases); i++)
    {
      g_autofree char *path = g_strconcat ("/statistics/streak/", streak_cases[i].name, NULL);

      g_test_add_data_func (path, &streak_cases[i], test_daily_streak);
    }
  g_test_add_func ("/statistics/past-midnight", test_past_midnight);
  g_test_add_func ("/statistics/totals", test_totals);
  g_test_add_func ("/statistics/history", test_history);
  g_test_add_func ("/statistics/months-and-groups", test_months_and_groups);
  g_test_add_func ("/statistics/reads-only-indexes", test_reads_only_indexes);
  return g_test_run ();
}
