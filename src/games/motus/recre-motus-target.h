/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-marks.h"
#include "words/recre-dictionary.h"

#define RECRE_MOTUS_MAX_TARGETS 4
#define RECRE_MOTUS_MAX_TRIES 9

typedef struct
{
  char letters[RECRE_WORD_MAX_LENGTH + 1]; /* packed */
  RecreMark marks[RECRE_WORD_MAX_LENGTH];
} RecreMotusRow;

/* A word to find, and the guesses that went into its grid. */
typedef struct
{
  const char *word;                       /* in its true spelling */
  char answer[RECRE_WORD_MAX_LENGTH + 1]; /* packed */
  guint length;
  RecreMotusRow rows[RECRE_MOTUS_MAX_TRIES];
  guint n_rows;
} RecreMotusTarget;

/* @guess is packed, and as long as the answer. */
void recre_motus_target_add_row (RecreMotusTarget *self, const char *guess);

gboolean recre_motus_target_is_found (const RecreMotusTarget *self);

/* The best mark that a packed @letter has had. */
RecreMark recre_motus_target_get_letter_mark (const RecreMotusTarget *self, char letter);

/* Whether a guess has had the right letter at @position. */
gboolean recre_motus_target_is_placed (const RecreMotusTarget *self, guint position);
