/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-review-dialog.h"

#include "config.h"
#include "games/motus/recre-motus-dealer.h"
#include "games/motus/solver/recre-motus-coach.h"
#include "games/motus/ui/recre-motus-review-page.h"
#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>

#define WIDTH 520
#define HEIGHT 680

struct _RecreMotusReviewDialog
{
  AdwBin parent_instance;

  RecreDictionary *dictionary;
  RecreMotusLook look;
  GCancellable *cancellable;

  GtkWidget *progress; /* the review takes its place */
  guint tick;
};

G_DEFINE_FINAL_TYPE (RecreMotusReviewDialog, recre_motus_review_dialog, ADW_TYPE_BIN)

static gboolean
follow_progress (GtkWidget *bar, GdkFrameClock *clock, gpointer coach)
{
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), recre_motus_coach_get_progress (coach));
  return G_SOURCE_CONTINUE;
}

/* A task that is cancelled fails even if its work was done, so @data is alive on success. */
static void
on_review (GObject *coach, GAsyncResult *result, gpointer data)
{
  g_autoptr (RecreMotusReview) review =
      recre_motus_coach_review_finish (RECRE_MOTUS_COACH (coach), result, NULL);

  if (review == NULL)
    return;

  RecreMotusReviewDialog *self = data;
  GtkWidget *page = recre_motus_review_page_new (review, self->dictionary, self->look);

  gtk_widget_remove_tick_callback (self->progress, self->tick);
  adw_bin_set_child (ADW_BIN (self), page);
  gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
recre_motus_review_dialog_dispose (GObject *object)
{
  RecreMotusReviewDialog *self = RECRE_MOTUS_REVIEW_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->dictionary);
  G_OBJECT_CLASS (recre_motus_review_dialog_parent_class)->dispose (object);
}

static void
recre_motus_review_dialog_class_init (RecreMotusReviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_motus_review_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/motus/ui/recre-motus-review-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreMotusReviewDialog, progress);
}

static void
recre_motus_review_dialog_init (RecreMotusReviewDialog *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
recre_motus_review_present (GtkWidget *parent, RecreContext *context, RecreGame *game)
{
  g_autoptr (GError) error = NULL;
  RecreMotusBoard board = recre_motus_board_from_game (
      RECRE_MOTUS (game),
      recre_context_get_dictionary (context, recre_game_get_record (game)->language, &error));

  if (error != NULL || board.n_rows == 0)
    {
      const char *cause = error != NULL ? error->message : _ ("No word was played in this game.");

      recre_compat_present (recre_compat_new_alert (_ ("Nothing to Review"), cause, _ ("_Close")),
                            parent);
      return;
    }

  RecreMotusReviewDialog *self = g_object_new (RECRE_TYPE_MOTUS_REVIEW_DIALOG, NULL);
  g_autoptr (RecreMotusCoach) coach = recre_motus_coach_new (&board);

  self->dictionary = g_object_ref (board.dictionary);
  self->look = recre_motus_look_read (recre_context_get_settings (context, RECRE_MOTUS_SETTINGS));
  self->tick = gtk_widget_add_tick_callback (self->progress, follow_progress, g_object_ref (coach),
                                             g_object_unref);
  recre_motus_coach_review_async (coach, self->cancellable, on_review, self);
  recre_compat_present_dialog (parent, _ ("The Coach’s Review"), GTK_WIDGET (self), WIDTH, HEIGHT);
}
