/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-match-board.h"

/* All that surrounds the board of a match: the round, the goal and the house rules, the last moves,
 * the podium, big moments, and the invitation of a first game. Its text grows with it, and a narrow
 * one leaves the last moves to the action "match.moves". */
#define RECRE_TYPE_MATCH_ROOM (recre_match_room_get_type ())
G_DECLARE_FINAL_TYPE (RecreMatchRoom, recre_match_room, RECRE, MATCH_ROOM, GtkWidget)

/* @panel goes under @board. @roster must outlive the room. */
RecreMatchRoom *recre_match_room_new (RecreMatchBoard *board, GtkWidget *panel,
                                      RecreRoster *roster);

/* Tells no secret from @viewer, who may be RECRE_NO_SEAT. */
void recre_match_room_show (RecreMatchRoom *self, RecreMatch *match, guint viewer);

/* For a podium that has no room on the table. A @match of NULL takes it away. */
void recre_match_room_show_podium (RecreMatchRoom *self, RecreMatch *match);

/* Shows the big moment of the last move, if it has one. NULL takes any away. */
void recre_match_room_cheer (RecreMatchRoom *self, RecreMatch *match);

/* Whether to offer the choice of players and house rules. */
void recre_match_room_set_inviting (RecreMatchRoom *self, gboolean inviting);
