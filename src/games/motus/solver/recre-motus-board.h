/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus.h"
#include "games/motus/solver/recre-motus-position.h"

/* All that a player sees of a game, and so all that the coach is told: the secret word is not
 * here. The guesses are packed, and need not be in the dictionary. */
typedef struct
{
  RecreDictionary *dictionary;
  guint length;
  gboolean hard;
  char first_letter; /* the one that TV rules give, packed; otherwise 0 */
  guint n_rows;
  RecreMotusRow rows[RECRE_MOTUS_TRIES];
  gboolean strict;
} RecreMotusBoard;

/* The board takes no reference on @dictionary. */
RecreMotusBoard recre_motus_board_from_game (RecreMotus *game, RecreDictionary *dictionary);

gboolean recre_motus_board_is_valid (const RecreMotusBoard *self);

/* The words that the rules allow on the first row, less the crude ones. */
RecreMotusLexicon *recre_motus_board_new_lexicon (const RecreMotusBoard *self);

/* What follows from its first @n_rows. */
RecreMotusPosition *recre_motus_board_new_position (const RecreMotusBoard *self,
                                                    const RecreMotusLexicon *lexicon, guint n_rows);
