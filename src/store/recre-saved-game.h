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
  RecreRecord *record;
  RecreOutcome outcome;
  guint score;
  gint64 saved;    /* in seconds since the Unix epoch */
  gint64 sequence; /* the same in microseconds, or an imported result's place in its history */
} RecreSavedGame;

void recre_saved_game_free (RecreSavedGame *self);

/* Two RecreApplyFunc: for a game played here, and for one that comes from an export. */
gboolean recre_saved_game_store (RecreSql *sql, gconstpointer saved_game);
gboolean recre_saved_game_merge (RecreSql *sql, gconstpointer saved_game);

/* The RecreApplyFunc that drops an unfinished game. */
gboolean recre_saved_game_forget (RecreSql *sql, gconstpointer uuid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreSavedGame, recre_saved_game_free)
