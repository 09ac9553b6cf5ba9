/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-store-games.h"

#include "core/recre-date.h"
#include "store/recre-fields.h"
#include "store/recre-saved-game.h"
#include "store/recre-store-private.h"

RecreGroup
recre_group_of_record (const RecreRecord *record)
{
  return (RecreGroup){ record->game, record->mode, record->language };
}

static void
push_game (RecreStore *self, RecreApplyFunc apply, const RecreRecord *record, RecreOutcome outcome,
           guint score, GDateTime *now)
{
  g_return_if_fail (record->uuid != NULL && record->date != NULL);
  g_return_if_fail (recre_date_parse_day (record->date) != 0);
  g_return_if_fail (record->daily_date == NULL || recre_date_parse_day (record->daily_date) != 0);

  RecreSavedGame *game = g_new (RecreSavedGame, 1);
  RecreChange *change = recre_change_new (apply, game, (GDestroyNotify) recre_saved_game_free);

  *game = (RecreSavedGame){
    .player = g_strdup (recre_store_get_player (self)),
    .record = recre_record_copy (record),
    .outcome = outcome,
    .score = score,
    .saved = g_date_time_to_unix (now),
    .sequence = g_date_time_to_unix (now) * G_USEC_PER_SEC + g_date_time_get_microsecond (now),
  };
  if (outcome == RECRE_OUTCOME_PLAYING)
    change->key = g_strconcat (game->player, record->uuid, NULL);
  recre_store_push (self, change);
}

void
recre_store_save (RecreStore *self, const RecreRecord *record, RecreOutcome outcome, guint score,
                  GDateTime *now)
{
  push_game (self, recre_saved_game_store, record, outcome, score, now);
}

void
recre_store_credit (RecreStore *self, const RecreRecord *record, RecreOutcome outcome, guint score,
                    GDateTime *now)
{
  g_return_if_fail (outcome != RECRE_OUTCOME_PLAYING);

  push_game (self, recre_saved_game_credit, record, outcome, score, now);
}

gboolean
recre_store_has_results (RecreStore *self, const char *game)
{
  g_auto (RecreReading) reading = recre_store_read (self);

  return recre_sql_run (reading.sql, "SELECT 1 FROM result_groups WHERE player = ? AND game = ?",
                        "ss", reading.player, game);
}

void
recre_store_forget (RecreStore *self, const char *uuid)
{
  recre_store_push (
      self, recre_change_new_for (recre_saved_game_forget, recre_store_get_player (self), uuid));
}

static RecreRecord *
first_record (RecreSql *sql, sqlite3_stmt *rows)
{
  return recre_sql_next (sql, rows) ? recre_fields_parse_record (recre_sql_text (rows, 0)) : NULL;
}

static RecreRecord *
find_unfinished (const RecreReading *reading, const RecreGroup *group, const char *daily_date)
{
  sqlite3_stmt *rows = recre_sql_query (
      reading->sql, "SELECT record FROM unfinished WHERE " RECRE_SQL_GROUP " AND daily_date = ?",
      "gs", group, reading->player, daily_date != NULL ? daily_date : "");

  return first_record (reading->sql, rows);
}

RecreRecord *
recre_store_load_unfinished (RecreStore *self, const RecreGroup *group, const char *daily_date)
{
  g_auto (RecreReading) reading = recre_store_read (self);

  return find_unfinished (&reading, group, daily_date);
}

RecreRecord *
recre_store_load_daily (RecreStore *self, const RecreGroup *group, const char *daily_date)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  sqlite3_stmt *rows = recre_sql_query (
      reading.sql,
      "SELECT record FROM results WHERE " RECRE_SQL_GROUP " AND day = ? AND timing > 0", "gi",
      group, reading.player, recre_date_parse_day (daily_date));
  RecreRecord *finished = first_record (reading.sql, rows);

  return finished != NULL ? finished : find_unfinished (&reading, group, daily_date);
}

RecreRecord *
recre_store_load_latest (RecreStore *self, const char *game, RecreLanguage language)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  sqlite3_stmt *rows = recre_sql_query (
      reading.sql,
      "SELECT record, sequence FROM unfinished WHERE player = ? AND game = ?"
      " AND language = coalesce (?, language) ORDER BY sequence DESC LIMIT 1",
      "sss", reading.player, game,
      language != RECRE_STORE_ANY_LANGUAGE ? recre_language_to_code (language) : NULL);

  return first_record (reading.sql, rows);
}

RecreRecord *
recre_store_load_finished (RecreStore *self, const char *uuid)
{
  g_auto (RecreReading) reading = recre_store_read (self);

  return first_record (reading.sql,
                       recre_sql_query (reading.sql,
                                        "SELECT record FROM results WHERE uuid = ? AND player = ?",
                                        "ss", uuid, reading.player));
}
