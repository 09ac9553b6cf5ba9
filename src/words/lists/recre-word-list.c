/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-word-list.h"

#include "core/recre-text.h"
#include "words/recre-fold.h"
#include "words/recre-noun.h"

#include <string.h>

#define WAY_PREFIX "\tway "

/* One block, in which the word and the clue follow the key. */
typedef struct
{
  RecreEntry entry;
  char key[];
} Item;

struct _RecreWordList
{
  GPtrArray *items;
  GHashTable *by_key;
  RecreWay way;
};

static char *
make_key (const char *word)
{
  GString *key = g_string_sized_new (strlen (word));

  for (const char *c = word; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      if (character < 0x80)
        g_string_append_c (key, g_ascii_tolower (*c));
      else
        g_string_append_unichar (key, character == U'’' ? '\'' : g_unichar_tolower (character));
    }
  return g_string_free (key, FALSE);
}

static void
insert_item (RecreWordList *self, guint position, const char *key, const RecreEntry *entry)
{
  Item *item =
      g_malloc (sizeof *item + strlen (key) + strlen (entry->word) + strlen (entry->clue) + 3);
  char *word = g_stpcpy (item->key, key) + 1;
  char *clue = g_stpcpy (word, entry->word) + 1;

  g_stpcpy (clue, entry->clue);
  item->entry = (RecreEntry){ word, clue };
  g_ptr_array_insert (self->items, (int) position, item);
  g_hash_table_insert (self->by_key, item->key, item);
}

/* @replaced is NULL, or the item at @position. */
static RecreSkipReason
put (RecreWordList *self, guint position, const Item *replaced, const char *word, const char *clue)
{
  g_autofree char *tidy_word = recre_text_tidy (word);
  g_autofree char *tidy_clue = recre_text_tidy (clue != NULL ? clue : "");
  RecreSkipReason reason = recre_entry_check (tidy_word, tidy_clue);

  if (reason != RECRE_SKIP_NONE)
    return reason;

  g_autofree char *key = make_key (tidy_word);
  const Item *twin = g_hash_table_lookup (self->by_key, key);

  if (twin != NULL && twin != replaced)
    return RECRE_SKIP_REPEATED;
  if (replaced != NULL)
    recre_word_list_remove (self, position);
  if (self->items->len == RECRE_LIST_MAX_ENTRIES)
    return RECRE_SKIP_LIST_FULL;

  insert_item (self, position, key, &(RecreEntry){ tidy_word, tidy_clue });
  return RECRE_SKIP_NONE;
}

RecreWordList *
recre_word_list_new (void)
{
  RecreWordList *self = g_new0 (RecreWordList, 1);

  self->items = g_ptr_array_new_with_free_func (g_free);
  self->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
recre_word_list_free (RecreWordList *self)
{
  g_hash_table_unref (self->by_key);
  g_ptr_array_unref (self->items);
  g_free (self);
}

guint
recre_word_list_get_length (const RecreWordList *self)
{
  return self->items->len;
}

const RecreEntry *
recre_word_list_get (const RecreWordList *self, guint position)
{
  g_return_val_if_fail (position < self->items->len, NULL);

  const Item *item = g_ptr_array_index (self->items, position);

  return &item->entry;
}

RecreSkipReason
recre_word_list_add (RecreWordList *self, const char *word, const char *clue)
{
  return put (self, self->items->len, NULL, word, clue);
}

RecreSkipReason
recre_word_list_insert (RecreWordList *self, guint position, const char *word, const char *clue)
{
  return put (self, MIN (position, self->items->len), NULL, word, clue);
}

RecreSkipReason
recre_word_list_change (RecreWordList *self, guint position, const char *word, const char *clue)
{
  g_return_val_if_fail (position < self->items->len, RECRE_SKIP_NO_WORD);

  return put (self, position, g_ptr_array_index (self->items, position), word, clue);
}

void
recre_word_list_remove (RecreWordList *self, guint position)
{
  g_return_if_fail (position < self->items->len);

  const Item *item = g_ptr_array_index (self->items, position);

  g_hash_table_remove (self->by_key, item->key);
  g_ptr_array_remove_index (self->items, position);
}

RecreWay
recre_word_list_get_way (const RecreWordList *self)
{
  return self->way;
}

void
recre_word_list_set_way (RecreWordList *self, RecreWay way)
{
  self->way = way;
}

gboolean
recre_word_list_suits_motus (const RecreWordList *self, RecreLanguage language)
{
  const RecreConventions *conventions = recre_conventions_get (language);

  for (guint i = 0; i < self->items->len; i++)
    if (recre_noun_fit (conventions, recre_word_list_get (self, i)->word) == RECRE_NOUN_FITS)
      return TRUE;
  return FALSE;
}

char *
recre_word_list_to_text (const RecreWordList *self)
{
  GString *text = g_string_new (NULL);

  if (self->way != RECRE_WAY_OF_THE_PLAYER)
    g_string_printf (text, WAY_PREFIX "%u\n", self->way);
  for (guint i = 0; i < self->items->len; i++)
    {
      const RecreEntry *entry = recre_word_list_get (self, i);

      g_string_append (text, entry->word);
      if (*entry->clue != '\0')
        g_string_append (g_string_append_c (text, '\t'), entry->clue);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

RecreWordList *
recre_word_list_new_from_text (const char *text)
{
  RecreWordList *self = recre_word_list_new ();
  g_autofree char *copy = g_strdup (text);
  char *rest = copy;

  if (rest != NULL && recre_text_begins_with (rest, WAY_PREFIX))
    self->way = g_ascii_strtoull (rest + strlen (WAY_PREFIX), NULL, 10) & G_MAXUINT8;
  while (rest != NULL)
    {
      char *clue = strsep (&rest, "\n");
      const char *word = strsep (&clue, "\t");

      recre_word_list_add (self, word, clue);
    }
  return self;
}
