/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The body of every kernel. The file that includes it defines VECTOR_SIZE, in bytes, and
 * VECTOR_TARGET, the attribute that enables such vectors. It gets mark () and split (). */

#include "games/motus/solver/recre-motus-kernel.h"

typedef guint8 Vector __attribute__ ((vector_size (VECTOR_SIZE)));
typedef guint64 WideVector __attribute__ ((vector_size (VECTOR_SIZE)));

/* The lanes of a block are handled in as many parts as it takes vectors to hold them. */
#define N_PARTS (RECRE_MOTUS_BLOCK_SIZE / VECTOR_SIZE)
#define PART(row, part) (((Vector *) (row).lanes)[part])

/* A comparison sets every bit of the lanes where it holds: that is a mask, and also -1. */
#define WHERE(comparison) ((Vector) (comparison))

/* Once inlined, the number of planes is a constant, and the loops on it vanish. */
#define INLINE static inline __attribute__ ((always_inline)) VECTOR_TARGET
#define REPEAT(index, count)                                                                       \
  _Pragma ("GCC unroll 10") for (guint index = 0; (index) < (count); (index)++)

INLINE Vector
find_letter (const RecreMotusPlane *block, guint position, char letter, guint part)
{
  const RecreMotusPlane *plane = &block[position / RECRE_MOTUS_PLANE_LENGTH];

  return WHERE (PART (plane->letters[position % RECRE_MOTUS_PLANE_LENGTH], part)
                == (guint8) letter);
}

/* A lone letter marks the guess's copy at its own place, or else the guess's first copy. */
INLINE void
value_lone_letter (RecreMotusTerm term, const RecreMotusPlane *block, RecreMotusLanes *value,
                   guint n_planes)
{
  guint place = __builtin_ctz (term.places);
  guint home = n_planes > 1 && place >= RECRE_MOTUS_PLANE_LENGTH;
  guint offset = place - home * RECRE_MOTUS_PLANE_LENGTH;
  guint8 weight = 2 * recre_motus_plane_weights[offset];

  REPEAT (part, N_PARTS)
    {
      Vector placed = WHERE (PART (block[home].letters[offset], part) == (guint8) term.letter);

      REPEAT (plane, n_planes)
        {
          PART (value[plane], part) =
              (~placed & PART (block[plane].first_copy[term.letter - 'a'], part))
              | (placed & (guint8) (plane == home ? weight : 0));
        }
    }
}

/* As in the game, the copies go to the exact places first, then from left to right. */
INLINE void
value_repeated_letter (RecreMotusTerm term, const RecreMotusPlane *block, RecreMotusLanes *value,
                       guint n_planes)
{
  REPEAT (part, N_PARTS)
    {
      Vector unspent = (Vector){ 0 } + term.n_copies;
      Vector sums[RECRE_MOTUS_MAX_PLANES] = { { 0 } };

      for (guint places = term.places; places != 0; places &= places - 1)
        unspent += find_letter (block, __builtin_ctz (places), term.letter, part);

      REPEAT (i, n_planes * RECRE_MOTUS_PLANE_LENGTH)
        {
          Vector marked = find_letter (block, i, term.letter, part);
          guint8 weight = recre_motus_plane_weights[i % RECRE_MOTUS_PLANE_LENGTH];

          if (term.places & 1U << i)
            sums[i / RECRE_MOTUS_PLANE_LENGTH] += marked & (guint8) (2 * weight);
          else
            {
              marked &= ~WHERE (unspent == 0);
              unspent += marked;
              sums[i / RECRE_MOTUS_PLANE_LENGTH] += marked & weight;
            }
        }
      REPEAT (plane, n_planes)
        PART (value[plane], part) = sums[plane];
    }
}

INLINE void
add_terms (const guint16 *terms, const RecreMotusLanes *values, RecreMotusLanes *pattern,
           guint n_planes)
{
  Vector sums[RECRE_MOTUS_MAX_PLANES][N_PARTS] = { { { 0 } } };

  REPEAT (i, n_planes * RECRE_MOTUS_PLANE_LENGTH)
    {
      const RecreMotusLanes *value = &values[terms[i] * n_planes];

      REPEAT (plane, n_planes)
        {
          REPEAT (part, N_PARTS)
            sums[plane][part] += PART (value[plane], part);
        }
    }
  REPEAT (plane, n_planes)
    {
      REPEAT (part, N_PARTS)
        PART (pattern[plane], part) = sums[plane][part];
    }
}

/* @targets is a copy, or each store would oblige the compiler to read its fields again. */
INLINE void
mark_planes (RecreMotusTargets targets, const RecreMotusPlane *block, guint n_planes)
{
  for (gsize i = 1; i < targets.n_terms; i++)
    if (targets.terms[i].n_copies == 1)
      value_lone_letter (targets.terms[i], block, &targets.values[i * n_planes], n_planes);
    else
      value_repeated_letter (targets.terms[i], block, &targets.values[i * n_planes], n_planes);

  for (gsize i = 0; i < targets.n_answers; i++)
    add_terms (&targets.sums[i * n_planes * RECRE_MOTUS_PLANE_LENGTH], targets.values,
               &targets.patterns[i * n_planes], n_planes);
}

static VECTOR_TARGET void
mark (const RecreMotusTargets *targets, const RecreMotusPlane *block)
{
  if (targets->n_planes == 1)
    mark_planes (*targets, block, 1);
  else
    mark_planes (*targets, block, RECRE_MOTUS_MAX_PLANES);
}

INLINE Vector
find_same (const RecreMotusLanes *pattern, const RecreMotusLanes *other, guint n_planes, guint part)
{
  Vector same = WHERE (PART (pattern[0], part) == PART (other[0], part));

  if (n_planes > 1)
    same &= WHERE (PART (pattern[1], part) == PART (other[1], part));
  return same;
}

/* Compares every answer with those before it. That is quadratic, but most sets are small, and a
 * histogram cannot be filled for many guesses at once. */
INLINE void
count_groups (const RecreMotusTargets *targets, RecreMotusSplits *splits, guint n_planes)
{
  const RecreMotusLanes *end = &targets->patterns[targets->n_answers * n_planes];
  Vector n_groups[N_PARTS] = { { 0 } };
  Vector crowding[N_PARTS] = { { 0 } };

  for (const RecreMotusLanes *pattern = targets->patterns; pattern < end; pattern += n_planes)
    {
      Vector n_same[N_PARTS] = { { 0 } };

#pragma GCC unroll 4
      for (const RecreMotusLanes *other = targets->patterns; other < pattern; other += n_planes)
        REPEAT (part, N_PARTS)
          n_same[part] -= find_same (pattern, other, n_planes, part);

      REPEAT (part, N_PARTS)
        {
          n_groups[part] -= WHERE (n_same[part] == 0);
          crowding[part] -= WHERE (n_same[part] > 1);
        }
    }

  REPEAT (part, N_PARTS)
    {
      PART (splits->n_groups, part) = n_groups[part];
      PART (splits->crowding, part) = crowding[part];
    }
}

static VECTOR_TARGET gboolean
split (const RecreMotusTargets *targets, RecreMotusSplit bar, RecreMotusSplits *splits)
{
  Vector better = { 0 };
  guint64 any = 0;

  if (targets->n_planes == 1)
    count_groups (targets, splits, 1);
  else
    count_groups (targets, splits, RECRE_MOTUS_MAX_PLANES);

  REPEAT (part, N_PARTS)
    {
      Vector n_groups = PART (splits->n_groups, part);

      better |= WHERE (n_groups > bar.n_groups)
                | (WHERE (n_groups == bar.n_groups)
                   & WHERE (PART (splits->crowding, part) < bar.crowding));
    }
  REPEAT (i, VECTOR_SIZE / sizeof any)
    any |= ((WideVector) better)[i];
  return any != 0;
}
