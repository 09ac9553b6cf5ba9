/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"

/* How a round of a list, or a day's revision, went. */
typedef struct
{
  char *list; /* its UUID, or NULL for a revision */
  char *title;
  GPtrArray *found; /* these two hold words */
  GPtrArray *missed;
} RecreRoundSummary;

/* NULL unless the word of @game, which the store knows the result of, was the last of its round. */
RecreRoundSummary *recre_round_summary_load (RecreContext *context, RecreGame *game);
void recre_round_summary_free (RecreRoundSummary *self);

/* From 1, for getting to the end, to 3, for no miss. */
guint recre_round_summary_count_stars (const RecreRoundSummary *self);

/* Such as "10 words out of 12". */
char *recre_round_summary_dup_score (const RecreRoundSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreRoundSummary, recre_round_summary_free)
