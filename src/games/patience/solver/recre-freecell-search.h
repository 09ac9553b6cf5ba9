/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/solver/recre-patience-solver.h"

/* Searches best first. A win is put in @route, which may be NULL and is otherwise empty. */
RecrePatienceVerdict recre_freecell_search (const RecreTableau *tableau, RecrePatienceEffort effort,
                                            GArray *route, GCancellable *cancellable);

/* A search that minds the length of the win. It may give up where the other would not. */
RecrePatienceVerdict recre_freecell_search_short (const RecreTableau *tableau, GArray *route,
                                                  GCancellable *cancellable);
