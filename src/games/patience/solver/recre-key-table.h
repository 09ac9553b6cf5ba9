/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A multiplication by this spreads a key over the top bits of the product. */
#define RECRE_GOLDEN_RATIO G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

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
