/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "core/recre-text.h"

#define RECRE_MODE_DUEL "two-players"

/* One of the two. The strings are held in place, so that a duel outlives the record that it is
 * from. */
typedef struct
{
  char player[40];                       /* the id of a player, or empty for a guest */
  char name[4 * RECRE_LONGEST_NAME + 1]; /* tidy, or empty for "Player 2" */
} RecreDuelist;

/* A match between two players, who take turns hiding a word. A word found is a point for the player
 * who guessed, and any other for the one who hid it. Each record holds the score before its word.
 */
typedef struct
{
  guint hider; /* 0 or 1 */
  guint points[2];
  RecreDuelist duelists[2];
} RecreDuel;

gboolean recre_duel_is_played (RecreGame *game);

/* @player and @name may be NULL. */
void recre_duel_seat (RecreDuel *self, guint seat, const char *player, const char *name);

/* Plain text that is fit for a sentence. */
char *recre_duel_dup_name (const RecreDuel *self, guint seat);

/* How @game, which is over, went for the one in @seat. */
RecreOutcome recre_duel_get_outcome (RecreGame *game, guint seat);

/* Makes @record the next turn of the match. It is not counted: each player gets a result apart. */
void recre_duel_write (const RecreDuel *self, RecreRecord *record);

/* The match as it stands, with the point of @game once that is over. */
RecreDuel recre_duel_read (RecreGame *game);

/* The turn after @game. A word given up is lost; one with no move yet is only replaced. */
RecreDuel recre_duel_get_next (RecreGame *game);
