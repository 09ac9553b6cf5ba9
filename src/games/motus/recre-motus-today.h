/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus-dealer.h"

/* Where the player stands with the puzzles of the day, in the language of the words. */

/* Today's game in a daily mode as it stands, or NULL if the language has none. It has no dictionary
 * and is not to be played. */
RecreMotus *recre_motus_today_load (RecreContext *context, RecreMotusMode mode);

/* The first puzzle of today that has no result, from the daily @mode on and round again. Returns
 * FALSE when all are done. */
gboolean recre_motus_today_find_next (RecreContext *context, RecreMotusMode mode,
                                      RecreMotusMode *next);

/* The puzzles of today that have no result, or 0 until one of them has. */
guint recre_motus_today_count_left (RecreContext *context);

guint recre_motus_today_get_streak (RecreContext *context, RecreMotusMode mode);
guint recre_motus_today_get_longest_streak (RecreContext *context);

/* The running streak that @game is part of, or 0 if it was not won on its day, or that day is
 * before yesterday. */
guint recre_motus_today_get_streak_of (RecreContext *context, RecreMotus *game);

/* The date of @record if it is the puzzle of another day than today. Otherwise an invalid one. */
GDate recre_motus_today_get_other_date (RecreContext *context, const RecreRecord *record);
