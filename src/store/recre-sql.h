/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <sqlite3.h>

typedef enum
{
  RECRE_FAULT_NONE,
  RECRE_FAULT_DAMAGED,
  RECRE_FAULT_NEWER,
  RECRE_FAULT_DISK_FULL,
  RECRE_FAULT_READ_ONLY,
  RECRE_FAULT_BUSY,       /* another process holds a lock */
  RECRE_FAULT_CONSTRAINT, /* a bug of ours */
  RECRE_FAULT_OTHER,
} RecreFault;

/* A connection, for one thread at a time. After a failure every statement does nothing and gives
 * no row, so that callers check once, when they end their transaction. */
typedef struct RecreSql RecreSql;

RecreFault recre_fault_from_errno (int number);

/* Never NULL. @flags are SQLite's. */
RecreSql *recre_sql_open (const char *name, int flags);

/* Reads a file with no lock and no write, which works in a folder that is full or read-only. */
RecreSql *recre_sql_open_frozen (const char *path);

/* An empty database that ends with its connection. It is in memory up to 64 MiB, and beyond that in
 * a temporary file. */
RecreSql *recre_sql_open_scratch (void);

void recre_sql_close (RecreSql *self);

sqlite3 *recre_sql_get_handle (RecreSql *self);

/* How long to wait for another process's lock. At first, not at all. */
void recre_sql_set_patience (RecreSql *self, int milliseconds);

/* Replaces the content of @self, which takes any fault. */
void recre_sql_copy_from (RecreSql *self, RecreSql *source);

/* Clears the fault if it is @fault, and tells whether it was. */
gboolean recre_sql_forgive (RecreSql *self, RecreFault fault);

/* Does nothing if there already is a fault. */
void recre_sql_fail (RecreSql *self, RecreFault fault);

/* Whether the file was renamed or deleted since it was opened. */
gboolean recre_sql_has_moved (RecreSql *self);

/* Whether the file claims a version of SQLite's own format that does not exist. SQLite takes this
 * damage for a read-only file, or for a plain error. */
gboolean recre_sql_has_unknown_header (RecreSql *self);

void recre_sql_run_script (RecreSql *self, const char *script);

/* @types has a letter for each value to bind: s for a string, i for an int, l for a gint64, and g
 * for a RecreGroup pointer and a player's id, which fill four parameters. The statement belongs to
 * @self. */
sqlite3_stmt *recre_sql_query (RecreSql *self, const char *text, const char *types, ...);
gboolean recre_sql_next (RecreSql *self, sqlite3_stmt *rows);

/* Never NULL. */
const char *recre_sql_text (sqlite3_stmt *row, int column);

/* Runs a statement up to its first row, and tells whether there is one. */
#define recre_sql_run(self, ...) recre_sql_next (self, recre_sql_query (self, __VA_ARGS__))

/* The first value of the first row, or 0. */
gint64 recre_sql_first_number (RecreSql *self, sqlite3_stmt *rows);
gint64 recre_sql_read_number (RecreSql *self, const char *text);

/* Both end the transaction, then return and clear the fault. A fault prevents the commit. */
RecreFault recre_sql_commit (RecreSql *self);
RecreFault recre_sql_roll_back (RecreSql *self);

#define RECRE_SQL_GROUP "game = ? AND mode = ? AND language = ? AND player = ?"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreSql, recre_sql_close)
