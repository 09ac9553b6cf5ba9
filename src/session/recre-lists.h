/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"
#include "store/recre-store.h"
#include "words/lists/recre-word-list.h"

/* The player's own word lists are the store's documents of this kind. */
#define RECRE_LIST_KIND "word-list"

/* NULL if there is no such list any more. @name and @language may be NULL. */
RecreWordList *recre_lists_load (RecreStore *store, const char *uuid, char **name,
                                 RecreLanguage *language);

/* Adds or replaces a list, dated now. */
gboolean recre_lists_save (RecreStore *store, const char *uuid, const char *name,
                           RecreLanguage language, const RecreWordList *words, GError **error);

/* @name, followed by a number if a list already has it. */
char *recre_lists_find_free_name (RecreStore *store, const char *name);
