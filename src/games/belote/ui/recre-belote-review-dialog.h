/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "session/recre-context.h"

#include <gtk/gtk.h>

/* Steps through a deal with open hands, as it was played or with the computer in a seat. */
#define RECRE_TYPE_BELOTE_REVIEW_DIALOG (recre_belote_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecreBeloteReviewDialog, recre_belote_review_dialog, RECRE,
                      BELOTE_REVIEW_DIALOG, GtkBox)

/* @game is a RecreBelote whose deal is counted. */
void recre_belote_review_dialog_present (GtkWidget *parent, RecreContext *context, RecreGame *game);
