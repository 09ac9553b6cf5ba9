/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-database.h"

/* Owns the database file, and the thread that writes changes to it and backs it up. A change stays
 * queued until it is on disk, however often writing fails. */
typedef struct RecreWriter RecreWriter;

typedef struct
{
  guint64 n_changes;
  guint64 n_confirmed;
  RecreFault fault; /* that of the last attempt */
  guint n_faults;   /* rises whenever a fault follows a success, or another kind of fault */
  guint n_recoveries;
  RecreRecovery recovery;
} RecreWriterState;

/* @news is made ready, with g_source_set_ready_time (), whenever there is something to tell. @copy
 * gets a first copy of the database, which is empty if @unread gets a fault. */
RecreWriter *recre_writer_new (const char *folder, GSource *news, RecreSql **copy,
                               RecreFault *unread);

/* Makes a last attempt to write. */
void recre_writer_free (RecreWriter *self);

const char *recre_writer_get_folder (const RecreWriter *self);
RecreWriterState recre_writer_get_state (RecreWriter *self);

/* Takes @change, and never waits. */
void recre_writer_push (RecreWriter *self, RecreChange *change);

/* Has the thread check the whole file. */
void recre_writer_suspect_damage (RecreWriter *self);

/* Tries to write now, and tells whether every change was on disk by the monotonic time @deadline.
 * Any thread may call it. */
gboolean recre_writer_flush (RecreWriter *self, gint64 deadline);

/* A new copy of the database if something else has changed the file, and otherwise NULL. It waits
 * for no write and no lock, so it also gives NULL while there is one. For the thread that pushes.
 */
RecreSql *recre_writer_renew_copy (RecreWriter *self);
