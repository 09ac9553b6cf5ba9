/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-marks.h"

/* A word in one of a player's boxes, or that has left them on the day. */
typedef struct
{
  char *source; /* as for the marks */
  char *word;
  RecreStanding standing;
} RecreRevisedWord;

/* A player's boxes on one day. A word that is no longer in its list is in none. */
typedef struct
{
  guint today;
  GPtrArray *words; /* of RecreRevisedWord, by box and then by the day when they are due */
  GPtrArray *due;   /* these two borrow from it */
  GPtrArray *revised;
} RecreRevision;

RecreRevision *recre_revision_load (RecreStore *store, GDateTime *now);
void recre_revision_free (RecreRevision *self);

/* In how many days the next word is due, or 0 if one is or the boxes are empty. */
guint recre_revision_count_days_left (const RecreRevision *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreRevision, recre_revision_free)
