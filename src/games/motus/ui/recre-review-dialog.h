/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"

#include <adwaita.h>

/* Shows the coach's progress, then its review. Closing it stops the coach. */
#define RECRE_TYPE_REVIEW_DIALOG (recre_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecreReviewDialog, recre_review_dialog, RECRE, REVIEW_DIALOG, AdwBin)

/* Reviews each guess of @game, a game of Motus that is over or was given up. */
void recre_review_present (GtkWidget *parent, RecreContext *context, RecreGame *game);
