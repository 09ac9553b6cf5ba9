/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-list-error.h"
#include "words/lists/recre-sheet.h"
#include "words/lists/recre-split.h"

/* Reads plain text, CSV, TSV or an Anki export. The sheet points into @text. */
RecreSheet *recre_sheet_from_text (const char *text, RecreSplit split);

/* Reads KVTML 1 or 2, and refuses any other XML. */
RecreSheet *recre_sheet_from_kvtml (const char *text, RecreListFault *fault);

/* Marks the rows that are titles or headers, and takes the title and the names from them. */
void recre_sheet_find_headings (RecreSheet *self);
