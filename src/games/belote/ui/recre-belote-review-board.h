/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-review.h"
#include "ui/cards/recre-felt.h"

/* A deal under review: four open hands round the trick. It takes no input. */
#define RECRE_TYPE_BELOTE_REVIEW_BOARD (recre_belote_review_board_get_type ())
G_DECLARE_FINAL_TYPE (RecreBeloteReviewBoard, recre_belote_review_board, RECRE, BELOTE_REVIEW_BOARD,
                      RecreFelt)

/* Shows the deal after @n_laid cards, from the seat @near. If the last one cost points, the better
 * cards stand out of its hand. @match gives only the names. Comes after recre_felt_prepare (). */
void recre_belote_review_board_show (RecreBeloteReviewBoard *self, RecreMatch *match,
                                     const RecreBeloteReview *review, guint n_laid, guint near);
