/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/solver/recre-patience-solver.h"

/* Searches depth first. A win is put in @route, which may be NULL and is otherwise empty. */
RecrePatienceVerdict recre_klondike_search (const RecreTableau *tableau, RecrePatienceEffort effort,
                                            GArray *route, GCancellable *cancellable);
