/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-lists.h"

#include "store/recre-store-documents.h"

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

gboolean
recre_lists_save (RecreStore *store, const char *uuid, const char *name, RecreLanguage language,
                  const RecreWordList *words, GError **error)
{
  g_autoptr (RecreDocument) document = recre_document_new (
      RECRE_LIST_KIND, uuid, name, language, NULL, g_get_real_time () / G_USEC_PER_SEC);

  document->body = recre_word_list_to_text (words);
  return recre_store_put_document (store, document, error);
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
