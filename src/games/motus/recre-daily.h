/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-date.h"
#include "core/recre-language.h"

/* The word of the day depends on the calendar date alone. The schedules of a language are frozen
 * and owe nothing to today's dictionary. Each starts again when it ends, after more than two
 * years. */

#define RECRE_DAILY_ERROR (recre_daily_error_quark ())

typedef enum
{
  RECRE_DAILY_ERROR_BAD_DATE,
  RECRE_DAILY_ERROR_TOO_EARLY,
} RecreDailyError;

typedef enum
{
  RECRE_DAILY_CLASSIC,
  RECRE_DAILY_TV,
  RECRE_DAILY_SERIES,
  RECRE_DAILY_TWO_GRIDS,
  RECRE_DAILY_FOUR_GRIDS,
  RECRE_DAILY_N_PUZZLES,
} RecreDailyPuzzle;

GQuark recre_daily_error_quark (void);

/* 1 January 2026. */
GDate recre_daily_get_first_date (void);

/* Dates are written YYYY-MM-DD. */
gboolean recre_daily_parse_date (const char *text, GDate *date, GError **error);
char *recre_daily_format_date (const GDate *date);

/* The first date is number 1. */
int recre_daily_get_number (const GDate *date);

/* The deal of @puzzle: a word, or several. */
char *recre_daily_dup_word (const GDate *date, RecreLanguage language, RecreDailyPuzzle puzzle,
                            GError **error);

/* The time until the date changes in the time zone of @now, whatever the clocks do meanwhile. */
GTimeSpan recre_daily_get_wait (GDateTime *now);
