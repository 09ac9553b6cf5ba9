/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "games/patience/recre-tableau.h"

#define RECRE_REUSSITE_ID "reussite"
#define RECRE_FREECELL_ID "freecell"

/* A game of Réussite or of FreeCell, as its record's id says. Its deal is the order of the 52
 * cards, and recre-tableau-notation.h gives its moves, among which are those that the game made for
 * the player. It is won or goes on: only giving up loses it. Its score is its number of moves. */
#define RECRE_TYPE_PATIENCE (recre_patience_get_type ())
G_DECLARE_FINAL_TYPE (RecrePatience, recre_patience, RECRE, PATIENCE, RecreGame)

/* Deal @number, from 1 to RECRE_TABLEAU_LAST_DEAL. */
RecreRecord *recre_patience_new_record (RecreTableauRules rules, guint number);
RecrePatience *recre_patience_new (const RecreRecord *record, GError **error);

/* Any deal, which may be one that cannot be won. */
RecreGame *recre_patience_new_default_reussite (RecreLanguage language, RecreRandom *random,
                                                GError **error);
RecreGame *recre_patience_new_default_freecell (RecreLanguage language, RecreRandom *random,
                                                GError **error);

const RecreTableau *recre_patience_get_tableau (RecrePatience *self);

/* The number of the deal, or 0 if the record gives none. */
guint recre_patience_get_number (RecrePatience *self);

gboolean recre_patience_play (RecrePatience *self, RecreTableauMove move, GError **error);

/* The next card to go home by itself. There is none just after a card was taken back. */
gboolean recre_patience_find_safe_move (RecrePatience *self, RecreTableauMove *move);

/* How many moves an undo keeps. It takes back one move, and with @skip_safe_moves the safe moves
 * that followed it. Returns FALSE if there is no such move. */
gboolean recre_patience_find_undo (RecrePatience *self, gboolean skip_safe_moves, guint *n_moves);

/* The RecreTableau before each move, then the present one. */
GArray *recre_patience_list_positions (RecrePatience *self);
