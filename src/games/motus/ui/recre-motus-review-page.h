/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-review.h"

#include <gtk/gtk.h>

/* A chart of the words left, a card for each guess, and what the scores mean. @review has at least
 * one step, and is not kept. */
GtkWidget *recre_motus_review_page_new (const RecreMotusReview *review,
                                        RecreDictionary *dictionary);
