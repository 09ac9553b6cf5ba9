/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-board.h"
#include "games/motus/solver/recre-motus-position.h"

/* A letter worth knowing, that the rows do not show outright. */
typedef struct
{
  char letter;     /* packed; 0 if there is nothing to tell */
  guint n_holders; /* the remaining words that hold it: it is certain if they all do */
  int position;    /* from 0, if they all have it there; otherwise -1 */
} RecreMotusLetterHint;

/* When no known word fits, the count is 0, and there is neither a letter nor a guess. */
typedef struct
{
  RecreMotusSuspects suspects;
  guint n_remaining;
  RecreMotusLetterHint letter;
  char guess[RECRE_WORD_MAX_LENGTH + 1]; /* packed */
} RecreMotusHint;

/* For recre_motus_coach_hint (). Returns NULL if @progress cancels. */
RecreMotusHint *recre_motus_hint_new (const RecreMotusBoard *board, RecreMotusProgressFunc progress,
                                      gpointer data);
void recre_motus_hint_free (RecreMotusHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreMotusHint, recre_motus_hint_free)
