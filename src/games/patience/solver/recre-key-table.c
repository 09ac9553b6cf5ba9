/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-key-table.h"

#define FIRST_BITS 9

static RecreKeyTable
make_empty (guint n_bits, guint size)
{
  return (RecreKeyTable){ g_new0 (RecreKeyTableSlot, (gsize) 1 << n_bits), n_bits, size };
}

void
recre_key_table_init (RecreKeyTable *self)
{
  *self = make_empty (FIRST_BITS, 0);
}

void
recre_key_table_clear (RecreKeyTable *self)
{
  g_clear_pointer (&self->slots, g_free);
}

static RecreKeyTableSlot *
find_slot (const RecreKeyTable *self, guint64 key)
{
  gsize mask = ((gsize) 1 << self->n_bits) - 1;
  gsize index = (key ^ key >> 29) * RECRE_GOLDEN_RATIO >> (64 - self->n_bits);

  while (self->slots[index].key != 0 && self->slots[index].key != key)
    index = (index + 1) & mask;
  return &self->slots[index];
}

static void
grow (RecreKeyTable *self)
{
  RecreKeyTable larger = make_empty (self->n_bits + 1, self->size);

  for (gsize i = 0; i < (gsize) 1 << self->n_bits; i++)
    if (self->slots[i].key != 0)
      *find_slot (&larger, self->slots[i].key) = self->slots[i];

  g_free (self->slots);
  *self = larger;
}

guint64 *
recre_key_table_get (RecreKeyTable *self, guint64 key)
{
  if (self->size > 3U << (self->n_bits - 2))
    grow (self);

  RecreKeyTableSlot *slot = find_slot (self, key);

  self->size += slot->key == 0;
  slot->key = key;
  return &slot->value;
}
