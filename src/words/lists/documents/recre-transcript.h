/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-list-error.h"

/* Writes the paragraphs and tables of a document as one would type them: a line for each paragraph
 * or row, tabs between cells, "# " before a heading and "- " before an item. Empty cells and rows
 * cost nothing until something follows them. Past the size limit, it takes nothing more. */
typedef struct _RecreTranscript RecreTranscript;

typedef enum
{
  RECRE_PARAGRAPH_PLAIN,
  RECRE_PARAGRAPH_HEADING,
  RECRE_PARAGRAPH_ITEM,
} RecreParagraphKind;

/* It adds to @tabs, an array of RecreWorkbookTab. */
RecreTranscript *recre_transcript_new (GArray *tabs);
void recre_transcript_free (RecreTranscript *self);

/* A tab takes all that is written between the two. @name is NULL outside a spreadsheet. */
void recre_transcript_begin_tab (RecreTranscript *self, const char *name);
void recre_transcript_end_tab (RecreTranscript *self);

/* FALSE if the limit was passed. */
gboolean recre_transcript_check (const RecreTranscript *self, RecreListFault *fault);

/* Paragraphs and rows nest in any way, and each that begins must end. A paragraph right inside a
 * row is a line of its current cell. */
void recre_transcript_begin_paragraph (RecreTranscript *self, RecreParagraphKind kind);
void recre_transcript_set_kind (RecreTranscript *self, RecreParagraphKind kind);
void recre_transcript_end_paragraph (RecreTranscript *self);

void recre_transcript_begin_row (RecreTranscript *self);
void recre_transcript_end_cell (RecreTranscript *self, guint n_copies);
void recre_transcript_end_row (RecreTranscript *self, guint n_copies);

void recre_transcript_skip_cells (RecreTranscript *self, guint count);
void recre_transcript_skip_rows (RecreTranscript *self, guint count);

/* Both add to the current paragraph or cell. Tabs and line ends in @text are only spaces, and
 * @blank is one that counts. */
void recre_transcript_add_text (RecreTranscript *self, const char *text, gsize size);
void recre_transcript_add_blank (RecreTranscript *self, char blank);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreTranscript, recre_transcript_free)
