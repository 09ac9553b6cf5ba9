/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-doubt.h"
#include "words/lists/recre-word-table.h"

#include <gio/gio.h>

/* An import while the player corrects it. After each correction it reads again on a worker, and
 * emits "changed" once its results are those of the last one. */
#define RECRE_TYPE_LIST_DRAFT (recre_list_draft_get_type ())
G_DECLARE_FINAL_TYPE (RecreListDraft, recre_list_draft, RECRE, LIST_DRAFT, GObject)

/* Without a @dictionary, no word is in doubt. */
RecreListDraft *recre_list_draft_new (RecreWordTable *table, RecreDictionary *dictionary);
void recre_list_draft_set_dictionary (RecreListDraft *self, RecreDictionary *dictionary);

/* Each tab of the workbook keeps its own text and split. */
const RecreWorkbook *recre_list_draft_get_workbook (RecreListDraft *self);
guint recre_list_draft_get_tab (RecreListDraft *self);
void recre_list_draft_set_tab (RecreListDraft *self, guint tab);

const char *recre_list_draft_get_text (RecreListDraft *self);
void recre_list_draft_set_text (RecreListDraft *self, const char *text);

RecreSplit recre_list_draft_get_split (RecreListDraft *self);
void recre_list_draft_set_split (RecreListDraft *self, RecreSplit split);

/* The player's choice outlasts an edit that leaves as many columns. */
RecreColumnChoice recre_list_draft_get_choice (RecreListDraft *self);
void recre_list_draft_set_choice (RecreListDraft *self, RecreColumnChoice choice);

/* Until it is, the results below are those of the last "changed". */
gboolean recre_list_draft_is_ready (RecreListDraft *self);

/* All three are NULL at first, and for a text that is refused. The doubts are RecreDoubt. */
const RecreWordTable *recre_list_draft_get_table (RecreListDraft *self);
RecreImport *recre_list_draft_get_import (RecreListDraft *self);
const GArray *recre_list_draft_get_doubts (RecreListDraft *self);

/* Why the text is refused. */
char *recre_list_draft_describe_refusal (RecreListDraft *self);
