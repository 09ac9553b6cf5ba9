/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-session.h"

/* Who sits at the table of a session. It is kept in the settings, and so outlasts a deck. Seats
 * count from 1. */

/* How many a deal serves. */
guint recre_table_seats_get_chosen (RecreSession *session);

/* The same, or more while others still have a part in the game. */
guint recre_table_seats_count (RecreSession *session);

/* NULL for a guest. Until players are chosen, the current one has the first seat, if they have a
 * name. */
const RecreProfile *recre_table_seats_get_player (RecreSession *session, guint seat);

/* Empty for a guest who gave none. */
char *recre_table_seats_dup_guest (RecreSession *session, guint seat);
char *recre_table_seats_dup_name (RecreSession *session, guint seat);

/* A guest has the same face as in a match. */
guint16 recre_table_seats_get_face (RecreSession *session, guint seat);

/* Each seat has the id of a player in @players, or "" there and the name of a guest in @guests. */
void recre_table_seats_choose (RecreSession *session, guint n_seats, const char *const *players,
                               const char *const *guests);
