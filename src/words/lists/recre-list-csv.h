/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-word-list.h"

/* A whole CSV file, with the header and the separator that spreadsheets expect in @language. No
 * cell is a formula, and an import gives the same list back. */
char *recre_word_list_to_csv (const RecreWordList *self, RecreLanguage language);

/* Appends @text as a cell that no spreadsheet takes for a formula. */
void recre_csv_append_cell (GString *csv, const char *text);

/* Removes in place the apostrophes that keep a spreadsheet from taking @cell for a formula. */
void recre_csv_unguard (char *cell);

/* Whether @text starts as such a file does. */
gboolean recre_csv_is_export (const char *text);
