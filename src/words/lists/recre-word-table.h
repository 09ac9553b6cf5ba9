/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/documents/recre-workbook.h"
#include "words/lists/recre-import.h"
#include "words/lists/recre-list-error.h"
#include "words/lists/recre-split.h"

/* A file or pasted text as rows and columns, ready for a preview. It never changes, so threads
 * may share it. To read a file, see recre-list-file.h. */
typedef struct _RecreWordTable RecreWordTable;

#define RECRE_COLUMN_N_SAMPLES 3

typedef struct
{
  const char *name;                                /* from the header, or NULL */
  const char *samples[RECRE_COLUMN_N_SAMPLES + 1]; /* its first cells; ends with NULL */
  gboolean has_words;                              /* FALSE for numbers and dates */
} RecreColumn;

/* As the clue: the entries have none. */
#define RECRE_COLUMN_NONE (-1)
/* As the word: every cell is a word, as in "chat, chien, lapin", and there is no clue.
 * Under a header, each column is then a group. */
#define RECRE_COLUMN_EVERY (-2)

typedef struct
{
  int word;
  int clue;
} RecreColumnChoice;

/* For the main thread. @data is in any format and encoding that a file may have. Of a
 * spreadsheet, it takes the first sheet that has words. */
RecreWordTable *recre_word_table_new (const char *data, gsize size, GError **error);

/* The same for any thread. */
RecreWordTable *recre_word_table_parse (const char *data, gsize size, RecreListFault *fault);

/* Reads @text, which is UTF-8, as the player says that it splits. For any thread. */
RecreWordTable *recre_word_table_parse_text (const char *text, RecreSplit split,
                                             RecreListFault *fault);

/* For any thread. */
RecreWordTable *recre_word_table_parse_tab (RecreWorkbook *workbook, guint tab,
                                            RecreListFault *fault);

/* Where it was read from. */
RecreWorkbook *recre_word_table_get_workbook (const RecreWordTable *self);
guint recre_word_table_get_tab (const RecreWordTable *self);

RecreWordTable *recre_word_table_ref (RecreWordTable *self);
void recre_word_table_unref (RecreWordTable *self);

/* NULL if there is none. */
const char *recre_word_table_get_title (const RecreWordTable *self);

/* From 1 to 64. Empty columns are left out. */
guint recre_word_table_get_n_columns (const RecreWordTable *self);
const RecreColumn *recre_word_table_get_column (const RecreWordTable *self, guint position);

/* The word may be RECRE_COLUMN_EVERY, and the clue RECRE_COLUMN_NONE. */
RecreColumnChoice recre_word_table_get_guess (const RecreWordTable *self);

/* For any thread. */
RecreImport *recre_word_table_import (const RecreWordTable *self, RecreColumnChoice choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreWordTable, recre_word_table_unref)
