/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-word-list.h"
#include "words/recre-dictionary.h"

/* An entry that may be misspelt. */
typedef struct
{
  guint position; /* in its list */
  char *word;     /* the part of it in doubt: "gateau" in "un gateau" */
  char *spelling; /* "gâteau" where only accents differ; NULL for an unknown word */
} RecreDoubt;

/* An array of RecreDoubt in the order of @list, with one for an entry at most. Words shorter or
 * longer than a dictionary holds are not judged, which sets articles aside. For any thread. */
GArray *recre_doubt_find_all (const RecreWordList *list, RecreDictionary *dictionary);
