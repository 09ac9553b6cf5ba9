/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-statistics.h"

#include "core/recre-date.h"
#include "store/recre-fields.h"
#include "store/recre-saved-game.h"
#include "store/recre-store-private.h"

#include <string.h>

/* A group and its strings share one block, which g_free () releases. */
static RecreGroup *
new_group (const char *game, const char *mode, RecreLanguage language)
{
  RecreGroup *group = g_malloc (sizeof *group + strlen (game) + 1 + strlen (mode) + 1);
  char *game_copy = (char *) (group + 1);
  char *mode_copy = g_stpcpy (game_copy, game) + 1;

  g_stpcpy (mode_copy, mode);
  *group = (RecreGroup){ game_copy, mode_copy, language };
  return group;
}

GPtrArray *
recre_store_list_groups (RecreStore *self)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  GPtrArray *groups = g_ptr_array_new_with_free_func (g_free);
  sqlite3_stmt *rows = recre_sql_query (
      reading.sql,
      "SELECT game, mode, language FROM result_groups WHERE player = ? ORDER BY 1, 2, 3", "s",
      reading.player);

  while (recre_sql_next (reading.sql, rows))
    g_ptr_array_add (groups, new_group (recre_sql_text (rows, 0), recre_sql_text (rows, 1),
                                        recre_language_from_code (recre_sql_text (rows, 2))));
  return groups;
}

static guint
find_score (const GArray *scores, guint score)
{
  guint low = 0, high = scores->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (scores, RecreScoreCount, middle).score < score)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void
count_score (GArray *scores, guint score)
{
  guint index = find_score (scores, score);

  if (index == scores->len || g_array_index (scores, RecreScoreCount, index).score != score)
    g_array_insert_vals (scores, index, &(RecreScoreCount){ .score = score }, 1);
  g_array_index (scores, RecreScoreCount, index).count++;
}

/* Counts a row that begins with outcome, score and with_hints. Returns whether it is a win. */
static gboolean
count_result (RecreStatistics *self, sqlite3_stmt *row)
{
  RecreOutcome outcome = sqlite3_column_int (row, 0);

  self->played++;
  self->drawn += outcome == RECRE_OUTCOME_DRAWN;
  self->with_hints += sqlite3_column_int (row, 2) != 0;
  if (outcome != RECRE_OUTCOME_WON)
    return FALSE;

  self->won++;
  count_score (self->scores, sqlite3_column_int64 (row, 1));
  return TRUE;
}

static void
advance_streak (RecreStatistics *self, gboolean won)
{
  self->current_streak = won ? self->current_streak + 1 : 0;
  self->best_streak = MAX (self->best_streak, self->current_streak);
}

static void
count_in_order (RecreStatistics *self, const RecreReading *reading, const RecreGroup *group)
{
  sqlite3_stmt *rows = recre_sql_query (reading->sql,
                                        "SELECT outcome, score, with_hints, sequence FROM results"
                                        " WHERE " RECRE_SQL_GROUP " ORDER BY sequence",
                                        "g", group, reading->player);

  while (recre_sql_next (reading->sql, rows))
    advance_streak (self, count_result (self, rows));
}

/* Dates after @today come from a clock that has since been set back, and either clock may have been
 * the right one. They extend the streak that is alive today, and stand for it if there is none, but
 * a gap before them ends nothing. */
static void
count_by_day (RecreStatistics *self, const RecreReading *reading, const RecreGroup *group,
              gint64 today)
{
  sqlite3_stmt *rows = recre_sql_query (reading->sql,
                                        "SELECT outcome, score, with_hints, day, timing"
                                        " FROM results WHERE " RECRE_SQL_GROUP " ORDER BY day",
                                        "g", group, reading->player);
  gint64 last_day = 0;
  guint alive_today = 0;

  while (recre_sql_next (reading->sql, rows))
    {
      gboolean won = count_result (self, rows);
      gint64 day = sqlite3_column_int (rows, 3);

      if (sqlite3_column_int (rows, 4) != RECRE_TIMING_ON_THE_DAY)
        continue;

      if (day != last_day + 1)
        {
          if (day > today && last_day >= today - 1 && alive_today == 0)
            alive_today = self->current_streak;
          self->current_streak = 0;
        }
      advance_streak (self, won);
      last_day = day;
    }

  self->current_streak = last_day >= today - 1 ? MAX (self->current_streak, alive_today) : 0;
}

/* The games of a mode are all daily or none is, so one of them tells. */
static gboolean
is_daily (const RecreReading *reading, const RecreGroup *group)
{
  sqlite3_stmt *rows =
      recre_sql_query (reading->sql, "SELECT timing FROM results WHERE " RECRE_SQL_GROUP, "g",
                       group, reading->player);

  return recre_sql_first_number (reading->sql, rows) != RECRE_TIMING_NOT_DAILY;
}

RecreStatistics *
recre_store_compute_statistics (RecreStore *self, const RecreGroup *group, GDateTime *today)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  GDate date = recre_date_of_time (today);
  RecreStatistics *statistics = g_new0 (RecreStatistics, 1);

  statistics->scores = g_array_new (FALSE, FALSE, sizeof (RecreScoreCount));
  statistics->daily = is_daily (&reading, group);

  if (statistics->daily)
    count_by_day (statistics, &reading, group, g_date_get_julian (&date));
  else
    count_in_order (statistics, &reading, group);
  return statistics;
}

void
recre_statistics_free (RecreStatistics *self)
{
  g_array_unref (self->scores);
  g_free (self);
}

static void
mark_unfinished_days (RecreMonth *self, const RecreReading *reading, const RecreGroup *group,
                      int first, int last)
{
  sqlite3_stmt *rows =
      recre_sql_query (reading->sql, "SELECT daily_date FROM unfinished WHERE " RECRE_SQL_GROUP,
                       "g", group, reading->player);

  while (recre_sql_next (reading->sql, rows))
    {
      int day = recre_date_parse_day (recre_sql_text (rows, 0));

      if (day >= first && day <= last)
        self->days[day - first].has_daily = TRUE;
    }
}

static void
count_days (RecreMonth *self, const RecreReading *reading, const RecreGroup *group, int first,
            int last)
{
  sqlite3_stmt *rows = recre_sql_query (
      reading->sql,
      "SELECT day, timing, outcome FROM results WHERE " RECRE_SQL_GROUP " AND day BETWEEN ? AND ?",
      "gii", group, reading->player, first, last);

  while (recre_sql_next (reading->sql, rows))
    {
      /* A damaged index can return rows from outside the range. */
      int number = sqlite3_column_int (rows, 0);
      RecreDay *day = &self->days[CLAMP (number, first, last) - first];
      RecreOutcome outcome = sqlite3_column_int (rows, 2);

      day->played++;
      day->won += outcome == RECRE_OUTCOME_WON;
      if (sqlite3_column_int (rows, 1) != RECRE_TIMING_NOT_DAILY)
        {
          day->has_daily = TRUE;
          day->daily_outcome = MIN (outcome, RECRE_OUTCOME_DRAWN);
        }
    }
}

RecreMonth
recre_store_get_month (RecreStore *self, const RecreGroup *group, GDateYear year, GDateMonth month)
{
  RecreMonth days = { 0 };

  g_return_val_if_fail (g_date_valid_dmy (1, month, year), days);

  g_auto (RecreReading) reading = recre_store_read (self);
  g_autoptr (GDate) date = g_date_new_dmy (1, month, year);
  int first = g_date_get_julian (date);
  int last = first + g_date_get_days_in_month (month, year) - 1;

  mark_unfinished_days (&days, &reading, group, first, last);
  count_days (&days, &reading, group, first, last);
  return days;
}

static void
free_result (gpointer data)
{
  RecreResult *result = data;

  recre_record_free (result->record);
  g_free (result);
}

GPtrArray *
recre_store_list_history (RecreStore *self, const RecreGroup *group, guint offset, guint limit)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  GPtrArray *history = g_ptr_array_new_with_free_func (free_result);
  sqlite3_stmt *rows =
      recre_sql_query (reading.sql,
                       "SELECT record, outcome, score, with_hints, saved, sequence FROM results"
                       " WHERE " RECRE_SQL_GROUP " ORDER BY sequence DESC LIMIT ? OFFSET ?",
                       "gll", group, reading.player, (gint64) limit, (gint64) offset);

  while (recre_sql_next (reading.sql, rows))
    {
      RecreResult result = {
        .record = recre_fields_parse_record (recre_sql_text (rows, 0)),
        .outcome = sqlite3_column_int (rows, 1),
        .score = sqlite3_column_int64 (rows, 2),
        .with_hints = sqlite3_column_int (rows, 3),
        .finished = sqlite3_column_int64 (rows, 4),
      };

      if (result.record != NULL && result.outcome <= RECRE_OUTCOME_DRAWN)
        g_ptr_array_add (history, g_memdup2 (&result, sizeof result));
      else
        g_clear_pointer (&result.record, recre_record_free);
    }
  return history;
}
