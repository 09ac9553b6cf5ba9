/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"
#include "words/recre-noun.h"

/* One of the player's lists, as Motus plays it: its nouns, without their articles. */
typedef struct
{
  char *uuid;
  RecreLanguage language;
  GPtrArray *nouns;                /* those that fit, each once; it ends with NULL */
  guint counts[RECRE_N_NOUN_FITS]; /* of the entries */
} RecreMotusList;

/* The list's own language if it is installed, or else that of the words. */
RecreLanguage recre_motus_get_list_language (RecreContext *context, const char *uuid);

/* NULL if the list no longer exists. */
RecreMotusList *recre_motus_list_load (RecreContext *context, const char *uuid);
void recre_motus_list_free (RecreMotusList *self);

/* The next noun, and its @rank from 1 among those drawn since the list was last used up. */
const char *recre_motus_list_draw (const RecreMotusList *self, RecreContext *context, guint *rank);
void recre_motus_list_forget_drawn (RecreContext *context, const char *uuid);

/* Whether a @folded guess is one of the nouns. */
gboolean recre_motus_list_contains (const RecreMotusList *self, const char *folded);

/* How many words fit, and why the others do not. NULL if they all fit. */
char *recre_motus_list_explain (const RecreMotusList *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreMotusList, recre_motus_list_free)
