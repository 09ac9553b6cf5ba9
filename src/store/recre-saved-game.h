/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-sql.h"
#include "store/recre-store-games.h"

/* These values, like those of RecreOutcome, are part of the format. */
typedef enum
{
  RECRE_TIMING_NOT_DAILY,
  RECRE_TIMING_ON_THE_DAY,
  RECRE_TIMING_ARCHIVE,
} RecreTiming;

/* A game on its way into the database. */
typedef struct
{
  char *player;
  RecreRecord *record;
  RecreOutcome outcome;
  guint score;
  gint64 saved;    /* in seconds since the Unix epoch */
  gint64 sequence; /* the same in microseconds, or an imported result's place in its history */
} RecreSavedGame;

void recre_saved_game_free (RecreSavedGame *self);

/* Three RecreApplyFunc: for a game played here, for one that comes from an export, and for the
 * result of a game that was saved in another player's slot. */
gboolean recre_saved_game_store (RecreSql *sql, gconstpointer saved_game);
gboolean recre_saved_game_merge (RecreSql *sql, gconstpointer saved_game);
gboolean recre_saved_game_credit (RecreSql *sql, gconstpointer saved_game);

/* The RecreApplyFunc that drops an unfinished game, given as the strings { player, uuid }. */
gboolean recre_saved_game_forget (RecreSql *sql, gconstpointer strings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreSavedGame, recre_saved_game_free)
