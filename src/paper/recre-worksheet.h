/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-random.h"
#include "paper/recre-printout.h"
#include "paper/recre-puzzle-word.h"
#include "words/lists/recre-word-list.h"

#define RECRE_WORKSHEET_MAX_WORDS 1000

typedef enum
{
  RECRE_WORKSHEET_COPY,
  RECRE_WORKSHEET_SEARCH,
  RECRE_WORKSHEET_CROSSWORD,
  RECRE_WORKSHEET_SCRAMBLE,
  RECRE_WORKSHEET_GAPS,
  RECRE_N_WORKSHEET_KINDS,
} RecreWorksheetKind;

/* As on the command line. */
const char *recre_worksheet_kind_get_id (RecreWorksheetKind kind);
const char *recre_worksheet_kind_get_name (RecreWorksheetKind kind);

/* Why a word is not on a worksheet. */
typedef enum
{
  RECRE_OMISSION_NO_CLUE,
  RECRE_OMISSION_TOO_SHORT,
  RECRE_OMISSION_TOO_LONG,
  RECRE_OMISSION_OTHER_SIGNS,
  RECRE_OMISSION_NO_PLACE,
  RECRE_N_OMISSIONS,
} RecreOmission;

/* An exercise on a list of words. Each of them is in one puzzle, or among those left out. */
typedef struct
{
  RecreWorksheetKind kind;
  char *title;
  RecreLanguage language;
  GPtrArray *words; /* of RecrePuzzleWord */

  /* By kind: RecrePuzzleWord to copy, RecreWordSearch, RecreCrossword or RecreRiddle. */
  GPtrArray *puzzles;
  GPtrArray *left_out[RECRE_N_OMISSIONS];
} RecreWorksheet;

/* Refuses too long a list, and one of which no word can be used. */
RecreWorksheet *recre_worksheet_new (RecreWorksheetKind kind, const char *title,
                                     const RecreWordList *list, RecreLanguage language,
                                     RecreRandom *random, GError **error);
void recre_worksheet_free (RecreWorksheet *self);

/* Sentences of a few lines each, which name every word that is left out. */
GStrv recre_worksheet_describe_omissions (const RecreWorksheet *self);

/* The pupil's pages, and then the answer key. */
RecrePrintout *recre_worksheet_print (const RecreWorksheet *self, RecrePaper paper);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreWorksheet, recre_worksheet_free)
