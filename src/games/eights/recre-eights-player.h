/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/eights/recre-eights-guess.h"

/* @perspective is the RecreEightsPerspective of the seat to move. */
RecreMatchDecision recre_eights_choose (const RecrePerspective *perspective, RecrePlayer level,
                                        RecreRandom *random);

/* The moves that a computer may make: it draws only when it must, and never forgets the call. */
guint recre_eights_list_moves (const RecreEightsPerspective *perspective,
                               RecreAction moves[RECRE_N_CARDS]);

/* The best of @moves, at least one, by the search of the strong level. */
RecreAction recre_eights_search (RecreEightsGuess *guess, const RecreAction *moves, guint n_moves,
                                 RecreRandom *random);
