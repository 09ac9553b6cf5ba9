/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-lexicon.h"

/* A way to find every answer of a lexicon. */
typedef struct
{
  guint32 first;    /* the opener */
  guint total;      /* the guesses, added up over the answers */
  guint worst;      /* the most that one answer takes */
  GPtrArray *paths; /* for each answer, a GArray of the guint32 indices of its guesses */
} RecreMotusStrategy;

/* Looks for the least total with at most @max_tries for any answer. If it finds no such strategy,
 * it drops that limit. @first is the opener, or RECRE_MOTUS_NO_WORD to choose one. */
RecreMotusStrategy *recre_motus_strategy_new (const RecreMotusLexicon *lexicon, guint32 first,
                                              gboolean hard, guint max_tries);
void recre_motus_strategy_free (RecreMotusStrategy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreMotusStrategy, recre_motus_strategy_free)
