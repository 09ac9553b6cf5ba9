/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-list-round.h"

#include "store/recre-store-sets.h"

#define SET_PLAYED "played"
#define SET_MISSED "missed"
#define SET_REVIEWED "reviewed" /* the words of the round, or none for the whole list */

static char *
name_set (const char *uuid, const char *kind)
{
  return g_strdup_printf ("pendu/list/%s/%s", uuid, kind);
}

static GHashTable *
load_set (RecreStore *store, const char *uuid, const char *kind)
{
  g_autofree char *name = name_set (uuid, kind);
  g_autofree GStrv members = recre_store_list_members (store, name);
  GHashTable *set = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (GStrv member = members; *member != NULL; member++)
    g_hash_table_add (set, *member);
  return set;
}

static void
add_to_set (RecreStore *store, const char *uuid, const char *kind, const char *word)
{
  g_autofree char *name = name_set (uuid, kind);

  recre_store_add_member (store, name, word);
}

RecreListRound *
recre_list_round_load (RecreStore *store, const char *uuid, const RecreWordList *list)
{
  g_autoptr (GHashTable) played = load_set (store, uuid, SET_PLAYED);
  g_autoptr (GHashTable) missed = load_set (store, uuid, SET_MISSED);
  g_autoptr (GHashTable) reviewed = load_set (store, uuid, SET_REVIEWED);
  RecreListRound *self = g_new (RecreListRound, 1);

  *self = (RecreListRound){ .left = g_ptr_array_new (),
                            .found = g_ptr_array_new (),
                            .missed = g_ptr_array_new () };
  for (guint i = 0; i < recre_word_list_get_length (list); i++)
    {
      const RecreEntry *entry = recre_word_list_get (list, i);

      if (g_hash_table_size (reviewed) > 0 && !g_hash_table_contains (reviewed, entry->word))
        continue;

      self->length++;
      if (g_hash_table_contains (missed, entry->word))
        g_ptr_array_add (self->missed, (gpointer) entry);
      else if (g_hash_table_contains (played, entry->word))
        g_ptr_array_add (self->found, (gpointer) entry);
      else
        g_ptr_array_add (self->left, (gpointer) entry);
    }
  return self;
}

RecreListRound *
recre_list_round_continue (RecreStore *store, const char *uuid, const RecreWordList *list)
{
  g_autoptr (RecreListRound) round = recre_list_round_load (store, uuid, list);

  if (round->left->len > 0)
    return g_steal_pointer (&round);

  recre_list_round_reset (store, uuid);
  for (guint i = 0; i < round->missed->len; i++)
    add_to_set (store, uuid, SET_REVIEWED, ((const RecreEntry *) round->missed->pdata[i])->word);
  return recre_list_round_load (store, uuid, list);
}

void
recre_list_round_free (RecreListRound *self)
{
  g_ptr_array_unref (self->left);
  g_ptr_array_unref (self->found);
  g_ptr_array_unref (self->missed);
  g_free (self);
}

const RecreEntry *
recre_list_round_pick (const RecreListRound *self, const char *avoided, RecreRandom *random)
{
  g_return_val_if_fail (self->left->len > 0, NULL);

  const RecreEntry *entry;

  do
    entry = self->left->pdata[recre_random_below (random, self->left->len)];
  while (self->left->len > 1 && g_strcmp0 (entry->word, avoided) == 0);
  return entry;
}

void
recre_list_round_note (RecreStore *store, const char *uuid, const char *word, gboolean found)
{
  add_to_set (store, uuid, found ? SET_PLAYED : SET_MISSED, word);
}

void
recre_list_round_reset (RecreStore *store, const char *uuid)
{
  static const char *const kinds[] = { SET_PLAYED, SET_MISSED, SET_REVIEWED };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *name = name_set (uuid, kinds[i]);

      recre_store_clear_set (store, name);
    }
}
