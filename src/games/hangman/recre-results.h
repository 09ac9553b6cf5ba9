/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-marks.h"
#include "session/recre-context.h"

/* A longer list has columns only for the words that someone has played. */
#define RECRE_RESULTS_SHORT_LIST 40

typedef enum
{
  RECRE_VERDICT_NOT_PLAYED,
  RECRE_VERDICT_FOUND,
  RECRE_VERDICT_FOUND_SINCE, /* missed, but found at the last try */
  RECRE_VERDICT_MISSED,
  RECRE_N_VERDICTS,
} RecreVerdict;

typedef struct
{
  char *name;
  char *player;           /* the id */
  RecreVerdict *verdicts; /* one for each word */
  guint n_played;
  guint n_found;   /* with no miss */
  char *to_revise; /* the words in their first box, between commas, or "" */
} RecrePupilResult;

typedef struct
{
  char *word;
  guint n_played; /* these two count pupils */
  guint n_missed;
} RecreWordResult;

/* How every player stands with one list. */
typedef struct
{
  char *list_name;
  GPtrArray *words;       /* of RecreWordResult, in the order of the list */
  GPtrArray *most_missed; /* those that someone has missed, the worst first */
  GPtrArray *pupils;      /* of RecrePupilResult, for those who have played */
  GPtrArray *absent;      /* the names of the others */
} RecreResults;

/* NULL if the list is gone. */
RecreResults *recre_results_load (RecreContext *context, const char *list);
RecreResults *recre_results_ref (RecreResults *self);
void recre_results_unref (RecreResults *self);

/* A whole file, with the separator that spreadsheets expect in @language. No cell is a formula. */
char *recre_results_to_csv (const RecreResults *self, RecreLanguage language);

/* These are translated. */
const char *recre_verdict_get_name (RecreVerdict verdict);
char *recre_word_result_describe (const RecreWordResult *self);

/* NULL if everyone has played. */
char *recre_results_describe_absent (const RecreResults *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreResults, recre_results_unref)
