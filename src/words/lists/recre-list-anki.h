/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-sheet.h"

/* What the lines that open an Anki export declare, or the "sep=;" line of an Excel file. */
typedef struct
{
  const char *body; /* the text after those lines */
  guint n_lines;
  const char *separator; /* or NULL */
  const char *names;     /* where the names of the columns start, or NULL */
  gboolean is_anki;
  gboolean is_plain;                           /* it says that it holds no HTML */
  gboolean is_hidden[RECRE_SHEET_MAX_COLUMNS]; /* decks, note types, tags and ids */
} RecrePreamble;

RecrePreamble recre_preamble_read (const char *text);
