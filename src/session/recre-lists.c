/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-lists.h"

#include <glib/gi18n.h>

RecreWordList *
recre_lists_load (RecreStore *store, const char *uuid, char **name, RecreLanguage *language)
{
  g_autoptr (RecreDocument) document = recre_store_load_document (store, RECRE_LIST_KIND, uuid);

  if (document == NULL)
    return NULL;

  if (name != NULL)
    *name = g_strdup (document->name);
  if (language != NULL)
    *language = document->language;
  return recre_word_list_new_from_text (document->body);
}

/* Dates would not do: they count whole seconds, by clocks that may differ. */
static gboolean
are_alike (const RecreDocument *a, const RecreDocument *b)
{
  return g_str_equal (a->name, b->name) && a->language == b->language
         && g_strcmp0 (a->body, b->body) == 0;
}

static gboolean
has_changed_elsewhere (RecreStore *store, const RecreDocument *seen)
{
  g_autoptr (RecreDocument) stored = recre_store_load_document (store, RECRE_LIST_KIND, seen->uuid);

  return stored != NULL && !are_alike (stored, seen);
}

static RecreListSaving
put (RecreStore *store, const RecreDocument *seen, RecreDocument *list, GError **error)
{
  gboolean goes_apart = has_changed_elsewhere (store, seen);

  if (goes_apart)
    {
      /* Translators: the name given to a list that was changed in two places at once. */
      g_autofree char *name = g_strdup_printf (_ ("%s (other version)"), list->name);

      g_free (list->uuid);
      g_free (list->name);
      list->uuid = g_uuid_string_random ();
      list->name = recre_lists_find_free_name (store, name);
    }
  if (!recre_store_put_document (store, list, error))
    return RECRE_LIST_NOT_SAVED;
  return goes_apart ? RECRE_LIST_SAVED_APART : RECRE_LIST_SAVED;
}

RecreListSaving
recre_lists_save (RecreStore *store, RecreDocument **list, const char *name, RecreLanguage language,
                  const RecreWordList *words, GError **error)
{
  g_autoptr (RecreDocument) next = recre_document_new (
      RECRE_LIST_KIND, (*list)->uuid, name, language, NULL, g_get_real_time () / G_USEC_PER_SEC);

  next->body = recre_word_list_to_text (words);
  if (are_alike (next, *list))
    return RECRE_LIST_SAVED;

  RecreListSaving saving = put (store, *list, next, error);

  if (saving != RECRE_LIST_NOT_SAVED)
    {
      recre_document_free (*list);
      *list = g_steal_pointer (&next);
    }
  return saving;
}

gboolean
recre_lists_delete (RecreStore *store, const RecreDocument *list)
{
  if (has_changed_elsewhere (store, list))
    return FALSE;

  recre_store_delete_document (store, RECRE_LIST_KIND, list->uuid);
  return TRUE;
}

RecreListSaving
recre_lists_restore (RecreStore *store, RecreDocument *list)
{
  return put (store, list, list, NULL);
}

static gboolean
has_name (gconstpointer document, gconstpointer name)
{
  return g_str_equal (((const RecreDocument *) document)->name, name);
}

char *
recre_lists_find_free_name (RecreStore *store, const char *name)
{
  g_autoptr (GPtrArray) documents = recre_store_list_documents (store, RECRE_LIST_KIND);
  char *candidate = g_strdup (name);

  for (guint number = 2; g_ptr_array_find_with_equal_func (documents, candidate, has_name, NULL);
       number++)
    {
      g_free (candidate);
      candidate = g_strdup_printf ("%s (%u)", name, number);
    }
  return candidate;
}
