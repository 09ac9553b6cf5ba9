/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"
#include "words/lists/recre-entry.h"

/* The most letters in a row of a grid. */
#define RECRE_GRID_MAX_SIDE 26

/* An entry of a list, as puzzles use it. Its article is given, and never has to be found. */
typedef struct
{
  char *text;
  char *article;    /* the start of the text, with its space; "" if there is none */
  const char *bare; /* the rest of the text */
  char *clue;       /* which does not give the word away; "" if there is none */

  /* The bare word, packed, without its spaces and signs. NULL if it has a digit, or a letter of
   * another alphabet. */
  char *letters;
} RecrePuzzleWord;

RecrePuzzleWord *recre_puzzle_word_new (const RecreEntry *entry, RecreLanguage language);
void recre_puzzle_word_free (RecrePuzzleWord *self);

/* How many of @n_words go on the next grid, so that the grids are as few and as even as can be. */
guint recre_puzzle_words_share (guint n_words, guint most_per_grid);
