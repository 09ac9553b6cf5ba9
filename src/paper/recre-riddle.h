/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-random.h"
#include "paper/recre-puzzle-word.h"
#include "words/recre-alphabet.h"

/* A character of a riddle, with any accents that follow it. */
typedef struct
{
  const char *text; /* inside the word: not terminated */
  gsize size;
  gboolean is_letter;
  gboolean is_missing;
} RecreRiddleSign;

/* A bare word whose letters are scrambled, or some of them missing. Spaces and hyphens stay. */
typedef struct
{
  const RecrePuzzleWord *word;
  GArray *signs;
} RecreRiddle;

/* The letters never stay in order, nor spell any of @crude, which is packed. NULL if there is no
 * such order, as for "à". */
RecreRiddle *recre_riddle_new_scrambled (const RecrePuzzleWord *word, const RecreAlphabet *alphabet,
                                         const char *const *crude, RecreRandom *random);

/* A third of the letters are missing, but never the first. Where it can be helped, what is left
 * fits no other of @words. NULL for a single letter. */
RecreRiddle *recre_riddle_new_with_gaps (const RecrePuzzleWord *word, const GPtrArray *words,
                                         RecreRandom *random);

void recre_riddle_free (RecreRiddle *self);

/* What the pupil sees, with "_" for a missing letter. */
char *recre_riddle_to_text (const RecreRiddle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreRiddle, recre_riddle_free)
