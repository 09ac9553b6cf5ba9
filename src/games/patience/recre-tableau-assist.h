/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-tableau.h"

/* The moves that the game makes for the player. */

/* What one click on @card does: it turns the stock, or sends the card home, else on another card,
 * to a cell or to an empty column. The choice rests on face-up cards alone. */
gboolean recre_tableau_find_best_move (const RecreTableau *self, RecreCardId card,
                                       RecreTableauMove *move, GError **error);

/* A move home that cannot turn a position that can be won into one that cannot. */
gboolean recre_tableau_find_safe_move (const RecreTableau *self, RecreTableauMove *move);

/* The RecreTableauMoves that end the game, if no column hides a card and it only remains to send
 * cards home and to turn the stock. NULL otherwise, and once the game is won. */
GArray *recre_tableau_list_finish (const RecreTableau *self);
