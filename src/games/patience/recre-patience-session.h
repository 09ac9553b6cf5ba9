/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-patience.h"
#include "games/patience/solver/recre-patience-dealer.h"
#include "session/recre-session.h"

/* The session of Réussite or of FreeCell. It emits "advised" when the sign or the hint changes
 * while the position does not. */
#define RECRE_TYPE_PATIENCE_SESSION (recre_patience_session_get_type ())
G_DECLARE_FINAL_TYPE (RecrePatienceSession, recre_patience_session, RECRE, PATIENCE_SESSION,
                      RecreSession)

#define RECRE_PATIENCE_KEY_LEVEL "level"
#define RECRE_PATIENCE_KEY_DRAW "draw" /* in Réussite alone */
#define RECRE_PATIENCE_KEY_SIGN "sign"
#define RECRE_PATIENCE_KEY_AUTO_HOME "auto-home"

typedef enum
{
  RECRE_PATIENCE_SIGN_OFF,
  RECRE_PATIENCE_SIGN_THINKING,
  RECRE_PATIENCE_SIGN_WINNABLE,
  RECRE_PATIENCE_SIGN_LOST,
  RECRE_PATIENCE_SIGN_UNKNOWN,
} RecrePatienceSign;

/* New games. A deal of the day is never given up for one, nor any game for a deal of the day. */
gboolean recre_patience_session_play_level (RecrePatienceSession *self, RecrePatienceLevel level,
                                            GError **error);
gboolean recre_patience_session_play_number (RecrePatienceSession *self, guint number,
                                             GError **error);
gboolean recre_patience_session_play_daily (RecrePatienceSession *self, GError **error);

/* Whether today's deal is won. */
gboolean recre_patience_session_has_won_daily (RecrePatienceSession *self);

/* Plays @move and, if the player wants them, the safe moves or the finish that follow. One undo
 * takes them all back. */
gboolean recre_patience_session_play (RecrePatienceSession *self, RecreTableauMove move,
                                      GError **error);

/* What a click on @card does: the hint if it is about that card, or else the best move. */
gboolean recre_patience_session_find_move (RecrePatienceSession *self, RecreCardId card,
                                           RecreTableauMove *move, GError **error);

gboolean recre_patience_session_can_finish (RecrePatienceSession *self);
void recre_patience_session_finish (RecrePatienceSession *self);

/* Takes every move back, as one undo. */
void recre_patience_session_restart (RecrePatienceSession *self);

/* Starts a search if it takes one. A sign that is turned off still tells why there is no hint. */
RecrePatienceSign recre_patience_session_read_sign (RecrePatienceSession *self);

/* Whether the sign offers to. */
gboolean recre_patience_session_can_go_back (RecrePatienceSession *self);

/* These two are answered now or later, with a sentence, unless the position changes first. Going
 * back is one undo, to the last position that is proven winnable. */
void recre_patience_session_ask_hint (RecrePatienceSession *self);
void recre_patience_session_go_back (RecrePatienceSession *self);

/* The hint that was given for this position, or NULL. */
const RecreTableauMove *recre_patience_session_get_hint (RecrePatienceSession *self);
