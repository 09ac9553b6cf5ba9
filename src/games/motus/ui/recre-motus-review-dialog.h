/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"

#include <adwaita.h>

/* Shows the coach's progress, then its review. Closing it stops the coach. */
#define RECRE_TYPE_MOTUS_REVIEW_DIALOG (recre_motus_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusReviewDialog, recre_motus_review_dialog, RECRE, MOTUS_REVIEW_DIALOG,
                      AdwBin)

/* Reviews each guess of @game, a game of Motus that is over or was given up. */
void recre_motus_review_present (GtkWidget *parent, RecreContext *context, RecreGame *game);
