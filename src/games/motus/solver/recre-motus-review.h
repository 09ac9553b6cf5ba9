/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-board.h"
#include "games/motus/solver/recre-motus-position.h"

#define RECRE_MOTUS_REVIEW_MAX_SCORE 100

/* One guess, judged on what the rows above it showed. */
typedef struct
{
  RecreMotusRow row;

  /* The counts are of different sets when the marks rule out the last usual answer, so the second
   * may be the greater. A winning guess leaves one word: itself. */
  RecreMotusSuspects suspects_before;
  RecreMotusSuspects suspects_after;
  guint n_before;
  guint n_after;
  GStrv
      remaining; /* those @n_after words in their true spelling, usual answers from the commonest */

  /* What a hint would have been, folded. It is empty if no known word fitted. */
  char coach_guess[RECRE_WORD_MAX_LENGTH + 1];

  /* There are no scores if no known word fitted, or if the guess won although the coach did not
   * suspect it: the player then knew better. */
  gboolean is_rated;

  /* 100 for a guess as good as the coach's, less a point for each hundredth of a try that it costs
   * on average: 0 is a try wasted. If it also lowers the chance of winning, the score falls in
   * proportion. */
  guint skill;

  /* Out of 100 possible answers, how many would have left more words than the true one did, ties
   * counting for half: 50 is neither lucky nor unlucky. */
  guint luck;
} RecreMotusReviewStep;

typedef struct
{
  guint n_steps;
  RecreMotusReviewStep steps[RECRE_MOTUS_TRIES];
} RecreMotusReview;

/* For recre_motus_coach_review (). Returns NULL if @progress cancels. */
RecreMotusReview *recre_motus_review_new (const RecreMotusBoard *board,
                                          RecreMotusProgressFunc progress, gpointer data);
void recre_motus_review_free (RecreMotusReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreMotusReview, recre_motus_review_free)
