/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "store/recre-store.h"

/* The games that share their statistics. With a daily date or none, it also names a slot, which
 * holds at most one unfinished game. */
typedef struct
{
  const char *game;
  const char *mode;
  RecreLanguage language;
} RecreGroup;

/* Stands for every language, where a function says so. */
#define RECRE_STORE_ANY_LANGUAGE ((RecreLanguage) G_MAXUINT32)

/* A game whose record has this option above 0 was played with hints. */
#define RECRE_OPTION_HINTS "hints"

/* In a game of several, these options are followed by a seat's number. They hold the id of
 * the player who sits there, and their name. An import keeps the id right, and erasing the player
 * takes both out. */
#define RECRE_OPTION_PLAYER "player-"
#define RECRE_OPTION_NAME "name-"

/* The group borrows the strings of @record. */
RecreGroup recre_group_of_record (const RecreRecord *record);

/* Saves a stamped record, which takes its slot if unfinished and empties it otherwise. The first
 * result of a UUID stands, as does the first of a daily date. A record that is not counted leaves
 * no result. */
void recre_store_save (RecreStore *self, const RecreRecord *record, RecreOutcome outcome,
                       guint score, GDateTime *now);

/* Gives the player a result in a game that was not in their slot, which stays as it is. */
void recre_store_credit (RecreStore *self, const RecreRecord *record, RecreOutcome outcome,
                         guint score, GDateTime *now);

/* Whether the player has finished a counted game of @game, in any mode. */
gboolean recre_store_has_results (RecreStore *self, const char *game);

/* Drops the game if it is unfinished. A result stays. */
void recre_store_forget (RecreStore *self, const char *uuid);

/* These four return a new record, or NULL. Dates are YYYY-MM-DD. */

/* @daily_date is NULL outside daily modes. */
RecreRecord *recre_store_load_unfinished (RecreStore *self, const RecreGroup *group,
                                          const char *daily_date);

/* The game that gave the date its result, or else the unfinished one. */
RecreRecord *recre_store_load_daily (RecreStore *self, const RecreGroup *group,
                                     const char *daily_date);

/* The unfinished game saved last, whatever the clock said. @language may be
 * RECRE_STORE_ANY_LANGUAGE. */
RecreRecord *recre_store_load_latest (RecreStore *self, const char *game, RecreLanguage language);

/* A game of the history, as it was when it first ended. */
RecreRecord *recre_store_load_finished (RecreStore *self, const char *uuid);
