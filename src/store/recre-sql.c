/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-sql.h"

#include "store/recre-store-games.h"

#include <errno.h>
#include <string.h>

/* https://sqlite.org/fileformat.html#the_database_header */
#define HEADER_SIZE 100
#define WRITE_VERSION_OFFSET 18
#define LAST_WRITE_VERSION 2
#define SCHEMA_FORMAT_OFFSET 44
#define LAST_SCHEMA_FORMAT 4

struct RecreSql
{
  sqlite3 *handle;
  GHashTable *statements; /* by their text */
  RecreFault fault;
};

RecreFault
recre_fault_from_errno (int number)
{
  if (number == ENOSPC || number == EDQUOT || number == EFBIG)
    return RECRE_FAULT_DISK_FULL;
  if (number == EACCES || number == EPERM || number == EROFS)
    return RECRE_FAULT_READ_ONLY;
  return RECRE_FAULT_OTHER;
}

static RecreFault
classify (int status, int error_number)
{
  switch (status)
    {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
      return RECRE_FAULT_NONE;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return RECRE_FAULT_DAMAGED;
    case SQLITE_CONSTRAINT:
      return RECRE_FAULT_CONSTRAINT;
    case SQLITE_BUSY:
      return RECRE_FAULT_BUSY;
    case SQLITE_FULL:
      return RECRE_FAULT_DISK_FULL;
    case SQLITE_READONLY:
    case SQLITE_PERM:
      return RECRE_FAULT_READ_ONLY;
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
      return recre_fault_from_errno (error_number);
    default:
      return RECRE_FAULT_OTHER;
    }
}

static int
check (RecreSql *self, int status)
{
  /* sqlite3_system_errno () is not updated by a commit that fails. */
  recre_sql_fail (self, classify (status, errno));
  return status;
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

RecreSql *
recre_sql_open (const char *name, int flags)
{
  RecreSql *self = g_new0 (RecreSql, 1);

  self->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize_statement);
  check (self, sqlite3_open_v2 (name, &self->handle, flags | SQLITE_OPEN_NOMUTEX, NULL));
  return self;
}

/* An immutable file is read without its write-ahead log, if it has one. */
RecreSql *
recre_sql_open_frozen (const char *path)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autofree char *file = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *uri = g_strconcat (
      file, g_file_test (log, G_FILE_TEST_EXISTS) ? "?vfs=unix-none" : "?immutable=1", NULL);
  RecreSql *self = recre_sql_open (uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);

  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  recre_sql_run_script (self, "PRAGMA locking_mode = EXCLUSIVE");
  return self;
}

RecreSql *
recre_sql_open_scratch (void)
{
  RecreSql *self = recre_sql_open ("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);

  recre_sql_run_script (self, "PRAGMA cache_size = -65536; PRAGMA journal_mode = MEMORY;"
                              "PRAGMA temp_store = MEMORY");
  return self;
}

void
recre_sql_close (RecreSql *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->handle);
  g_free (self);
}

sqlite3 *
recre_sql_get_handle (RecreSql *self)
{
  return self->handle;
}

void
recre_sql_set_patience (RecreSql *self, int milliseconds)
{
  sqlite3_busy_timeout (self->handle, milliseconds);
}

void
recre_sql_copy_from (RecreSql *self, RecreSql *source)
{
  recre_sql_fail (self, source->fault);
  if (self->fault != RECRE_FAULT_NONE)
    return;

  sqlite3_backup *backup = sqlite3_backup_init (self->handle, "main", source->handle, "main");

  check (self, backup != NULL ? sqlite3_backup_step (backup, -1) : sqlite3_errcode (self->handle));
  sqlite3_backup_finish (backup);
}

gboolean
recre_sql_forgive (RecreSql *self, RecreFault fault)
{
  if (self->fault != fault)
    return FALSE;
  self->fault = RECRE_FAULT_NONE;
  return TRUE;
}

void
recre_sql_fail (RecreSql *self, RecreFault fault)
{
  if (self->fault == RECRE_FAULT_NONE)
    self->fault = fault;
}

gboolean
recre_sql_has_moved (RecreSql *self)
{
  int moved = FALSE;

  sqlite3_file_control (self->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved;
}

/* The header is read through SQLite: closing another descriptor would drop the process's locks. */
gboolean
recre_sql_has_unknown_header (RecreSql *self)
{
  sqlite3_file *file = NULL;
  guint8 header[HEADER_SIZE];
  guint32 schema_format;

  if (self->handle != NULL)
    sqlite3_file_control (self->handle, "main", SQLITE_FCNTL_FILE_POINTER, (void *) &file);
  if (file == NULL || file->pMethods == NULL
      || file->pMethods->xRead (file, header, sizeof header, 0) != SQLITE_OK)
    return FALSE;

  memcpy (&schema_format, &header[SCHEMA_FORMAT_OFFSET], sizeof schema_format);
  return header[WRITE_VERSION_OFFSET] > LAST_WRITE_VERSION
         || GUINT32_FROM_BE (schema_format) > LAST_SCHEMA_FORMAT;
}

/* A statement that is left on a row would hold its tables. */
static void
reset_statements (RecreSql *self)
{
  GHashTableIter iter;
  gpointer statement;

  g_hash_table_iter_init (&iter, self->statements);
  while (g_hash_table_iter_next (&iter, NULL, &statement))
    {
      sqlite3_reset (statement);
      sqlite3_clear_bindings (statement);
    }
}

void
recre_sql_run_script (RecreSql *self, const char *script)
{
  reset_statements (self);
  if (self->fault == RECRE_FAULT_NONE)
    check (self, sqlite3_exec (self->handle, script, NULL, NULL, NULL));
}

static sqlite3_stmt *
prepare (RecreSql *self, const char *text)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, text);

  if (statement != NULL)
    sqlite3_reset (statement);
  else if (check (self, sqlite3_prepare_v2 (self->handle, text, -1, &statement, NULL)) == SQLITE_OK)
    g_hash_table_insert (self->statements, g_strdup (text), statement);
  return statement;
}

static void
bind_text (RecreSql *self, sqlite3_stmt *statement, int index, const char *text)
{
  check (self, sqlite3_bind_text (statement, index, text, -1, SQLITE_TRANSIENT));
}

sqlite3_stmt *
recre_sql_query (RecreSql *self, const char *text, const char *types, ...)
{
  sqlite3_stmt *statement = self->fault == RECRE_FAULT_NONE ? prepare (self, text) : NULL;
  int index = 1;
  va_list values;

  if (statement == NULL)
    return NULL;

  va_start (values, types);
  for (const char *type = types; *type != '\0'; type++)
    if (*type == 's')
      bind_text (self, statement, index++, va_arg (values, const char *));
    else if (*type == 'i')
      sqlite3_bind_int (statement, index++, va_arg (values, int));
    else if (*type == 'l')
      sqlite3_bind_int64 (statement, index++, va_arg (values, gint64));
    else
      {
        const RecreGroup *group = va_arg (values, const RecreGroup *);

        bind_text (self, statement, index++, group->game);
        bind_text (self, statement, index++, group->mode);
        bind_text (self, statement, index++, recre_language_to_code (group->language));
        bind_text (self, statement, index++, va_arg (values, const char *));
      }
  va_end (values);
  return statement;
}

gboolean
recre_sql_next (RecreSql *self, sqlite3_stmt *rows)
{
  return self->fault == RECRE_FAULT_NONE && check (self, sqlite3_step (rows)) == SQLITE_ROW;
}

const char *
recre_sql_text (sqlite3_stmt *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  return text != NULL ? text : "";
}

gint64
recre_sql_first_number (RecreSql *self, sqlite3_stmt *rows)
{
  return recre_sql_next (self, rows) ? sqlite3_column_int64 (rows, 0) : 0;
}

gint64
recre_sql_read_number (RecreSql *self, const char *text)
{
  sqlite3_stmt *rows = recre_sql_query (self, text, "");
  gint64 number = recre_sql_first_number (self, rows);

  sqlite3_reset (rows);
  return number;
}

RecreFault
recre_sql_commit (RecreSql *self)
{
  recre_sql_run_script (self, "COMMIT");
  return recre_sql_roll_back (self);
}

RecreFault
recre_sql_roll_back (RecreSql *self)
{
  RecreFault fault = self->fault;

  reset_statements (self);
  if (self->handle != NULL && !sqlite3_get_autocommit (self->handle))
    sqlite3_exec (self->handle, "ROLLBACK", NULL, NULL, NULL);
  self->fault = RECRE_FAULT_NONE;
  return fault;
}
