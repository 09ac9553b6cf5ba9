/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-store-documents.h"
#include "store/recre-writer.h"

RecreWriter *recre_store_get_writer (RecreStore *self);

/* Applies @change to the store's copy, and hands it to the writer. Returns what applying did. */
gboolean recre_store_push (RecreStore *self, RecreChange *change);

/* The changes pushed in between share one transaction on the copy, whose commit takes time in
 * proportion to its size. */
void recre_store_begin_batch (RecreStore *self);
void recre_store_end_batch (RecreStore *self);

/* The store's copy for the length of a scope: g_auto (RecreReading) reading = ... */
typedef struct
{
  RecreStore *store;
  RecreSql *sql;
  const char *player;
  RecreFault unread; /* why the copy lacks what the file holds, if it does */
} RecreReading;

RecreReading recre_store_read (RecreStore *self);
void recre_reading_end (RecreReading *reading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RecreReading, recre_reading_end)

/* Whether there is such a player. Another process may have erased them. */
gboolean recre_profile_exists (RecreSql *sql, const char *id);

/* How an import adds a member, given as the strings { player, set, member }, and a RecreDocument.
 */
gboolean recre_member_merge (RecreSql *sql, gconstpointer strings);
gboolean recre_document_merge (RecreSql *sql, gconstpointer document);
