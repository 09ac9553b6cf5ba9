/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-lists.h"

#include "core/recre-text.h"

#include <glib/gi18n.h>

/* In characters: twice what can be typed, which leaves room for the marks of other versions. */
#define LONGEST_NAME 160

char *
recre_lists_tidy_name (const char *name)
{
  g_autofree char *tidy = recre_text_tidy (name);

  if (*tidy == '\0')
    return g_strdup (_ ("Untitled List"));
  return g_strchomp (g_utf8_substring (tidy, 0, MIN (g_utf8_strlen (tidy, -1), LONGEST_NAME)));
}

static void
tidy_name_of (RecreDocument *list)
{
  g_autofree char *stored = list->name;

  list->name = recre_lists_tidy_name (stored);
}

RecreDocument *
recre_lists_load_document (RecreStore *store, const char *uuid)
{
  RecreDocument *list = recre_store_load_document (store, RECRE_LIST_KIND, uuid);

  if (list != NULL)
    tidy_name_of (list);
  return list;
}

GPtrArray *
recre_lists_list_documents (RecreStore *store)
{
  GPtrArray *lists = recre_store_list_documents (store, RECRE_LIST_KIND);

  for (guint i = 0; i < lists->len; i++)
    tidy_name_of (g_ptr_array_index (lists, i));
  return lists;
}

RecreWordList *
recre_lists_load (RecreStore *store, const char *uuid, char **name, RecreLanguage *language)
{
  g_autoptr (RecreDocument) document = recre_lists_load_document (store, uuid);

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
  g_autofree char *name_a = recre_lists_tidy_name (a->name);
  g_autofree char *name_b = recre_lists_tidy_name (b->name);

  return g_str_equal (name_a, name_b) && a->language == b->language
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
  g_autoptr (GPtrArray) documents = recre_lists_list_documents (store);
  char *candidate = g_strdup (name);

  for (guint number = 2; g_ptr_array_find_with_equal_func (documents, candidate, has_name, NULL);
       number++)
    {
      g_free (candidate);
      candidate = g_strdup_printf ("%s (%u)", name, number);
    }
  return candidate;
}

char *
recre_lists_name_part (const char *name, const char *part)
{
  g_autofree char *start =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), RECRE_LONGEST_NAME / 2));

  /* Or a long name would leave no room for the part. */
  return *part == '\0' || g_str_equal (name, part) ? g_strdup (name)
                                                   : g_strconcat (start, " – ", part, NULL);
}

gboolean
recre_lists_save_groups (RecreStore *store, const char *name, RecreLanguage language,
                         const GArray *groups, GError **error)
{
  g_autoptr (GPtrArray) saved =
      g_ptr_array_new_with_free_func ((GDestroyNotify) recre_document_free);

  while (saved->len < groups->len)
    {
      const RecreWordGroup *group = &g_array_index (groups, RecreWordGroup, saved->len);
      g_autofree char *wanted = recre_lists_name_part (name, group->name);
      g_autofree char *free_name = recre_lists_find_free_name (store, wanted);
      g_autoptr (RecreDocument) list =
          recre_document_new (RECRE_LIST_KIND, NULL, free_name, language, NULL, 0);

      if (recre_lists_save (store, &list, free_name, language, group->list, error)
          == RECRE_LIST_NOT_SAVED)
        {
          for (guint i = 0; i < saved->len; i++)
            recre_lists_delete (store, g_ptr_array_index (saved, i));
          return FALSE;
        }
      g_ptr_array_add (saved, g_steal_pointer (&list));
    }
  return TRUE;
}
