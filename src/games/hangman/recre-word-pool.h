/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-store.h"
#include "words/recre-dictionary.h"
#include "words/recre-theme.h"

/* The built-in words, by difficulty. Arrays are of RecreRatedWord. */

/* The values are those of the "level" setting. */
typedef enum
{
  RECRE_POOL_MIXED,
  RECRE_POOL_EASY,
  RECRE_POOL_MEDIUM,
  RECRE_POOL_HARD,
  RECRE_N_POOL_LEVELS,
} RecrePoolLevel;

#define RECRE_POOL_N_LEVELS 3

GArray *recre_word_pool_from_dictionary (RecreDictionary *dictionary);

/* How hard @word is to guess: the errors of a player who tries letters from the commonest to the
 * rarest, until two thirds of the word show. */
guint recre_word_pool_count_misses (const char *word, RecreLanguage language);

/* The easiest, the middle or the hardest third of @words, by rarity, length and misses. The result
 * points into @words. */
GPtrArray *recre_word_pool_select (const GArray *words, RecreLanguage language,
                                   RecrePoolLevel level);

/* Draws a word of @level. None comes again until all of that level have: the store remembers them
 * under @name. */
const RecreRatedWord *recre_word_pool_draw (const GArray *words, const char *name,
                                            RecreLanguage language, RecrePoolLevel level,
                                            RecreStore *store, RecreRandom *random);
