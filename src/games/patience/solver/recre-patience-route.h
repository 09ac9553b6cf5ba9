/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-tableau.h"

#include <gio/gio.h>

/* A route is a win as the searches see it, a GArray of steps: what goes on what, whatever the
 * columns, and with no turning of the stock. */

/* What a card may lie on, besides another card. */
enum
{
  RECRE_PATIENCE_ON_TABLE = 60,
  RECRE_PATIENCE_ON_CELL,
  RECRE_PATIENCE_ON_FOUNDATION,
};

typedef struct
{
  RecreCardId card;
  guint8 base; /* a card, for which its twin of the same colour may stand, or one of the above */
} RecrePatienceStep;

GArray *recre_patience_route_new (void);

/* Appends to @line the RecreTableauMoves that take @route from @start, safe moves included. */
void recre_patience_route_spell (const GArray *route, const RecreTableau *start, GArray *line);

/* Drops and reorders steps for as long as that wins in fewer moves. */
void recre_patience_route_shorten (GArray *route, const RecreTableau *start,
                                   GCancellable *cancellable);
