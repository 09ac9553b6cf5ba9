/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-review-dialog.h"

#include "games/motus/solver/recre-motus-coach.h"
#include "games/motus/ui/recre-motus-review-page.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 520
#define HEIGHT 680

struct _RecreMotusReviewDialog
{
  AdwBin parent_instance;

  RecreDictionary *dictionary;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (RecreMotusReviewDialog, recre_motus_review_dialog, ADW_TYPE_BIN)

static gboolean
follow_progress (GtkWidget *bar, GdkFrameClock *clock, gpointer coach)
{
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), recre_motus_coach_get_progress (coach));
  return G_SOURCE_CONTINUE;
}

static GtkWidget *
new_progress (RecreMotusCoach *coach)
{
  const char *text = _ ("The coach is going over your guesses…");
  GtkWidget *bar = gtk_progress_bar_new ();
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 16, "valign",
                    GTK_ALIGN_CENTER, "margin-start", 40, "margin-end", 40, NULL);

  recre_widget_set_label (bar, text);
  gtk_widget_add_tick_callback (bar, follow_progress, g_object_ref (coach), g_object_unref);
  gtk_box_append (GTK_BOX (box), recre_label_new (text, NULL));
  gtk_box_append (GTK_BOX (box), bar);
  return box;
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
  GtkWidget *page = recre_motus_review_page_new (review, self->dictionary);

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
  G_OBJECT_CLASS (klass)->dispose = recre_motus_review_dialog_dispose;
}

static void
recre_motus_review_dialog_init (RecreMotusReviewDialog *self)
{
  self->cancellable = g_cancellable_new ();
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
  adw_bin_set_child (ADW_BIN (self), new_progress (coach));
  recre_motus_coach_review_async (coach, self->cancellable, on_review, self);
  recre_compat_present_dialog (parent, _ ("The Coach’s Review"), GTK_WIDGET (self), WIDTH, HEIGHT);
}
