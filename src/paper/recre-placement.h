/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paper/recre-puzzle-word.h"

/* A square of a grid, or the step from one to the next. */
typedef struct
{
  int x;
  int y;
} RecreSquare;

/* Where a word is written in a grid. */
typedef struct
{
  const RecrePuzzleWord *word;
  RecreSquare start;
  RecreSquare step;
  int length;
  guint number; /* in a crossword */
} RecrePlacement;

/* The square of letter @index, which may lie before or after the word. */
static inline RecreSquare
recre_placement_get_square (const RecrePlacement *self, int index)
{
  return (RecreSquare){ self->start.x + index * self->step.x,
                        self->start.y + index * self->step.y };
}
