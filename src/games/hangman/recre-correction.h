/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/recre-conventions.h"

/* What a pupil wrote, set letter by letter against the word. Accents, spaces, hyphens and
 * apostrophes count. Case and other signs do not, and "oe" does for œ, which most keyboards lack.
 */

typedef enum
{
  RECRE_SLIP_NONE,
  RECRE_SLIP_ACCENT, /* the right letter, but for its accent */
  RECRE_SLIP_WRONG,
  RECRE_SLIP_MISSING,
  RECRE_SLIP_EXTRA,
} RecreSlip;

typedef struct
{
  RecreSlip slip;
  gunichar written;  /* 0 for a missing letter */
  gunichar expected; /* 0 for an extra one */
} RecreCorrectedLetter;

/* The RecreCorrectedLetter of the reading that has the fewest slips. Both texts are precomposed. */
GArray *recre_correction_new (const char *word, const char *written);

guint recre_correction_count_slips (const GArray *correction);

/* Each slip in a few words, a line each, for the eye and the ear. */
char *recre_correction_describe (const GArray *correction, gboolean lower_case);

/* What a drawn keyboard needs beyond the alphabet: all the accented letters of the language, so
 * that they tell nothing, and whatever else @word cannot be written without. */
char *recre_correction_list_extra_keys (const char *word, const RecreConventions *conventions);
