/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-store-sets.h"

#include "store/recre-store-private.h"

gboolean
recre_member_merge (RecreSql *sql, gconstpointer strings)
{
  const char *const *row = strings;

  recre_sql_run (sql,
                 "INSERT OR IGNORE INTO members (player, name, member)"
                 " SELECT id, ?2, ?3 FROM players WHERE id = ?1",
                 "sss", row[0], row[1], row[2]);
  return sqlite3_changes (recre_sql_get_handle (sql)) > 0;
}

static gboolean
remove_member (RecreSql *sql, gconstpointer strings)
{
  const char *const *row = strings;

  recre_sql_run (sql, "DELETE FROM members WHERE player = ? AND name = ? AND member = ?", "sss",
                 row[0], row[1], row[2]);
  return FALSE;
}

static gboolean
clear_set (RecreSql *sql, gconstpointer strings)
{
  const char *const *row = strings;

  recre_sql_run (sql, "DELETE FROM members WHERE player = ? AND name = ?", "ss", row[0], row[1]);
  return FALSE;
}

void
recre_store_add_member (RecreStore *self, const char *set, const char *member)
{
  recre_store_push (
      self, recre_change_new_for (recre_member_merge, recre_store_get_player (self), set, member));
}

void
recre_store_remove_member (RecreStore *self, const char *set, const char *member)
{
  recre_store_push (
      self, recre_change_new_for (remove_member, recre_store_get_player (self), set, member));
}

void
recre_store_clear_set (RecreStore *self, const char *set)
{
  recre_store_push (self, recre_change_new_for (clear_set, recre_store_get_player (self), set));
}

gboolean
recre_store_has_member (RecreStore *self, const char *set, const char *member)
{
  g_auto (RecreReading) reading = recre_store_read (self);

  return recre_sql_run (reading.sql,
                        "SELECT 1 FROM members WHERE player = ? AND name = ? AND member = ?", "sss",
                        reading.player, set, member);
}

GStrv
recre_store_list_members (RecreStore *self, const char *set)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  g_autoptr (GStrvBuilder) members = g_strv_builder_new ();
  sqlite3_stmt *rows = recre_sql_query (
      reading.sql, "SELECT member FROM members WHERE player = ? AND name = ? ORDER BY member", "ss",
      reading.player, set);

  while (recre_sql_next (reading.sql, rows))
    g_strv_builder_add (members, recre_sql_text (rows, 0));
  return g_strv_builder_end (members);
}
