/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A compiled dictionary is one GVariant, which is read where it is mapped: an array with a shelf
 * for each word length, shortest first. */

#define RECRE_DICTIONARY_FILE "dictionary"

/* Beside it, if the language has any: the spellings that it leaves out, one a line. */
#define RECRE_HOMOGRAPHS_FILE "homographs.txt"

#define RECRE_SHELF_TYPE "(ayasauay)"
#define RECRE_DICTIONARY_TYPE "a" RECRE_SHELF_TYPE

typedef enum
{
  RECRE_SHELF_WORDS,      /* the packed words, sorted, end to end */
  RECRE_SHELF_SPELLINGS,  /* for each word its spelling, or "" if packing leaves it as it is */
  RECRE_SHELF_ANSWERS,    /* the indices of the words that can be answers */
  RECRE_SHELF_COMMONNESS, /* for each answer, from 1 (rare) to 9 (everyday) */
} RecreShelfField;
