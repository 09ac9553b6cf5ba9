/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-random.h"
#include "paper/recre-placement.h"

/* Words that cross, across and down. Letters side by side always belong to one word. A word that
 * can cross no other stands apart. */
typedef struct
{
  int width;
  int height;
  GArray *placements; /* by number */
} RecreCrossword;

/* As many grids as it takes to hold all of @words. Each has from 2 to RECRE_GRID_MAX_SIDE letters.
 */
GPtrArray *recre_crossword_make_all (const GPtrArray *words, RecreRandom *random);
