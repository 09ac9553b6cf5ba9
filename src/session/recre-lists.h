/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"
#include "store/recre-store-documents.h"
#include "words/lists/recre-import.h"

/* The player's own word lists are the store's documents of this kind. */
#define RECRE_LIST_KIND "word-list"

/* @name fit to show: on one line, of a bounded length, and never empty. */
char *recre_lists_tidy_name (const char *name);

/* As the store's functions, but with tidy names: an import may have brought any. */
RecreDocument *recre_lists_load_document (RecreStore *store, const char *uuid);
GPtrArray *recre_lists_list_documents (RecreStore *store);

/* NULL if there is no such list any more. @name and @language may be NULL. */
RecreWordList *recre_lists_load (RecreStore *store, const char *uuid, char **name,
                                 RecreLanguage *language);

/* Another process, or an import, may change a list that is open. The functions below therefore take
 * the @list as the player has seen it, and never touch a stored version that differs from it. */
typedef enum
{
  RECRE_LIST_NOT_SAVED,
  RECRE_LIST_SAVED,
  RECRE_LIST_SAVED_APART, /* as a new list, beside the other version */
} RecreListSaving;

/* Replaces @list with what was stored. Its body is NULL if it has never been. */
RecreListSaving recre_lists_save (RecreStore *store, RecreDocument **list, const char *name,
                                  RecreLanguage language, const RecreWordList *words,
                                  GError **error);

/* FALSE if another version has taken its place, and stays. */
gboolean recre_lists_delete (RecreStore *store, const RecreDocument *list);

/* Undoes a deletion. If it is saved apart, @list takes its new name. */
RecreListSaving recre_lists_restore (RecreStore *store, RecreDocument *list);

/* @name, followed by a number if a list already has it. */
char *recre_lists_find_free_name (RecreStore *store, const char *name);

/* Such as "Week 3 – Verbs", or @name alone for an empty @part. */
char *recre_lists_name_part (const char *name, const char *part);

/* Saves each of @groups, which are RecreWordGroup, as a new list: all of them, or none. */
gboolean recre_lists_save_groups (RecreStore *store, const char *name, RecreLanguage language,
                                  const GArray *groups, GError **error);
