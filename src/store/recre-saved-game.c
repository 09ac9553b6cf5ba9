/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-saved-game.h"

#include "core/recre-date.h"
#include "store/recre-fields.h"
#include "store/recre-store-private.h"

G_STATIC_ASSERT (RECRE_OUTCOME_PLAYING == 0 && RECRE_OUTCOME_WON == 1 && RECRE_OUTCOME_LOST == 2
                 && RECRE_OUTCOME_DRAWN == 3);

void
recre_saved_game_free (RecreSavedGame *self)
{
  g_clear_pointer (&self->record, recre_record_free);
  g_free (self->player);
  g_free (self);
}

static const char *
get_slot_date (const RecreRecord *record)
{
  return record->daily_date != NULL ? record->daily_date : "";
}

static RecreTiming
get_timing (const RecreRecord *record)
{
  if (record->daily_date == NULL)
    return RECRE_TIMING_NOT_DAILY;
  return g_str_equal (record->daily_date, record->date) ? RECRE_TIMING_ON_THE_DAY
                                                        : RECRE_TIMING_ARCHIVE;
}

static int
get_day (const RecreRecord *record)
{
  return recre_date_parse_day (record->daily_date != NULL ? record->daily_date : record->date);
}

static char *
encode (const RecreRecord *record)
{
  GString *row = g_string_new (NULL);

  recre_fields_append_record (row, record);
  return g_string_free (row, FALSE);
}

static gboolean
has_result (RecreSql *sql, const RecreSavedGame *self)
{
  const RecreRecord *record = self->record;
  RecreGroup group = recre_group_of_record (record);

  return recre_sql_run (sql, "SELECT 1 FROM results WHERE uuid = ? AND player = ?", "ss",
                        record->uuid, self->player)
         || (record->daily_date != NULL
             && recre_sql_run (
                 sql, "SELECT 1 FROM results WHERE " RECRE_SQL_GROUP " AND day = ? AND timing > 0",
                 "gi", &group, self->player, get_day (record)));
}

static void
insert_result (RecreSql *sql, const RecreSavedGame *self, gint64 sequence)
{
  const RecreRecord *record = self->record;
  RecreGroup group = recre_group_of_record (record);
  g_autofree char *text = encode (record);

  recre_sql_run (
      sql, "INSERT OR IGNORE INTO result_groups (game, mode, language, player) VALUES (?, ?, ?, ?)",
      "g", &group, self->player);
  recre_sql_run (sql,
                 "INSERT INTO results (game, mode, language, player, uuid, sequence, saved, day,"
                 " timing, outcome, score, with_hints, record)"
                 " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 "gslliiilis", &group, self->player, record->uuid, sequence, self->saved,
                 get_day (record), get_timing (record), self->outcome, (gint64) self->score,
                 recre_record_get_number (record, RECRE_OPTION_HINTS, 0) > 0, text);
}

static void
insert_unfinished (RecreSql *sql, const RecreSavedGame *self, gint64 sequence)
{
  RecreGroup group = recre_group_of_record (self->record);
  g_autofree char *text = encode (self->record);

  recre_sql_run (
      sql,
      "REPLACE INTO unfinished (game, mode, language, player, daily_date, uuid, sequence,"
      " saved, record) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
      "gsslls", &group, self->player, get_slot_date (self->record), self->record->uuid, sequence,
      self->saved, text);
}

static void
empty_slot (RecreSql *sql, const RecreSavedGame *self)
{
  const RecreRecord *record = self->record;
  RecreGroup group = recre_group_of_record (record);

  recre_sql_run (sql, "DELETE FROM unfinished WHERE " RECRE_SQL_GROUP " AND daily_date = ?", "gs",
                 &group, self->player, get_slot_date (record));
}

static void
forget (RecreSql *sql, const char *player, const char *uuid)
{
  recre_sql_run (sql, "DELETE FROM unfinished WHERE uuid = ? AND player = ?", "ss", uuid, player);
}

gboolean
recre_saved_game_forget (RecreSql *sql, gconstpointer strings)
{
  const char *const *key = strings;

  forget (sql, key[0], key[1]);
  return FALSE;
}

/* Times let two machines' histories interleave; the floor keeps a clock set back from putting a
 * game before those already played. */
static gint64
find_place_in_history (RecreSql *sql, const RecreSavedGame *self)
{
  RecreGroup group = recre_group_of_record (self->record);
  sqlite3_stmt *rows = recre_sql_query (
      sql, "SELECT sequence FROM results WHERE " RECRE_SQL_GROUP " ORDER BY sequence DESC LIMIT 1",
      "g", &group, self->player);
  gint64 last = recre_sql_first_number (sql, rows);

  return MAX (self->sequence, last + 1);
}

gboolean
recre_saved_game_credit (RecreSql *sql, gconstpointer saved_game)
{
  const RecreSavedGame *self = saved_game;

  if (!self->record->counted || !recre_profile_exists (sql, self->player) || has_result (sql, self))
    return FALSE;
  insert_result (sql, self, find_place_in_history (sql, self));
  return TRUE;
}

gboolean
recre_saved_game_store (RecreSql *sql, gconstpointer saved_game)
{
  const RecreSavedGame *self = saved_game;

  if (self->outcome != RECRE_OUTCOME_PLAYING)
    {
      forget (sql, self->player, self->record->uuid);
      empty_slot (sql, self);
      return recre_saved_game_credit (sql, self);
    }
  if (!recre_profile_exists (sql, self->player))
    return FALSE;

  sqlite3_stmt *last = recre_sql_query (
      sql, "SELECT max (sequence) FROM unfinished WHERE player = ?", "s", self->player);

  insert_unfinished (sql, self, recre_sql_first_number (sql, last) + 1);
  return TRUE;
}

/* A game in progress here gives way only to a later save of itself, and stays the latest. */
static gboolean
merge_unfinished (RecreSql *sql, const RecreSavedGame *self)
{
  const RecreRecord *record = self->record;
  RecreGroup group = recre_group_of_record (record);

  if (recre_sql_run (sql, "SELECT 1 FROM unfinished WHERE uuid = ? AND player = ? AND saved >= ?",
                     "ssl", record->uuid, self->player, self->saved)
      || recre_sql_run (sql,
                        "SELECT 1 FROM unfinished WHERE " RECRE_SQL_GROUP
                        " AND daily_date = ? AND uuid != ?",
                        "gss", &group, self->player, get_slot_date (record), record->uuid))
    return FALSE;

  sqlite3_stmt *place = recre_sql_query (
      sql,
      "SELECT coalesce ((SELECT sequence FROM unfinished WHERE uuid = ?1 AND player = ?2),"
      " min (sequence) - 1) FROM unfinished WHERE player = ?2",
      "ss", record->uuid, self->player);

  insert_unfinished (sql, self, recre_sql_first_number (sql, place));
  return TRUE;
}

gboolean
recre_saved_game_merge (RecreSql *sql, gconstpointer saved_game)
{
  const RecreSavedGame *self = saved_game;

  if (!recre_profile_exists (sql, self->player) || has_result (sql, self))
    return FALSE;
  if (self->outcome == RECRE_OUTCOME_PLAYING)
    return merge_unfinished (sql, self);

  forget (sql, self->player, self->record->uuid);
  if (self->record->daily_date != NULL)
    empty_slot (sql, self);
  insert_result (sql, self, self->sequence);
  return TRUE;
}
