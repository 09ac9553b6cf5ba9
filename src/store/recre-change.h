/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-sql.h"

/* Returns whether anything was added. It runs at once on the store's copy of the database, then in
 * the writer's thread on the file, which another process may have changed. */
typedef gboolean (*RecreApplyFunc) (RecreSql *sql, gconstpointer data);

/* One change to the store. Threads share it, and none alters it once it is queued. */
typedef struct
{
  RecreApplyFunc apply;
  gpointer data;
  GDestroyNotify free_data;

  /* Optional. Of two changes in a row with the same key, the second
   * makes the first needless. */
  char *key;

  /* Optional, and borrowed from the data: the id of a player whom the change erases. It is then
   * made to the backups as well. */
  const char *erased;
} RecreChange;

RecreChange *recre_change_new (RecreApplyFunc apply, gpointer data, GDestroyNotify free_data);

/* Its data is a copy of the strings, as an array. */
RecreChange *recre_change_new_for_strings (RecreApplyFunc apply, const char *const *strings);

#define recre_change_new_for(apply, ...)                                                           \
  recre_change_new_for_strings (apply, (const char *const[]){ __VA_ARGS__, NULL })

void recre_change_free (RecreChange *self);

/* A change that breaks a constraint is a bug. It is undone and logged, and holds up no other. */
gboolean recre_change_apply (const RecreChange *self, RecreSql *sql);
