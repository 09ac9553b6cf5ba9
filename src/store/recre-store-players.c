/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-store-players.h"

#include "core/recre-text.h"
#include "store/recre-fields.h"
#include "store/recre-store-games.h"
#include "store/recre-store-private.h"

#include <string.h>

gboolean
recre_profile_exists (RecreSql *sql, const char *id)
{
  return recre_sql_run (sql, "SELECT 1 FROM players WHERE id = ?", "s", id);
}

static GPtrArray *
read_players (RecreSql *sql)
{
  GPtrArray *profiles = g_ptr_array_new_with_free_func ((GDestroyNotify) recre_profile_free);
  sqlite3_stmt *rows = recre_sql_query (
      sql, "SELECT id, name, face FROM players WHERE NOT deleted ORDER BY rowid", "");

  while (recre_sql_next (sql, rows))
    {
      g_autofree char *name = recre_text_tidy_name (recre_sql_text (rows, 1));

      if (recre_profile_id_is_valid (recre_sql_text (rows, 0)))
        g_ptr_array_add (profiles, recre_profile_new (recre_sql_text (rows, 0), name,
                                                      sqlite3_column_int (rows, 2)));
    }
  return profiles;
}

GPtrArray *
recre_store_list_players (RecreStore *self)
{
  g_auto (RecreReading) reading = recre_store_read (self);

  return read_players (reading.sql);
}

GPtrArray *
recre_store_peek_players (const char *folder)
{
  RecreDatabase database;
  RecreFault fault;

  recre_database_init (&database, folder);

  g_autoptr (RecreSql) copy = recre_database_copy_frozen (&database, &fault);

  recre_database_clear (&database);
  return read_players (copy);
}

/* Its id, being random, also serves as its first identity. */
static gboolean
add_player (RecreSql *sql, gconstpointer data)
{
  const RecreProfile *profile = data;

  recre_sql_run (sql, "INSERT OR IGNORE INTO players VALUES (?1, ?2, ?3, 0, ?1, '')", "ssi",
                 profile->id, profile->name, profile->face);
  return TRUE;
}

static gboolean
update_player (RecreSql *sql, gconstpointer data)
{
  const RecreProfile *profile = data;

  recre_sql_run (sql, "UPDATE players SET name = ?2, face = ?3 WHERE id = ?1", "ssi", profile->id,
                 profile->name, profile->face);
  return FALSE;
}

static void
push_profile (RecreStore *self, RecreApplyFunc apply, const RecreProfile *profile)
{
  recre_store_push (self, recre_change_new (apply, recre_profile_copy (profile),
                                            (GDestroyNotify) recre_profile_free));
}

void
recre_store_add_player (RecreStore *self, const RecreProfile *profile)
{
  push_profile (self, add_player, profile);
}

void
recre_store_update_player (RecreStore *self, const RecreProfile *profile)
{
  push_profile (self, update_player, profile);
}

static gboolean
delete_player (RecreSql *sql, gconstpointer id)
{
  recre_sql_run (sql,
                 "UPDATE players SET deleted = 1 WHERE id = ?1"
                 " AND EXISTS (SELECT 1 FROM players WHERE id != ?1 AND NOT deleted)",
                 "s", id);
  return FALSE;
}

static gboolean
restore_player (RecreSql *sql, gconstpointer id)
{
  recre_sql_run (sql, "UPDATE players SET deleted = 0 WHERE id = ?", "s", id);
  return FALSE;
}

void
recre_store_set_player_deleted (RecreStore *self, const char *id, gboolean deleted)
{
  recre_store_push (
      self, recre_change_new (deleted ? delete_player : restore_player, g_strdup (id), g_free));
}

/* The text of a record, without the id and the name of the player in any of its seats. */
static char *
unseat (const char *text, const char *id)
{
  g_autoptr (RecreRecord) record = recre_fields_parse_record (text);

  if (record == NULL)
    return g_strdup (text);

  g_autoptr (GList) options = g_hash_table_get_keys (record->options);
  g_autoptr (GPtrArray) gone = g_ptr_array_new_with_free_func (g_free);
  GString *row = g_string_new (NULL);

  for (const GList *option = options; option != NULL; option = option->next)
    {
      const char *key = option->data;

      if (g_str_has_prefix (key, RECRE_OPTION_PLAYER)
          && g_str_equal (recre_record_get_option (record, key), id))
        {
          g_ptr_array_add (gone, g_strdup (key));
          g_ptr_array_add (
              gone, g_strconcat (RECRE_OPTION_NAME, key + strlen (RECRE_OPTION_PLAYER), NULL));
        }
    }
  for (guint i = 0; i < gone->len; i++)
    g_hash_table_remove (record->options, gone->pdata[i]);
  recre_fields_append_record (row, record);
  return g_string_free (row, FALSE);
}

static void
call_unseat (sqlite3_context *call, int n_arguments, sqlite3_value **arguments)
{
  sqlite3_result_text (call,
                       unseat ((const char *) sqlite3_value_text (arguments[0]),
                               (const char *) sqlite3_value_text (arguments[1])),
                       -1, g_free);
}

static gboolean
erase_player (RecreSql *sql, gconstpointer id)
{
  static const char *const statements[] = {
    "DELETE FROM unfinished WHERE player = ?",
    "DELETE FROM results WHERE player = ?",
    "DELETE FROM result_groups WHERE player = ?",
    "DELETE FROM members WHERE player = ?",
    "DELETE FROM players WHERE id = ?",
    "UPDATE unfinished SET record = unseat (record, ?1) WHERE instr (record, char (9) || ?1)",
    "UPDATE results SET record = unseat (record, ?1) WHERE instr (record, char (9) || ?1)",
  };

  /* SQLite defines no function while a statement runs, and a script stops them all. */
  recre_sql_run_script (sql, "");
  sqlite3_create_function (recre_sql_get_handle (sql), "unseat", 2, SQLITE_UTF8, NULL, call_unseat,
                           NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (statements); i++)
    recre_sql_run (sql, statements[i], "s", id);
  return FALSE;
}

static GStrv
list_deleted (RecreStore *self)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  sqlite3_stmt *rows = recre_sql_query (reading.sql, "SELECT id FROM players WHERE deleted", "");

  while (recre_sql_next (reading.sql, rows))
    g_strv_builder_add (ids, recre_sql_text (rows, 0));
  return g_strv_builder_end (ids);
}

gboolean
recre_store_erase_deleted_players (RecreStore *self)
{
  g_auto (GStrv) ids = list_deleted (self);

  for (GStrv id = ids; *id != NULL; id++)
    {
      RecreChange *change = recre_change_new (erase_player, g_strdup (*id), g_free);

      change->erased = change->data;
      recre_store_push (self, change);
    }
  return g_strv_contains ((const char *const *) ids, RECRE_FIRST_PLAYER);
}

char *
recre_store_load_settings (RecreStore *self)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  sqlite3_stmt *rows = recre_sql_query (reading.sql, "SELECT settings FROM players WHERE id = ?",
                                        "s", reading.player);

  return g_strdup (recre_sql_next (reading.sql, rows) ? recre_sql_text (rows, 0) : "");
}

static gboolean
save_settings (RecreSql *sql, gconstpointer strings)
{
  const char *const *row = strings;

  recre_sql_run (sql, "UPDATE players SET settings = ?2 WHERE id = ?1", "ss", row[0], row[1]);
  return FALSE;
}

void
recre_store_save_settings (RecreStore *self, const char *text)
{
  recre_store_push (self,
                    recre_change_new_for (save_settings, recre_store_get_player (self), text));
}
