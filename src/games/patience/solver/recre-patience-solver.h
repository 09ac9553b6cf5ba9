/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-tableau.h"

#include <gio/gio.h>

/* Whether a position can be won by a player who knows where every card lies. These functions share
 * nothing, so any thread may call them. The same position always gets the same answer. */

typedef enum
{
  RECRE_PATIENCE_UNKNOWN, /* the search reached its limit, or was cancelled */
  RECRE_PATIENCE_WINNABLE,
  RECRE_PATIENCE_LOST, /* proven */
} RecrePatienceVerdict;

typedef enum
{
  RECRE_PATIENCE_GLANCE, /* some milliseconds at most */
  RECRE_PATIENCE_THOROUGH,
} RecrePatienceEffort;

/* The search of the game that @tableau is of. A win is put in @route, which may be NULL and is
 * otherwise empty: see recre-patience-route.h. */
RecrePatienceVerdict recre_patience_search (const RecreTableau *tableau, RecrePatienceEffort effort,
                                            GArray *route, GCancellable *cancellable);

/* A thorough search. @line, unless NULL, receives the RecreTableauMoves of a win, which may be a
 * roundabout one. */
RecrePatienceVerdict recre_patience_solve (const RecreTableau *tableau, GArray *line,
                                           GCancellable *cancellable);

/* The index of the last of @positions, as recre_patience_list_positions () gives them, that is
 * proven winnable. Returns FALSE if there is none. */
gboolean recre_patience_find_last_winnable (const GArray *positions, guint *index,
                                            GCancellable *cancellable);
