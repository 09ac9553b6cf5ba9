/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-list-error.h"
#include "words/lists/recre-split.h"

#define RECRE_WORKBOOK_MAX_UNPACKED_MEGABYTES 64
#define RECRE_WORKBOOK_MAX_DEPTH 128

/* What a file holds, as the text that the list reader reads and the player edits. A spreadsheet
 * has a tab for each of its visible sheets, and any other file has one. It never changes, so
 * threads may share it. */
typedef struct _RecreWorkbook RecreWorkbook;

typedef struct
{
  char *name;       /* "" outside spreadsheets */
  char *text;       /* UTF-8 whose lines end with \n */
  RecreSplit split; /* tabs in a spreadsheet with several columns, and else a guess */
} RecreWorkbookTab;

/* For any thread. */
RecreWorkbook *recre_workbook_parse (const char *data, gsize size, RecreListFault *fault);

RecreWorkbook *recre_workbook_ref (RecreWorkbook *self);
void recre_workbook_unref (RecreWorkbook *self);

/* One at least. */
guint recre_workbook_get_n_tabs (const RecreWorkbook *self);
const RecreWorkbookTab *recre_workbook_get_tab (const RecreWorkbook *self, guint position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreWorkbook, recre_workbook_unref)
