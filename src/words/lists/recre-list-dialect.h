/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-split.h"

#include <glib.h>

/* How the lines of a text divide into cells. */
typedef struct
{
  const char *separator; /* NULL if each line is one cell */
  char quote;
  gboolean is_numbered; /* lines start with 1, 2, 3… and no sign */
  gboolean is_verbatim; /* a program declared the separator */
} RecreDialect;

RecreDialect recre_dialect_guess (const char *text, RecreSplit split);

/* That of one run of words, which ends with its line. */
RecreDialect recre_dialect_guess_run (const char *run);

/* Whether people type the separator in sentences, unlike a tab or a bar. */
gboolean recre_dialect_is_punctuation (const RecreDialect *self);

/* Whether the separator is a comma or a semicolon. */
gboolean recre_dialect_is_csv (const RecreDialect *self);

/* Where the first cell of @line starts, after its bullet or number. */
const char *recre_dialect_start_line (const RecreDialect *self, const char *line);

typedef struct
{
  const char *next; /* the next cell, or else the end of the line */
  gboolean is_last;
  gboolean is_quoted;
  gboolean has_open_quote;
} RecreCellEnd;

/* Appends the cell at @start to @cell. With @takes_punctuation, separators are part of its
 * text, but for a comma or a semicolon that no space follows. */
RecreCellEnd recre_dialect_read_cell (const RecreDialect *self, const char *start,
                                      gboolean takes_punctuation, GString *cell);
