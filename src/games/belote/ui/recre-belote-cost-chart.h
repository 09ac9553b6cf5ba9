/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-review.h"

#include <gtk/gtk.h>

/* A bar for what each card of a deal cost, trick by trick. It is also the slider of the review: a
 * click or a drag emits "picked" (guint n_laid). */
#define RECRE_TYPE_BELOTE_COST_CHART (recre_belote_cost_chart_get_type ())
G_DECLARE_FINAL_TYPE (RecreBeloteCostChart, recre_belote_cost_chart, RECRE, BELOTE_COST_CHART,
                      GtkWidget)

/* The bars of @seat stand out, and the cursor is on the last of the first @n_laid cards. */
void recre_belote_cost_chart_show (RecreBeloteCostChart *self, const RecreBeloteReview *review,
                                   guint seat, guint n_laid);
