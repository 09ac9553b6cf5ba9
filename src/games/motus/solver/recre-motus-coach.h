/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-hint.h"
#include "games/motus/solver/recre-motus-review.h"

#include <gio/gio.h>

/* Gives hints and reviews for one board, of which it keeps a copy: make a new coach after each
 * guess. The same board always gets the same advice, and nothing in it is translated. */
#define RECRE_TYPE_MOTUS_COACH (recre_motus_coach_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusCoach, recre_motus_coach, RECRE, MOTUS_COACH, GObject)

RecreMotusCoach *recre_motus_coach_new (const RecreMotusBoard *board);

/* From 0 to 1, for the last request. It may be read at any time, such as on each frame. It never
 * goes back, but it jumps to 1 when a search ends early. */
double recre_motus_coach_get_progress (RecreMotusCoach *self);

/* These block, and return NULL only when they are cancelled. */
RecreMotusHint *recre_motus_coach_hint (RecreMotusCoach *self, GCancellable *cancellable);
RecreMotusReview *recre_motus_coach_review (RecreMotusCoach *self, GCancellable *cancellable);

/* These work on another thread. The only error is G_IO_ERROR_CANCELLED. */
void recre_motus_coach_hint_async (RecreMotusCoach *self, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data);
RecreMotusHint *recre_motus_coach_hint_finish (RecreMotusCoach *self, GAsyncResult *result,
                                               GError **error);

void recre_motus_coach_review_async (RecreMotusCoach *self, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer user_data);
RecreMotusReview *recre_motus_coach_review_finish (RecreMotusCoach *self, GAsyncResult *result,
                                                   GError **error);
