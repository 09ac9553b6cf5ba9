/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define RECRE_LIST_MAX_MEGABYTES 16
#define RECRE_LIST_MAX_BYTES ((gsize) RECRE_LIST_MAX_MEGABYTES << 20)
#define RECRE_LIST_MAX_ENTRIES 200000
#define RECRE_ENTRY_MAX_LETTERS 60
#define RECRE_ENTRY_MAX_CLUE_LENGTH 1000

/* A word that Pendu can play. Both strings are precomposed UTF-8 on one line, and plain text. */
typedef struct
{
  const char *word;
  const char *clue; /* "" if there is none */
} RecreEntry;

/* Why a line of a file, or what the player typed, does not become an entry. */
typedef enum
{
  RECRE_SKIP_NONE,
  RECRE_SKIP_TITLE,  /* no mistake */
  RECRE_SKIP_HEADER, /* no mistake */
  RECRE_SKIP_NO_WORD,
  RECRE_SKIP_NO_LETTER,
  RECRE_SKIP_WORD_TOO_LONG,
  RECRE_SKIP_CLUE_TOO_LONG,
  RECRE_SKIP_REPEATED,
  RECRE_SKIP_DAMAGED,
  RECRE_SKIP_OPEN_QUOTE,
  RECRE_SKIP_LIST_FULL,
} RecreSkipReason;

/* A translated sentence with no final stop. */
char *recre_skip_reason_describe (RecreSkipReason reason);

/* Checks a @word and a @clue from recre_text_tidy (). */
RecreSkipReason recre_entry_check (const char *word, const char *clue);
