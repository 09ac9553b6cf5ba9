/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"
#include "session/recre-session.h"

#define RECRE_KEY_SEAT_PLAYERS "seat-players"

/* Deals the matches of any card game, from its keys "seats" and "seat-players" and those of its
 * house rules. Each player at the table gets the result of their own side. */
#define RECRE_TYPE_MATCH_SESSION (recre_match_session_get_type ())
G_DECLARE_FINAL_TYPE (RecreMatchSession, recre_match_session, RECRE, MATCH_SESSION, RecreSession)

/* @number is NULL for any deal. */
gboolean recre_match_session_play_number (RecreMatchSession *self, const guint64 *number,
                                          GError **error);

/* The current deal from its start, with the same seats and rules. */
gboolean recre_match_session_replay (RecreMatchSession *self, GError **error);

/* Whether the player has yet to set up, play in or finish any match of this game. */
gboolean recre_match_session_is_first (RecreMatchSession *self);

/* The seats of the settings, or the default ones if they do not suit @rules. The names are borrowed
 * from @seats, the value of that key. */
RecreSetup recre_setup_from_seats (GVariant *seats, const RecreMatchClass *rules);

/* Seats the players that @settings name, whose strings are borrowed from @roster. Until some are
 * chosen, the first person is the current player. FALSE if none but guests were chosen: the match
 * is then nobody's. */
gboolean recre_setup_seat_players (RecreSetup *setup, GSettings *settings, RecreRoster *roster);
