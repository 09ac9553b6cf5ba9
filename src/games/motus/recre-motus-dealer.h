/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-daily.h"
#include "games/motus/recre-motus-list.h"
#include "games/motus/recre-motus.h"
#include "session/recre-context.h"

/* Chooses the next game of each mode, from the settings and from what was already played. The
 * records that it returns are new unless they have a UUID. */

#define RECRE_MOTUS_SETTINGS "Motus"

/* Options that the model ignores: the seconds left on the timer, whether it has run, and the UUID
 * of a list. */
#define RECRE_MOTUS_OPTION_SECONDS "seconds"
#define RECRE_MOTUS_OPTION_TIMED "timed"
#define RECRE_MOTUS_OPTION_LIST "list"

typedef enum
{
  RECRE_MOTUS_MODE_FREE,
  RECRE_MOTUS_MODE_TV,
  RECRE_MOTUS_MODE_DAILY,
  RECRE_MOTUS_MODE_DAILY_TV,
  RECRE_MOTUS_MODE_RUN, /* each word won brings a longer one */
  RECRE_MOTUS_MODE_CHALLENGE,
  RECRE_MOTUS_MODE_LIST,
  RECRE_MOTUS_MODE_TWO_GRIDS,
  RECRE_MOTUS_MODE_FOUR_GRIDS,
  RECRE_MOTUS_MODE_DAILY_SERIES,
  RECRE_MOTUS_MODE_DAILY_TWO_GRIDS,
  RECRE_MOTUS_MODE_DAILY_FOUR_GRIDS,
} RecreMotusMode;

const char *recre_motus_mode_get_id (RecreMotusMode mode);

/* The free mode for any other id. */
RecreMotusMode recre_motus_mode_from_id (const char *id);

/* Translated. */
const char *recre_motus_mode_get_name (RecreMotusMode mode);

gboolean recre_motus_mode_is_daily (RecreMotusMode mode);
RecreMotusMode recre_motus_mode_from_puzzle (RecreDailyPuzzle puzzle);

/* RECRE_DAILY_N_PUZZLES for a mode that is not daily. */
RecreDailyPuzzle recre_motus_mode_get_puzzle (RecreMotusMode mode);

/* In the language of the words. */
RecreGroup recre_motus_mode_get_group (RecreMotusMode mode, RecreContext *context);

/* The length of the next word in the modes that draw from the dictionary. */
guint recre_motus_get_next_length (RecreContext *context, RecreMotusMode mode);

/* For those modes. No word comes again until all those of its length have. */
RecreRecord *recre_motus_deal (RecreContext *context, RecreMotusMode mode, GError **error);

/* The game of @date if it was begun, finished or not; else a new one. */
RecreRecord *recre_motus_deal_daily (RecreContext *context, RecreMotusMode mode, const GDate *date,
                                     GError **error);

/* The word that `recre-cli motus` draws from the same generator. */
RecreRecord *recre_motus_deal_seeded (RecreContext *context, GError **error);

RecreRecord *recre_motus_deal_given (RecreContext *context, const char *word);
RecreRecord *recre_motus_deal_list (RecreContext *context, const char *uuid, GError **error);
RecreRecord *recre_motus_deal_challenge (RecreContext *context, const char *code, GError **error);

/* The name of its mode, or that of its list and how far through it is. */
char *recre_motus_name_deal (RecreContext *context, const RecreRecord *record);

/* Until a word of a list is begun, why Motus leaves some of that list out. Otherwise NULL. */
char *recre_motus_explain_deal (RecreContext *context, const RecreRecord *record);

/* The same word, from the start, under the present settings. */
RecreRecord *recre_motus_deal_again (RecreContext *context, const RecreRecord *record);

/* The game of the day in a daily mode, or NULL if there is none or it has its result. */
RecreRecord *recre_motus_find_daily (RecreContext *context, RecreMotusMode mode, GDateTime *now);

/* Whether a move was made or the timer has run. */
gboolean recre_motus_is_begun (const RecreRecord *record);

/* Whether @record is an untouched game left from another day, which today's word should replace.
 * One that began just before midnight is not: its player may be thinking. */
gboolean recre_motus_is_stale (const RecreRecord *record, GDateTime *now);

/* Whether @record was left unfinished on another day, by a player who has since gone on to a word
 * of the day. It stays saved, but must not stand before each new word for ever. */
gboolean recre_motus_is_left_behind (RecreContext *context, const RecreRecord *record,
                                     GDateTime *now);

/* The words that the player accepts beyond the dictionary, as a set of the store. */
char *recre_motus_name_own_words (RecreLanguage language);

/* Whether a folded @guess is in the list that @record was drawn from. */
gboolean recre_motus_is_list_word (RecreContext *context, const RecreRecord *record,
                                   const char *guess);

/* The same, or one of the words that the player accepts. */
gboolean recre_motus_is_own_word (RecreContext *context, const RecreRecord *record,
                                  const char *guess);
