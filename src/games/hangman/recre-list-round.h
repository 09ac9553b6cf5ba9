/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-random.h"
#include "store/recre-store.h"
#include "words/lists/recre-word-list.h"

/* One pass through a player's list, or through the words missed in the pass before. The store
 * keeps it by word rather than by position, so the list may change at any time. A word counts as
 * played only once it has a result: one that was merely dealt comes back. */
typedef struct
{
  GPtrArray *left; /* these three hold entries of the list, in its order */
  GPtrArray *found;
  GPtrArray *missed;
  guint length;
} RecreListRound;

/* Where the round of the list @uuid stands. It borrows from @list. */
RecreListRound *recre_list_round_load (RecreStore *store, const char *uuid,
                                       const RecreWordList *list);

/* The same, but a round that is over first gives way to the next: the missed words, or else the
 * whole list. Only an empty list then has no word left. */
RecreListRound *recre_list_round_continue (RecreStore *store, const char *uuid,
                                           const RecreWordList *list);

void recre_list_round_free (RecreListRound *self);

/* One of the words left, other than @avoided if there is a choice. @avoided may be NULL. */
const RecreEntry *recre_list_round_pick (const RecreListRound *self, const char *avoided,
                                         RecreRandom *random);

void recre_list_round_note (RecreStore *store, const char *uuid, const char *word, gboolean found);

/* Goes back to the whole list. */
void recre_list_round_reset (RecreStore *store, const char *uuid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreListRound, recre_list_round_free)
