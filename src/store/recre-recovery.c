/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-recovery.h"

#include "store/recre-backups.h"
#include "store/recre-schema.h"
#include "store/recre-store-players.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

/* https://sqlite.org/fileformat.html */
#define PAGE_BYTES 4096
#define PAGE_COUNT_OFFSET 28
#define TABLE_LEAF 0x0d
#define CELL_COUNT_OFFSET 3

/* The database comes last, so that its successor never meets its log. */
static const char *const suffixes[] = { "-wal", "-shm", "-journal", "" };

static gboolean
is_text (sqlite3_stmt *row, int column)
{
  if (sqlite3_column_type (row, column) != SQLITE_TEXT)
    return FALSE;

  const char *text = recre_sql_text (row, column);

  return g_utf8_validate_len (text, sqlite3_column_bytes (row, column), NULL);
}

static gboolean
is_absent (sqlite3_stmt *row, int column)
{
  return column >= sqlite3_column_count (row) || sqlite3_column_type (row, column) == SQLITE_NULL;
}

/* A row of format 1 ends where its player would be. */
static gboolean
has_type (sqlite3_stmt *row, int column, char type)
{
  if (is_absent (row, column))
    return type == 'p' && column > 0;
  if (type == 'i')
    return sqlite3_column_type (row, column) == SQLITE_INTEGER;
  return is_text (row, column)
         && (type == 's' || recre_profile_id_is_valid (recre_sql_text (row, column)));
}

static gboolean
fits (const RecreTableShape *table, sqlite3_stmt *row)
{
  int n_columns = (int) strlen (table->types);

  for (int i = 0; i < n_columns; i++)
    if (!has_type (row, i, table->types[i]))
      return FALSE;
  return is_absent (row, n_columns);
}

/* Returns whether @row is one of @table. A row that is already there stands. */
static gboolean
take_row (RecreSql *sql, const RecreTableShape *table, sqlite3_stmt *row)
{
  if (!fits (table, row))
    return FALSE;

  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "INSERT OR IGNORE INTO %s VALUES (?", table->name);
  for (const char *type = table->types + 1; *type != '\0'; type++)
    g_string_append (text, ", ?");
  g_string_append_c (text, ')');

  sqlite3_stmt *insert = recre_sql_query (sql, text->str, "");

  for (int i = 0; insert != NULL && table->types[i] != '\0'; i++)
    if (is_absent (row, i))
      sqlite3_bind_text (insert, i + 1, RECRE_FIRST_PLAYER, -1, SQLITE_STATIC);
    else
      sqlite3_bind_value (insert, i + 1, sqlite3_column_value (row, i));
  recre_sql_next (sql, insert);
  return TRUE;
}

/* Returns whether the table is sound. */
static gboolean
take_table (RecreSql *sql, const RecreTableShape *table, RecreSql *source)
{
  g_autofree char *text = g_strdup_printf ("SELECT * FROM %s NOT INDEXED", table->name);
  sqlite3_stmt *rows = recre_sql_query (source, text, "");
  gboolean is_sound = TRUE;

  while (recre_sql_next (source, rows))
    is_sound &= take_row (sql, table, rows);
  return recre_sql_roll_back (source) == RECRE_FAULT_NONE && is_sound;
}

/* Adds the tables that are not sound to @broken. Closing the file folds its log into it. */
static void
take_tables (RecreSql *sql, const char *path, GPtrArray *broken)
{
  g_autoptr (RecreSql) source = recre_sql_open (path, SQLITE_OPEN_READWRITE);

  /* The second pragma has SQLite read a file that has lost its end. */
  recre_sql_run_script (source, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA writable_schema = ON;"
                                "PRAGMA user_version");
  if (recre_sql_roll_back (source) == RECRE_FAULT_BUSY)
    recre_sql_fail (sql, RECRE_FAULT_BUSY);

  gboolean is_before_players = recre_sql_read_number (source, "PRAGMA user_version") == 1;

  recre_sql_roll_back (source);
  for (const RecreTableShape *table = recre_schema_tables; table->name != NULL; table++)
    if (!(is_before_players && g_str_equal (table->name, "players"))
        && !take_table (sql, table, source))
      g_ptr_array_add (broken, (gpointer) table);
}

/* Opens @image under a new first page, which knows of one table, wider than any of ours. */
static RecreSql *
open_image (guint8 *image, gsize length)
{
  RecreSql *sql = recre_sql_open (":memory:", SQLITE_OPEN_READWRITE);

  recre_sql_run_script (sql, "PRAGMA page_size = 4096; PRAGMA auto_vacuum = NONE;"
                             "CREATE TABLE leaf (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)");

  guint8 *blank = sqlite3_serialize (recre_sql_get_handle (sql), "main", NULL, 0);

  memcpy (image, blank, PAGE_BYTES);
  memset (image + PAGE_COUNT_OFFSET, 0, sizeof (guint32));
  sqlite3_free (blank);
  sqlite3_deserialize (recre_sql_get_handle (sql), "main", image, (gint64) length, (gint64) length,
                       0);
  return sql;
}

/* SQLite decodes any page of rows once it is told that a table begins there. The rows are asked for
 * one by one, so that a bad one hides no other. */
static void
take_leaf (RecreSql *sql, const GPtrArray *broken, RecreSql *source, gsize number, int n_rows)
{
  g_autofree char *script =
      g_strdup_printf ("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = %zu;"
                       "PRAGMA writable_schema = RESET",
                       number);

  recre_sql_run_script (source, script);
  for (int i = 0; i < MIN (n_rows, PAGE_BYTES / 4); i++)
    {
      sqlite3_stmt *row = recre_sql_query (source, "SELECT * FROM leaf LIMIT 1 OFFSET ?", "i", i);

      if (recre_sql_next (source, row))
        for (guint table = 0; table < broken->len; table++)
          take_row (sql, broken->pdata[table], row);
      recre_sql_roll_back (source);
    }
  recre_sql_roll_back (source);
}

/* Finds the rows to which no sound page leads any more. */
static void
take_leaves (RecreSql *sql, const char *path, const GPtrArray *broken)
{
  char *content;
  gsize length;

  if (!g_file_get_contents (path, &content, &length, NULL))
    return;

  gsize n_pages = length / PAGE_BYTES + 2;
  g_autofree guint8 *image = g_realloc_n (content, n_pages, PAGE_BYTES);

  memset (image + length, 0, n_pages * PAGE_BYTES - length);

  g_autoptr (RecreSql) source = open_image (image, n_pages * PAGE_BYTES);

  for (gsize i = 1; i < n_pages; i++)
    {
      const guint8 *page = image + i * PAGE_BYTES;

      if (page[0] == TABLE_LEAF)
        take_leaf (sql, broken, source, i + 1,
                   page[CELL_COUNT_OFFSET] << 8 | page[CELL_COUNT_OFFSET + 1]);
    }
}

static gint64
count_rows (RecreSql *sql)
{
  return recre_sql_read_number (sql, "SELECT total_changes ()");
}

static void
take_backup (RecreSql *sql, const char *folder, const GPtrArray *broken, RecreRecovery *outcome)
{
  g_autofree char *date = NULL;
  g_autoptr (RecreSql) backup = recre_backups_load (folder, &date);
  gint64 n_rows = count_rows (sql);

  for (guint i = 0; backup != NULL && i < broken->len; i++)
    take_table (sql, broken->pdata[i], backup);
  if (count_rows (sql) > n_rows)
    g_strlcpy (outcome->backup_date, date, sizeof outcome->backup_date);
}

/* Makes the tables agree. What has lost its player gets one back, without a name. */
static void
reconcile (RecreSql *sql)
{
  recre_sql_run_script (
      sql, "DELETE FROM unfinished WHERE (uuid, player) IN (SELECT uuid, player FROM results);"
           "DELETE FROM result_groups;"
           "INSERT INTO result_groups SELECT DISTINCT game, mode, language, player FROM results;"
           "INSERT OR IGNORE INTO players"
           "  SELECT player, '', random () & 65535, 0, lower (hex (randomblob (16))), ''"
           "  FROM (SELECT player FROM result_groups UNION SELECT player FROM unfinished"
           "    UNION SELECT player FROM members"
           "    UNION SELECT '" RECRE_FIRST_PLAYER "' WHERE NOT EXISTS (SELECT 1 FROM players))");
}

static RecreFault
rebuild (const char *folder, const char *path, const char *new_path, RecreRecovery *outcome)
{
  g_autoptr (RecreSql) sql = recre_sql_open (new_path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  g_autoptr (GPtrArray) broken = g_ptr_array_new ();

  recre_sql_run_script (sql, "PRAGMA journal_mode = MEMORY");
  recre_sql_fail (sql, recre_schema_migrate (sql, recre_schema_migrations));
  recre_sql_run_script (sql, "BEGIN; DELETE FROM players");
  take_tables (sql, path, broken);
  outcome->is_whole = broken->len == 0;
  if (!outcome->is_whole)
    {
      take_leaves (sql, path, broken);
      take_backup (sql, folder, broken, outcome);
    }
  reconcile (sql);
  outcome->n_games = recre_sql_read_number (sql, "SELECT count (*) FROM results");
  outcome->n_documents = recre_sql_read_number (sql, "SELECT count (*) FROM documents");
  return recre_sql_commit (sql);
}

static RecreFault
copy_files (const char *from, const char *to)
{
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *from_path = g_strconcat (from, suffixes[i], NULL);
      g_autofree char *to_path = g_strconcat (to, suffixes[i], NULL);
      g_autoptr (GFile) source = g_file_new_for_path (from_path);
      g_autoptr (GFile) target = g_file_new_for_path (to_path);
      g_autoptr (GError) error = NULL;

      if (!g_file_copy (source, target, G_FILE_COPY_NONE, NULL, NULL, NULL, &error)
          && error->code != G_IO_ERROR_NOT_FOUND)
        return error->code == G_IO_ERROR_NO_SPACE ? RECRE_FAULT_DISK_FULL : RECRE_FAULT_OTHER;
    }
  return RECRE_FAULT_NONE;
}

static void
remove_files (const char *path, gsize n_suffixes)
{
  for (gsize i = 0; i < n_suffixes; i++)
    {
      g_autofree char *name = g_strconcat (path, suffixes[i], NULL);

      g_remove (name);
    }
}

RecreFault
recre_recovery_run (const char *path, RecreRecovery *outcome)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *pattern = g_date_time_format (now, "damaged-%F-XXXXXX");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *aside = g_build_filename (folder, pattern, NULL);

  if (g_mkdtemp (aside) == NULL)
    return recre_fault_from_errno (errno);

  g_autofree char *kept_path = g_build_filename (aside, name, NULL);
  g_autofree char *new_path = g_strconcat (path, ".new", NULL);
  RecreFault fault = copy_files (path, kept_path);

  *outcome = (RecreRecovery){ 0 };
  g_strlcpy (outcome->aside, strrchr (aside, G_DIR_SEPARATOR) + 1, sizeof outcome->aside);
  g_remove (new_path);
  if (fault == RECRE_FAULT_NONE)
    fault = rebuild (folder, path, new_path, outcome);
  if (fault != RECRE_FAULT_NONE)
    {
      g_remove (new_path);
      remove_files (kept_path, G_N_ELEMENTS (suffixes));
      g_rmdir (aside);
      return fault;
    }

  remove_files (path, G_N_ELEMENTS (suffixes) - 1);
  return g_rename (new_path, path) == 0 ? RECRE_FAULT_NONE : recre_fault_from_errno (errno);
}
