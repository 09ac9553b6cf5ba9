/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/recre-conventions.h"

/* Whether an entry of a list, less its article, is a word of the kind that dictionaries hold. */
typedef enum
{
  RECRE_NOUN_FITS,
  RECRE_NOUN_TOO_SHORT,
  RECRE_NOUN_TOO_LONG,
  RECRE_NOUN_NOT_ONE_WORD, /* it has something other than letters */
  RECRE_N_NOUN_FITS,
} RecreNounFit;

/* What follows the article of @text, in any case and with either apostrophe, or else @text. */
const char *recre_noun_find (const RecreConventions *conventions, const char *text);

RecreNounFit recre_noun_fit (const RecreConventions *conventions, const char *text);
