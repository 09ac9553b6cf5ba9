/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-store-documents.h"
#include "words/lists/recre-word-list.h"

#include <adwaita.h>

/* The page of one list. It stores each change at once, and leaves the rest to the "lists." actions
 * of the dialog. */
#define RECRE_TYPE_LIST_EDITOR (recre_list_editor_get_type ())
G_DECLARE_FINAL_TYPE (RecreListEditor, recre_list_editor, RECRE, LIST_EDITOR, GtkBox)

/* Takes @words, which are those of @list. Nothing is stored until something changes. */
RecreListEditor *recre_list_editor_new (RecreStore *store, const RecreDocument *list,
                                        RecreWordList *words);

/* Valid until the next change. */
const RecreDocument *recre_list_editor_get_list (RecreListEditor *self);

/* Stores the name and the word that are being typed. Returns FALSE if the player has news to read
 * before leaving: the word is refused, or the list was saved apart. */
gboolean recre_list_editor_commit (RecreListEditor *self);

/* The same for a page that cannot stay: a refusal goes to "lists.tell". */
void recre_list_editor_finish (RecreListEditor *self);

/* Adds those of @words that the list lacks. */
void recre_list_editor_append (RecreListEditor *self, const RecreWordList *words);
