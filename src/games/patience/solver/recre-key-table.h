/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* 64 bits for each of some 64-bit keys other than 0, in one array. A GHashTable would need an
 * allocation for each wherever pointers are smaller. */

typedef struct
{
  guint64 key;
  guint64 value;
} RecreKeyTableSlot;

typedef struct
{
  RecreKeyTableSlot *slots;
  guint n_bits;
  guint size;
} RecreKeyTable;

void recre_key_table_init (RecreKeyTable *self);
void recre_key_table_clear (RecreKeyTable *self);

/* The value of @key, which is 0 for a new one. The pointer holds until the next call. */
guint64 *recre_key_table_get (RecreKeyTable *self, guint64 key);
