/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-change.h"
#include "store/recre-recovery.h"

/* The file recre.db, for one thread at a time. It is opened when needed, and mended when it turns
 * out to be damaged. It has a rollback journal: a write-ahead log needs memory that all processes
 * share, which a network folder cannot give. */
typedef struct
{
  char *folder;
  char *path;
  RecreSql *sql;         /* NULL after a fault */
  gint64 copied_version; /* SQLite's data_version at the last copy, or 0 */

  guint n_recoveries;
  RecreRecovery recovery; /* the last */
} RecreDatabase;

void recre_database_init (RecreDatabase *self, const char *folder);
void recre_database_clear (RecreDatabase *self);

/* @patience is how many milliseconds to wait for another process's lock. */
RecreFault recre_database_open (RecreDatabase *self, int patience);

/* Checks the whole file, and mends it if need be. */
RecreFault recre_database_check (RecreDatabase *self);

/* Applies the RecreChange of @changes, all or none. */
RecreFault recre_database_write (RecreDatabase *self, const GPtrArray *changes);

/* A scratch copy of the file. NULL if it cannot be read without waiting, or if it was only changed
 * through @self since the last copy. */
RecreSql *recre_database_copy (RecreDatabase *self);

/* The same for a file that cannot be opened in the ordinary way. If there is none, the copy is
 * empty. If it cannot be read at all, the copy is empty too, and @fault says why. */
RecreSql *recre_database_copy_frozen (const RecreDatabase *self, RecreFault *fault);

/* Makes the backup of @date, unless it is the last one. This one function may be called while
 * another thread uses @self. */
RecreFault recre_database_back_up (const RecreDatabase *self, const char *date);
