/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-marks.h"
#include "games/motus/solver/recre-motus-lexicon.h"
#include "words/recre-fold.h"

/* What hard mode requires of a guess. All zeros require nothing. */
typedef struct
{
  RecreMotusWord mask;  /* the bits of a word that are imposed */
  RecreMotusWord value; /* and what they must be */
  guint32 repeated;     /* a bit for each letter that is required more than once */
  guint8 n_copies[RECRE_N_LETTERS];
} RecreMotusConstraint;

/* Adds what @marks reveal, and returns whether that is anything new. */
gboolean recre_motus_constraint_add (RecreMotusConstraint *self, const char *guess,
                                     const RecreMark *marks);

/* Copies the allowed words of @words to @allowed, which has room for all, and counts them. */
guint recre_motus_constraint_filter (const RecreMotusConstraint *self,
                                     const RecreMotusLexicon *lexicon, RecreMotusSubset words,
                                     guint32 *allowed);
