/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-tableau.h"

/* Moves as records and recre-cli write them. “7H:3” moves a card, with those on it, to a column
 * from 1; “7H:f” to its foundation; “7H:c” to the first free cell, and “7H:c4” to a chosen one.
 * “t” turns the stock. Both functions take the position before the move. */

char *recre_tableau_format_move (const RecreTableau *self, RecreTableauMove move);

/* The move that is read may still be against the rules. */
gboolean recre_tableau_parse_move (const RecreTableau *self, const char *text,
                                   RecreTableauMove *move);
