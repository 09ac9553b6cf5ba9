/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus-look.h"
#include "games/motus/solver/recre-motus-review.h"

#include <adwaita.h>

/* A chart of the words left, a card for each guess, and what the scores mean. */
#define RECRE_TYPE_MOTUS_REVIEW_PAGE (recre_motus_review_page_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusReviewPage, recre_motus_review_page, RECRE, MOTUS_REVIEW_PAGE,
                      AdwPreferencesPage)

/* @review has at least one step, and is not kept. */
GtkWidget *recre_motus_review_page_new (const RecreMotusReview *review, RecreDictionary *dictionary,
                                        RecreMotusLook look);
