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

void
recre_store_save (RecreStore *self, const RecreRecord *record, RecreOutcome outcome, guint score,
                  GDateTime *now)
{
  g_return_if_fail (record->uuid != NULL && record->date != NULL);
  g_return_if_fail (recre_date_parse_day (record->date) != 0);
  g_return_if_fail (record->daily_date == NULL || recre_date_parse_day (record->daily_date) != 0);

  RecreSavedGame *game = g_new (RecreSavedGame, 1);
  RecreChange *change =
      recre_change_new (recre_saved_game_store, game, (GDestroyNotify) recre_saved_game_free);

  *game = (RecreSavedGame){
    .record = recre_record_copy (record),
    .outcome = outcome,
    .score = score,
    .saved = g_date_time_to_unix (now),
    .sequence = g_date_time_to_unix (now) * G_USEC_PER_SEC + g_date_time_get_microsecond (now),
  };
  if (outcome == RECRE_OUTCOME_PLAYING)
    change->key = game->record->uuid;
  recre_store_push (self, change);
}

void
recre_store_forget (RecreStore *self, const char *uuid)
{
  recre_store_push (self, recre_change_new (recre_saved_game_forget, g_strdup (uuid), g_free));
}

static RecreRecord *
first_record (RecreSql *sql, sqlite3_stmt *rows)
{
  return recre_sql_next (sql, rows) ? recre_fields_parse_record (recre_sql_text (rows, 0)) : NULL;
}

static RecreRecord *
find_unfinished (RecreSql *sql, const RecreGroup *group, const char *daily_date)
{
  sqlite3_stmt *rows = recre_sql_query (
      sql, "SELECT record FROM unfinished WHERE " RECRE_SQL_GROUP " AND daily_date = ?", "gs",
      group, daily_date != NULL ? daily_date : "");

  return first_record (sql, rows);
}

RecreRecord *
recre_store_load_unfinished (RecreStore *self, const RecreGroup *group, const char *daily_date)
{
  g_auto (RecreReading) reading = recre_store_read (self);

  return find_unfinished (reading.sql, group, daily_date);
}

RecreRecord *
recre_store_load_daily (RecreStore *self, const RecreGroup *group, const char *daily_date)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  sqlite3_stmt *rows = recre_sql_query (reading.sql,
                                        "SELECT record FROM results WHERE " RECRE_SQL_GROUP
                                        " AND day = ? AND timing > 0",
                                        "gi", group, recre_date_parse_day (daily_date));
  RecreRecord *finished = first_record (reading.sql, rows);

  return finished != NULL ? finished : find_unfinished (reading.sql, group, daily_date);
}

RecreRecord *
recre_store_load_latest (RecreStore *self, const char *game, RecreLanguage language)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  sqlite3_stmt *rows = recre_sql_query (
      reading.sql,
      "SELECT record, sequence FROM unfinished WHERE game = ? AND language = coalesce (?, language)"
      " ORDER BY sequence DESC LIMIT 1",
      "ss", game, language != RECRE_STORE_ANY_LANGUAGE ? recre_language_to_code (language) : NULL);

  return first_record (reading.sql, rows);
}

RecreRecord *
recre_store_load_finished (RecreStore *self, const char *uuid)
{
  g_auto (RecreReading) reading = recre_store_read (self);

  return first_record (
      reading.sql,
      recre_sql_query (reading.sql, "SELECT record FROM results WHERE uuid = ?", "s", uuid));
}
