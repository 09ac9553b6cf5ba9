/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-trick.h"

/* Finds what a deal is worth when all four hands are open and everybody plays their best. It
 * counts the cards and the ten of the last trick, and neither belote nor capot. */
typedef struct _RecreBeloteSolver RecreBeloteSolver;

/* Its memory suits hands of up to @n_tricks cards, and is 2 MiB for eight. */
RecreBeloteSolver *recre_belote_solver_new (guint n_tricks, gboolean must_undertrump);
void recre_belote_solver_free (RecreBeloteSolver *self);

/* Starts on another deal. */
void recre_belote_solver_set_hands (RecreBeloteSolver *self,
                                    const RecreBeloteCards hands[RECRE_BELOTE_SEATS]);

/* The points that the side of the seat to move takes from here on, those in @trick included, once
 * the cards @played have left the hands. @trick is not complete. */
guint recre_belote_solver_solve (RecreBeloteSolver *self, const RecreBeloteTrick *trick,
                                 RecreBeloteCards played);

/* The same if that seat plays @card, which must be legal. */
guint recre_belote_solver_solve_card (RecreBeloteSolver *self, const RecreBeloteTrick *trick,
                                      RecreBeloteCards played, RecreBeloteCard card);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreBeloteSolver, recre_belote_solver_free)
