/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"
#include "words/lists/recre-entry.h"

/* A player's words, in order. No two differ by case or by the shape of an apostrophe alone.
 * Nothing here translates, so a list can be built on any thread. */
typedef struct _RecreWordList RecreWordList;

RecreWordList *recre_word_list_new (void);
void recre_word_list_free (RecreWordList *self);

guint recre_word_list_get_length (const RecreWordList *self);

/* Valid until that entry is changed or removed. */
const RecreEntry *recre_word_list_get (const RecreWordList *self, guint position);

/* These tidy their text, and @clue may be NULL. Unless they return RECRE_SKIP_NONE, the list is
 * unchanged. */
RecreSkipReason recre_word_list_add (RecreWordList *self, const char *word, const char *clue);
RecreSkipReason recre_word_list_insert (RecreWordList *self, guint position, const char *word,
                                        const char *clue);
RecreSkipReason recre_word_list_change (RecreWordList *self, guint position, const char *word,
                                        const char *clue);

void recre_word_list_remove (RecreWordList *self, guint position);

/* How Pendu plays a list. The values are stored. */
typedef enum
{
  RECRE_WAY_OF_THE_PLAYER = 0, /* as the preferences say */
  RECRE_WAY_OWN = 1 << 0,      /* as the other flags say */
  RECRE_WAY_ACCENTS_COUNT = 1 << 1,
  RECRE_WAY_LOWER_CASE = 1 << 2,
  RECRE_WAY_SHOWS_ARTICLE = 1 << 3,
} RecreWay;

RecreWay recre_word_list_get_way (const RecreWordList *self);
void recre_word_list_set_way (RecreWordList *self, RecreWay way);

/* Whether some word, less its article, folds to letters alone and to a length that Motus plays. */
gboolean recre_word_list_suits_motus (const RecreWordList *self, RecreLanguage language);

/* The stored form: a word a line, then a tab and its clue where it has one. A way of
 * playing comes first, as the clue of no word. Reading it guesses nothing,
 * and leaves out a line that is no valid entry. */
char *recre_word_list_to_text (const RecreWordList *self);
RecreWordList *recre_word_list_new_from_text (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreWordList, recre_word_list_free)
