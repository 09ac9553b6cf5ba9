/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-word-list.h"

/* Past this, a file is offered as one list only. */
#define RECRE_IMPORT_MAX_GROUPS 100

typedef struct
{
  guint line; /* from 1 */
  char *text; /* on one line, and shortened if it is long */
  RecreSkipReason reason;
} RecreSkippedLine;

/* The entries under one heading. A word may be in several groups. */
typedef struct
{
  char *name; /* "" for words that come before any heading, in a file with no title */
  RecreWordList *list;
} RecreWordGroup;

/* What a choice of columns gives. It does not depend on its table, and any list may be stolen. */
typedef struct
{
  RecreWordList *list; /* every entry; may be empty */
  GArray *groups;      /* of RecreWordGroup: two or more, none of them empty, or else none */
  GArray *skipped;     /* of RecreSkippedLine: the mistakes */
  GArray *headings;    /* of RecreSkippedLine: the titles and headers, which are no mistake */
} RecreImport;

void recre_import_free (RecreImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreImport, recre_import_free)
