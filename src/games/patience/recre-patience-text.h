/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-tableau.h"

/* Translated names and sentences. None names a card that is face down. */

char *recre_tableau_name_place (RecreTableauPlace place);

/* A sentence for what can be seen of one pile, and then for all of them. */
char *recre_tableau_describe_place (const RecreTableau *self, RecreTableauPlace place);
char *recre_tableau_describe (const RecreTableau *self);

/* @move as advice. */
char *recre_tableau_describe_hint (const RecreTableau *self, RecreTableauMove move);

/* @move, the cards that then went home by themselves to make @after, and those that came to light.
 */
char *recre_tableau_describe_move (const RecreTableau *self, RecreTableauMove move,
                                   const RecreTableau *after);

/* Such as "12 moves". */
char *recre_patience_describe_score (guint n_moves);
