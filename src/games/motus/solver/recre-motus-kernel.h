/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/recre-alphabet.h"

/* The vector code that marks a block of guesses against many answers.
 *
 * The marks of a guess form a number in base 3, its pattern: a digit a position, from the lowest,
 * with 0 for absent, 1 for misplaced and 2 for well placed. Five digits fit in a byte, so words
 * are cut into planes of five positions, and a pattern takes a byte in each. */

#define RECRE_MOTUS_BLOCK_SIZE 64
#define RECRE_MOTUS_PLANE_LENGTH 5
#define RECRE_MOTUS_PLANE_PATTERNS 243
#define RECRE_MOTUS_MAX_PLANES 2

/* Groups are counted in a byte. */
#define RECRE_MOTUS_KERNEL_MAX_ANSWERS 255

static const guint8 recre_motus_plane_weights[RECRE_MOTUS_PLANE_LENGTH] = { 1, 3, 9, 27, 81 };

/* A byte for each guess of a block. */
typedef struct
{
  _Alignas(RECRE_MOTUS_BLOCK_SIZE) guint8 lanes[RECRE_MOTUS_BLOCK_SIZE];
} RecreMotusLanes;

/* A block is its planes, one after the other. Lanes and positions that no word fills hold 0. */
typedef struct
{
  RecreMotusLanes letters[RECRE_MOTUS_PLANE_LENGTH];
  RecreMotusLanes
      first_copy[RECRE_N_LETTERS]; /* the pattern if only that copy is marked, misplaced */
} RecreMotusPlane;

/* A letter and all the positions where it stands in an answer. The marks that it gives a guess do
 * not depend on the answer's other letters, so a pattern is a sum of terms, and answers share
 * most of theirs. */
typedef struct
{
  char letter;
  guint8 n_copies;
  guint16 places; /* a bit a position */
} RecreMotusTerm;

/* The answers to mark against. Term 0 is always worth nothing, and pads the sums. */
typedef struct
{
  guint n_planes;
  guint n_terms;
  guint n_answers;
  RecreMotusTerm *terms;
  guint16 *sums; /* for each answer, the index of a term for each position of its planes */
  RecreMotusLanes *values;   /* for each term and plane */
  RecreMotusLanes *patterns; /* for each answer and plane */
} RecreMotusTargets;

/* How a guess splits the answers into groups that get the same marks. More groups are better,
 * and then less crowding. */
typedef struct
{
  guint8 n_groups;
  guint8 crowding; /* the answers beyond the second of their group */
} RecreMotusSplit;

typedef struct
{
  RecreMotusLanes n_groups;
  RecreMotusLanes crowding;
} RecreMotusSplits;

typedef struct
{
  const char *name;
  gboolean (*is_supported) (void);

  /* Fills the patterns of @targets. */
  void (*mark) (const RecreMotusTargets *targets, const RecreMotusPlane *block);

  /* Fills @splits from the patterns, and tells whether one of them is better than @bar. */
  gboolean (*split) (const RecreMotusTargets *targets, RecreMotusSplit bar,
                     RecreMotusSplits *splits);
} RecreMotusKernel;

extern const RecreMotusKernel recre_motus_kernel_portable;
#ifdef __x86_64__
extern const RecreMotusKernel recre_motus_kernel_avx2;
#endif

/* From the widest to the portable one, then NULL. */
extern const RecreMotusKernel *const recre_motus_kernels[];

/* The widest that this processor runs, unless the variable RECRE_KERNEL names another that it
 * runs too. */
const RecreMotusKernel *recre_motus_kernel_get_default (void);
