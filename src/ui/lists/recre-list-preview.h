/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"
#include "store/recre-store-documents.h"
#include "words/lists/recre-word-table.h"

#include <adwaita.h>

/* The page that shows what an import would take, and where a wrong guess is put right. It stores
 * nothing: it activates "lists.accept". */
#define RECRE_TYPE_LIST_PREVIEW (recre_list_preview_get_type ())
G_DECLARE_FINAL_TYPE (RecreListPreview, recre_list_preview, RECRE, LIST_PREVIEW, GtkBox)

/* The list is named after @origin unless it has a title. */
RecreListPreview *recre_list_preview_new (RecreContext *context, RecreWordTable *table,
                                          const char *origin);

/* For words that are to join @list. */
RecreListPreview *recre_list_preview_new_for (RecreContext *context, RecreWordTable *table,
                                              const RecreDocument *list);

/* NULL while there is no word to take. */
const RecreWordList *recre_list_preview_get_words (RecreListPreview *self);

/* Of RecreWordGroup, if the player wants a list for each; else NULL. */
const GArray *recre_list_preview_get_groups (RecreListPreview *self);

/* Takes the words away: the page is then of no more use. */
RecreWordList *recre_list_preview_steal_words (RecreListPreview *self);

char *recre_list_preview_dup_name (RecreListPreview *self);

/* None if the words are to join an existing list. */
RecreLanguage recre_list_preview_get_language (RecreListPreview *self);
