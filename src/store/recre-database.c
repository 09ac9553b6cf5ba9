/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-database.h"

#include "store/recre-backups.h"
#include "store/recre-schema.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define WRITING_PATIENCE_MS 5000

/* Checking more would delay the launch. A larger file is checked with each backup. */
#define MOST_BYTES_CHECKED_ON_OPENING (4 << 20)

void
recre_database_init (RecreDatabase *self, const char *folder)
{
  *self = (RecreDatabase){ .folder = g_canonicalize_filename (folder, NULL) };
  self->path = g_build_filename (self->folder, "recre.db", NULL);
}

void
recre_database_clear (RecreDatabase *self)
{
  g_clear_pointer (&self->sql, recre_sql_close);
  g_free (self->folder);
  g_free (self->path);
}

/* -1 if there is no such file. */
static goffset
get_size (const RecreDatabase *self, const char *suffix)
{
  g_autofree char *name = g_strconcat (self->path, suffix, NULL);
  GStatBuf status;

  return g_stat (name, &status) == 0 ? status.st_size : -1;
}

/* SQLite would take such a file for a new one, and delete its log. */
static gboolean
was_emptied (const RecreDatabase *self)
{
  goffset size = get_size (self, "");
  g_autofree char *backup_date = size == 0 ? recre_backups_dup_last_date (self->folder) : NULL;

  return size <= 0 && (backup_date != NULL || get_size (self, "-wal") > 0);
}

/* A log that was there before is left as it is. */
static void
close_untouched (RecreSql *sql, gboolean had_log)
{
  sqlite3_db_config (recre_sql_get_handle (sql), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log, NULL);
  recre_sql_close (sql);
}

/* Récré's first release kept a write-ahead log. Under an exclusive lock, SQLite folds it in without
 * shared memory. While that release has the file open, the log stays, and works as it did. */
static RecreFault
leave_log_mode (const RecreDatabase *self, gboolean had_log)
{
  RecreSql *sql = recre_sql_open (self->path, SQLITE_OPEN_READWRITE);
  g_autofree char *shared_memory = g_strconcat (self->path, "-shm", NULL);

  recre_sql_run_script (sql, "PRAGMA locking_mode = EXCLUSIVE");
  recre_schema_read_format (sql);
  recre_sql_run_script (sql, "PRAGMA journal_mode = DELETE");

  RecreFault fault = recre_sql_roll_back (sql);

  if (fault == RECRE_FAULT_NONE)
    g_remove (shared_memory);
  close_untouched (sql, had_log);
  return fault;
}

static RecreFault
prepare (const RecreDatabase *self, RecreSql *sql, gboolean thorough)
{
  recre_schema_read_format (sql);
  recre_sql_run_script (sql, "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
                             "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16384");

  RecreFault fault = recre_backups_migrate (self->folder, sql, recre_schema_migrations);

  if (fault != RECRE_FAULT_NEWER && recre_sql_has_unknown_header (sql))
    return RECRE_FAULT_DAMAGED;

  recre_sql_fail (sql, fault);
  recre_sql_run_script (sql, "BEGIN");
  recre_schema_check (sql);
  if (thorough || get_size (self, "") <= MOST_BYTES_CHECKED_ON_OPENING)
    recre_schema_verify (sql);
  return recre_sql_roll_back (sql);
}

static RecreFault
open_file (RecreDatabase *self, int patience, gboolean thorough)
{
  gboolean had_log = get_size (self, "-wal") > 0;

  g_clear_pointer (&self->sql, recre_sql_close);
  self->copied_version = 0;
  if (g_mkdir_with_parents (self->folder, 0700) != 0)
    return recre_fault_from_errno (errno);
  if (was_emptied (self))
    return RECRE_FAULT_DAMAGED;
  if (leave_log_mode (self, had_log) == RECRE_FAULT_NEWER)
    return RECRE_FAULT_NEWER;

  RecreSql *sql = recre_sql_open (self->path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);

  recre_sql_set_patience (sql, patience);

  RecreFault fault = prepare (self, sql, thorough);

  if (fault == RECRE_FAULT_NONE)
    self->sql = sql;
  else
    close_untouched (sql, had_log);

  if (fault == RECRE_FAULT_OTHER && faccessat (AT_FDCWD, self->folder, W_OK, AT_EACCESS) != 0)
    return recre_fault_from_errno (errno);
  return fault;
}

/* The folder is locked, since another process may have met the same damage. */
RecreFault
recre_database_check (RecreDatabase *self)
{
  int lock = open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (lock < 0)
    return recre_fault_from_errno (errno);
  flock (lock, LOCK_EX);

  RecreFault fault = open_file (self, WRITING_PATIENCE_MS, TRUE);

  if (fault == RECRE_FAULT_DAMAGED)
    {
      fault = recre_recovery_run (self->path, &self->recovery);
      self->n_recoveries += fault == RECRE_FAULT_NONE;
      if (fault == RECRE_FAULT_NONE)
        fault = open_file (self, WRITING_PATIENCE_MS, FALSE);
    }
  close (lock);
  return fault;
}

RecreFault
recre_database_open (RecreDatabase *self, int patience)
{
  RecreFault fault = RECRE_FAULT_NONE;

  if (self->sql == NULL || recre_sql_has_moved (self->sql))
    fault = open_file (self, patience, FALSE);
  if (fault == RECRE_FAULT_DAMAGED)
    fault = recre_database_check (self);
  if (fault == RECRE_FAULT_NONE)
    recre_sql_set_patience (self->sql, patience);
  return fault;
}

/* Returns whether a change erases a player. The backups come first: if Récré is killed meanwhile,
 * the file still says who is to be erased. */
static gboolean
erase_from_backups (const RecreDatabase *self, const GPtrArray *changes)
{
  gboolean erases = FALSE;

  for (guint i = 0; i < changes->len; i++)
    if (((const RecreChange *) changes->pdata[i])->erased != NULL)
      {
        recre_backups_erase (self->folder, changes->pdata[i]);
        erases = TRUE;
      }
  return erases;
}

/* Pages that were split keep stale copies of rows, which secure_delete does not reach. */
static void
compact (RecreDatabase *self)
{
  recre_sql_run_script (self->sql, "VACUUM");
  recre_sql_roll_back (self->sql);
}

static RecreFault
commit (RecreDatabase *self, const GPtrArray *changes)
{
  RecreFault fault = recre_database_open (self, WRITING_PATIENCE_MS);

  if (fault != RECRE_FAULT_NONE)
    return fault;

  gboolean erases = erase_from_backups (self, changes);

  recre_sql_run_script (self->sql, "BEGIN IMMEDIATE");
  recre_schema_read_format (self->sql); /* a later version may have been started meanwhile */
  for (guint i = 0; i < changes->len; i++)
    recre_change_apply (changes->pdata[i], self->sql);
  fault = recre_sql_commit (self->sql);
  if (fault != RECRE_FAULT_NONE)
    g_clear_pointer (&self->sql, recre_sql_close);
  else if (erases)
    compact (self);
  return fault;
}

RecreFault
recre_database_write (RecreDatabase *self, const GPtrArray *changes)
{
  RecreFault fault = commit (self, changes);

  if (fault != RECRE_FAULT_DAMAGED)
    return fault;
  fault = recre_database_check (self);
  return fault == RECRE_FAULT_NONE ? commit (self, changes) : fault;
}

RecreSql *
recre_database_copy (RecreDatabase *self)
{
  g_autoptr (RecreSql) copy = NULL;

  recre_sql_run_script (self->sql, "BEGIN");

  gint64 version = recre_sql_read_number (self->sql, "PRAGMA data_version");

  if (version != 0 && version != self->copied_version)
    {
      copy = recre_sql_open_scratch ();
      recre_sql_copy_from (copy, self->sql);
      recre_schema_check (copy);
    }
  recre_sql_roll_back (self->sql);
  if (copy == NULL || recre_sql_roll_back (copy) != RECRE_FAULT_NONE)
    return NULL;

  self->copied_version = version;
  return g_steal_pointer (&copy);
}

RecreSql *
recre_database_copy_frozen (const RecreDatabase *self, RecreFault *fault)
{
  RecreSql *copy = recre_sql_open_scratch ();

  if (get_size (self, "") > 0)
    {
      g_autoptr (RecreSql) file = recre_sql_open_frozen (self->path);

      recre_sql_copy_from (copy, file);
    }

  *fault = recre_schema_migrate (copy, recre_schema_migrations);
  if (*fault != RECRE_FAULT_NONE)
    {
      recre_sql_close (copy);
      copy = recre_sql_open_scratch ();
      recre_schema_migrate (copy, recre_schema_migrations);
    }
  return copy;
}

RecreFault
recre_database_back_up (const RecreDatabase *self, const char *date)
{
  g_autofree char *last_date = recre_backups_dup_last_date (self->folder);

  if (g_strcmp0 (date, last_date) == 0)
    return RECRE_FAULT_NONE;

  g_autoptr (RecreSql) sql = recre_sql_open (self->path, SQLITE_OPEN_READONLY);

  recre_sql_set_patience (sql, WRITING_PATIENCE_MS);
  return recre_backups_add (self->folder, sql, date);
}
