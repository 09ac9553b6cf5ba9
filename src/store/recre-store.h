/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The id of the player who is there from the start. The others have a UUID. */
#define RECRE_FIRST_PLAYER "first"

typedef enum
{
  RECRE_NOTICE_DAMAGED,    /* the database was mended */
  RECRE_NOTICE_NEWER,      /* it comes from a later version, and is left as it is */
  RECRE_NOTICE_DISK_FULL,  /* these three are tried again every few seconds */
  RECRE_NOTICE_READ_ONLY,  /* what was saved before can still be read */
  RECRE_NOTICE_UNWRITABLE, /* any other failure of the disk */
  RECRE_N_NOTICES,
} RecreNotice;

/* All that is kept, as one player sees it. The headers beside this one give access to their games,
 * statistics and sets, and to what all share: players, documents and exports.
 * Every function belongs to the thread that opened the store.
 *
 * The store works on a copy of the database in memory. A change is made there at once, and a thread
 * then writes it to the file, so nothing waits for the disk, and the store works the same when
 * nothing can be written. The copy is renewed when another process has changed the file.
 *
 * Signals, from the main context:
 *   "notice" (RecreNotice notice, const char *message)   once each time that a trouble begins
 *   "saved" ()                                           every change is now on disk
 *
 * Notices raised while opening are emitted too, as soon as the main context runs. */
#define RECRE_TYPE_STORE (recre_store_get_type ())
G_DECLARE_FINAL_TYPE (RecreStore, recre_store, RECRE, STORE, GObject)

/* Opens recre.db in @folder, creating both if need be. It never fails. The store is the first
 * player's. */
RecreStore *recre_store_open (const char *folder);

/* The same database as another player sees it. This is cheap, and the result is a new reference.
 * What is saved for a player who does not exist is dropped. */
RecreStore *recre_store_new_for_player (RecreStore *self, const char *id);
const char *recre_store_get_player (RecreStore *self);

/* How many changes are safe on disk. They are written in order. */
guint64 recre_store_count_confirmed (RecreStore *self);

/* Tries to write now, and tells whether every change is on disk. Any thread may call these two.
 * Finalizing makes a last attempt too. */
gboolean recre_store_flush (RecreStore *self);
gboolean recre_store_flush_within (RecreStore *self, GTimeSpan patience);
