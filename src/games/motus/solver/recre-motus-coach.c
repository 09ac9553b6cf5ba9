/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-coach.h"

#define PROGRESS_STEPS 1000

struct _RecreMotusCoach
{
  GObject parent_instance;

  RecreMotusBoard board;
  int progress; /* atomic */
};

G_DEFINE_FINAL_TYPE (RecreMotusCoach, recre_motus_coach, G_TYPE_OBJECT)

typedef struct
{
  RecreMotusCoach *coach;
  GCancellable *cancellable;
} Request;

static void
recre_motus_coach_finalize (GObject *object)
{
  RecreMotusCoach *self = RECRE_MOTUS_COACH (object);

  g_clear_object (&self->board.dictionary);
  G_OBJECT_CLASS (recre_motus_coach_parent_class)->finalize (object);
}

static void
recre_motus_coach_class_init (RecreMotusCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_motus_coach_finalize;
}

static void
recre_motus_coach_init (RecreMotusCoach *self)
{
}

RecreMotusCoach *
recre_motus_coach_new (const RecreMotusBoard *board)
{
  g_return_val_if_fail (recre_motus_board_is_valid (board), NULL);

  RecreMotusCoach *self = g_object_new (RECRE_TYPE_MOTUS_COACH, NULL);

  self->board = *board;
  g_object_ref (self->board.dictionary);
  return self;
}

double
recre_motus_coach_get_progress (RecreMotusCoach *self)
{
  return (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS;
}

static gboolean
report (double fraction, gpointer data)
{
  const Request *request = data;
  int progress = (int) (fraction * PROGRESS_STEPS);

  if (progress != g_atomic_int_get (&request->coach->progress))
    g_atomic_int_set (&request->coach->progress, progress);
  return !g_cancellable_is_cancelled (request->cancellable);
}

RecreMotusHint *
recre_motus_coach_hint (RecreMotusCoach *self, GCancellable *cancellable)
{
  Request request = { self, cancellable };
  g_autoptr (RecreMotusHint) hint =
      report (0, &request) ? recre_motus_hint_new (&self->board, report, &request) : NULL;

  return hint != NULL && report (1, &request) ? g_steal_pointer (&hint) : NULL;
}

RecreMotusReview *
recre_motus_coach_review (RecreMotusCoach *self, GCancellable *cancellable)
{
  Request request = { self, cancellable };
  g_autoptr (RecreMotusReview) review =
      report (0, &request) ? recre_motus_review_new (&self->board, report, &request) : NULL;

  return review != NULL && report (1, &request) ? g_steal_pointer (&review) : NULL;
}

/* GLib's own error would be translated, which only the main thread may do. */
static void
return_result (GTask *task, gpointer result, GDestroyNotify free_result)
{
  if (result != NULL)
    g_task_return_pointer (task, result, free_result);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");
}

static void
hint_in_thread (GTask *task, gpointer self, gpointer task_data, GCancellable *cancellable)
{
  return_result (task, recre_motus_coach_hint (self, cancellable),
                 (GDestroyNotify) recre_motus_hint_free);
}

static void
review_in_thread (GTask *task, gpointer self, gpointer task_data, GCancellable *cancellable)
{
  return_result (task, recre_motus_coach_review (self, cancellable),
                 (GDestroyNotify) recre_motus_review_free);
}

static void
start (RecreMotusCoach *self, GTaskThreadFunc work, GCancellable *cancellable,
       GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_atomic_int_set (&self->progress, 0);
  g_task_set_source_tag (task, work);
  g_task_run_in_thread (task, work);
}

static gpointer
finish (RecreMotusCoach *self, GTaskThreadFunc work, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);
  g_return_val_if_fail (g_async_result_is_tagged (result, work), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
recre_motus_coach_hint_async (RecreMotusCoach *self, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data)
{
  start (self, hint_in_thread, cancellable, callback, user_data);
}

RecreMotusHint *
recre_motus_coach_hint_finish (RecreMotusCoach *self, GAsyncResult *result, GError **error)
{
  return finish (self, hint_in_thread, result, error);
}

void
recre_motus_coach_review_async (RecreMotusCoach *self, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  start (self, review_in_thread, cancellable, callback, user_data);
}

RecreMotusReview *
recre_motus_coach_review_finish (RecreMotusCoach *self, GAsyncResult *result, GError **error)
{
  return finish (self, review_in_thread, result, error);
}
