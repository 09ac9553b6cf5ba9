/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-random.h"
#include "paper/recre-placement.h"

/* A square of letters in which each word can be read exactly once, in all eight directions, and
 * nothing crude unless one of the words holds it. Words run to the right, down, or both. One that
 * is part of another, as "chat" is of "chaton", is found there and nowhere else. */
typedef struct
{
  int side;
  char letters[RECRE_GRID_MAX_SIDE][RECRE_GRID_MAX_SIDE]; /* packed, by row */
  GArray *placements;                                     /* in the order of the words */
  gboolean has_nested_word;
} RecreWordSearch;

/* As many grids as @words need. Each word has from 2 to RECRE_GRID_MAX_SIDE letters, and @crude is
 * packed. The words that fit nowhere are added to @left_out. */
GPtrArray *recre_word_search_make_all (const GPtrArray *words, RecreLanguage language,
                                       const char *const *crude, RecreRandom *random,
                                       GPtrArray *left_out);
