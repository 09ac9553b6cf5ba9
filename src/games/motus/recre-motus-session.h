/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus-dealer.h"
#include "games/motus/recre-motus-draft.h"
#include "session/recre-session.h"

/* Motus keeps a game in progress in each mode, so that leaving one loses nothing. The session also
 * holds the row being typed, runs the timer and follows the date. It emits "ticked" at each second
 * of the timer, and "minute-passed" while a word of the day is in sight. */
#define RECRE_TYPE_MOTUS_SESSION (recre_motus_session_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusSession, recre_motus_session, RECRE, MOTUS_SESSION, RecreSession)

RecreMotusMode recre_motus_session_get_mode (RecreMotusSession *self);

/* Goes on with the game in progress in @mode, or starts one. A daily mode opens on today. */
gboolean recre_motus_session_enter (RecreMotusSession *self, RecreMotusMode mode, GError **error);

/* Enters the current mode in @language. The game left stays saved in its own. */
gboolean recre_motus_session_play_language (RecreMotusSession *self, RecreLanguage language,
                                            GError **error);

gboolean recre_motus_session_play_length (RecreMotusSession *self, guint length, GError **error);
gboolean recre_motus_session_play_day (RecreMotusSession *self, RecreMotusMode mode,
                                       const GDate *date, GError **error);
gboolean recre_motus_session_play_challenge (RecreMotusSession *self, const char *code,
                                             GError **error);

/* Begins the current list again, with all of its words. Without a list, draws a new word. */
gboolean recre_motus_session_restart_list (RecreMotusSession *self, GError **error);

/* After a puzzle of the day comes the next one left today, starting from the same mode. After the
 * last, and after any other game, a new word. */
gboolean recre_motus_session_find_next_daily (RecreMotusSession *self, RecreMotusMode *next);
gboolean recre_motus_session_play_next (RecreMotusSession *self, GError **error);

/* The timer stops out of sight, and the clock is not read. */
void recre_motus_session_set_in_sight (RecreMotusSession *self, gboolean in_sight);

/* What is left on the timer, or 0 if none runs for this game. */
guint recre_motus_session_get_seconds (RecreMotusSession *self);

const RecreMotusDraft *recre_motus_session_get_draft (RecreMotusSession *self);

/* These four do as the draft's own functions, and start the timer. A word that was already tried
 * is refused. */
gboolean recre_motus_session_type (RecreMotusSession *self, const char *text);
char recre_motus_session_erase (RecreMotusSession *self);
void recre_motus_session_move (RecreMotusSession *self, int position);
gboolean recre_motus_session_submit (RecreMotusSession *self, GError **error);

/* Adds the row to the words that the player accepts beyond the dictionary. */
void recre_motus_session_accept_draft (RecreMotusSession *self);
