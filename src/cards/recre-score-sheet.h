/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-setup.h"
#include "core/recre-game.h"

/* By side. */
typedef guint RecrePoints[RECRE_MAX_SEATS];

typedef struct
{
  guint n_sides;
  gboolean lowest_wins;
  GArray *rounds; /* of RecrePoints */
  RecrePoints totals;
} RecreScoreSheet;

void recre_score_sheet_add (RecreScoreSheet *self, const RecrePoints points);

/* The side with the best of @points, or RECRE_NO_SIDE if several have it. */
guint recre_score_sheet_find_winner (const RecreScoreSheet *self, const RecrePoints points);

/* By the totals. Only the sides that share the best have drawn. */
RecreOutcome recre_score_sheet_get_outcome (const RecreScoreSheet *self, guint side);
