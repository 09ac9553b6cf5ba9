/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-score-sheet.h"

static RecreOutcome
compare_with_others (const RecreScoreSheet *self, const RecrePoints points, guint side)
{
  RecreOutcome outcome = RECRE_OUTCOME_WON;

  for (guint other = 0; other < self->n_sides; other++)
    if (self->lowest_wins ? points[other] < points[side] : points[other] > points[side])
      return RECRE_OUTCOME_LOST;
    else if (other != side && points[other] == points[side])
      outcome = RECRE_OUTCOME_DRAWN;
  return outcome;
}

void
recre_score_sheet_add (RecreScoreSheet *self, const RecrePoints points)
{
  g_array_append_vals (self->rounds, points, 1);
  for (guint side = 0; side < self->n_sides; side++)
    self->totals[side] += points[side];
}

guint
recre_score_sheet_find_winner (const RecreScoreSheet *self, const RecrePoints points)
{
  for (guint side = 0; side < self->n_sides; side++)
    if (compare_with_others (self, points, side) == RECRE_OUTCOME_WON)
      return side;
  return RECRE_NO_SIDE;
}

RecreOutcome
recre_score_sheet_get_outcome (const RecreScoreSheet *self, guint side)
{
  return compare_with_others (self, self->totals, side);
}
