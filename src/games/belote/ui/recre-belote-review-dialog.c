/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/ui/recre-belote-review-dialog.h"

#include "config.h"
#include "games/belote/ui/recre-belote-cost-chart.h"
#include "games/belote/ui/recre-belote-narration.h"
#include "games/belote/ui/recre-belote-review-board.h"
#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-narration.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define LEAST_HEIGHT 680
#define LARGE_HEIGHT 860
#define NARROW_WIDTH 600
#define ASPECT 1.2

struct _RecreBeloteReviewDialog
{
  GtkBox parent_instance;

  GtkToggleButton *replayed;
  GtkDropDown *seats;
  RecreBeloteReviewBoard *board;
  GtkSpinner *spinner;
  GtkLabel *comment;
  RecreBeloteCostChart *chart;
  GtkLabel *legend;

  RecreBelote *belote;
  guint revision; /* of the deal under review */
  guint scores[RECRE_BELOTE_SIDES];
  GCancellable *cancellable;
  RecreBeloteReview *review; /* NULL while it is worked out */
  guint seat;
  guint n_laid;
};

G_DEFINE_FINAL_TYPE (RecreBeloteReviewDialog, recre_belote_review_dialog, GTK_TYPE_BOX)

/* NULL for the person who is called "you". */
static char *
dup_name (const RecreBeloteReviewDialog *self)
{
  RecreMatch *match = RECRE_MATCH (self->belote);

  return self->seat == recre_belote_find_you (match)
             ? NULL
             : recre_setup_dup_seat_name (recre_match_get_setup (match), self->seat);
}

static char *
sum_up_replay (const RecreBeloteReviewDialog *self)
{
  guint side = recre_belote_seat_get_side (self->seat);
  guint score = self->review->count.scores[side];
  g_autofree char *name = dup_name (self);

  if (name == NULL)
    return g_strdup_printf (
        _ ("With the strong computer in your seat, your side scores %u. In the real deal, it scored %u."),
        score, self->scores[side]);
  return g_strdup_printf (
      _ ("With the strong computer in place of %s, that side scores %u. In the real deal, it scored %u."),
      name, score, self->scores[side]);
}

static char *
sum_up_play (const RecreBeloteReview *review)
{
  guint takers = review->count.takers;

  return g_strdup_printf (
      _ ("If all see every card and play their best, the takers make %u in tricks. Here, they made %u."),
      review->par[takers], review->steps[RECRE_BELOTE_CARDS - 1].points[takers]);
}

static char *
dup_comment (const RecreBeloteReviewDialog *self)
{
  if (self->n_laid == 0)
    return gtk_toggle_button_get_active (self->replayed) ? sum_up_replay (self)
                                                         : sum_up_play (self->review);

  g_autofree char *move = recre_belote_narrate_card (RECRE_MATCH (self->belote),
                                                     self->review->table.laid[self->n_laid - 1]);
  g_autofree char *verdict = recre_belote_step_dup_comment (&self->review->steps[self->n_laid - 1]);

  return g_strjoin (" ", move, verdict, NULL);
}

/* The number of cards laid once the next costly one is, or 0 if there is none. */
static guint
find_next_loss (const RecreBeloteReviewDialog *self)
{
  for (guint i = self->n_laid; self->review != NULL && i < RECRE_BELOTE_CARDS; i++)
    if (self->review->steps[i].cost > 0)
      return i + 1;
  return 0;
}

static void
update_controls (RecreBeloteReviewDialog *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_ready = self->review != NULL;

  gtk_spinner_set_spinning (self->spinner, !is_ready);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), !is_ready);
  gtk_widget_action_set_enabled (widget, "review.previous", is_ready && self->n_laid > 0);
  gtk_widget_action_set_enabled (widget, "review.next",
                                 is_ready && self->n_laid < RECRE_BELOTE_CARDS);
  gtk_widget_action_set_enabled (widget, "review.next-loss", find_next_loss (self) != 0);
}

static void
say (RecreBeloteReviewDialog *self, const char *text)
{
  gtk_label_set_text (self->comment, text);
  recre_compat_announce (GTK_WIDGET (self), text);
}

static void
show_step (RecreBeloteReviewDialog *self, gboolean animate)
{
  g_autofree char *comment = dup_comment (self);

  recre_felt_prepare (RECRE_FELT (self->board), animate);
  recre_belote_review_board_show (self->board, RECRE_MATCH (self->belote), self->review,
                                  self->n_laid, self->seat);
  recre_belote_cost_chart_show (self->chart, self->review, self->seat, self->n_laid);
  update_controls (self);
  say (self, comment);
}

static void
go_to (RecreBeloteReviewDialog *self, guint n_laid)
{
  gboolean is_next = n_laid == self->n_laid + 1;

  if (self->review == NULL || n_laid == self->n_laid)
    return;

  self->n_laid = n_laid;
  show_step (self, is_next);
}

/* A dialog cancels its review before it goes. */
static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  RecreBeloteReview *review = recre_belote_review_new_finish (result, NULL);

  if (review == NULL)
    return;

  RECRE_BELOTE_REVIEW_DIALOG (data)->review = review;
  show_step (data, FALSE);
}

static void
forget_review (RecreBeloteReviewDialog *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->review, g_free);
}

static void
show_legend (RecreBeloteReviewDialog *self)
{
  g_autofree char *name = dup_name (self);
  g_autofree char *legend =
      name == NULL ? g_strdup (_ ("Points lost by each card. In red: your seat"))
                   : g_strdup_printf (_ ("Points lost by each card. In red: %s"), name);

  gtk_label_set_text (self->legend, legend);
  recre_widget_set_label (self->chart, legend);
}

static void
start_review (RecreBeloteReviewDialog *self)
{
  if (recre_match_get_revision (RECRE_MATCH (self->belote)) != self->revision)
    {
      recre_compat_close (GTK_WIDGET (self));
      return;
    }

  forget_review (self);
  self->seat = gtk_drop_down_get_selected (self->seats);
  self->n_laid = 0;
  self->cancellable = g_cancellable_new ();
  recre_belote_review_new_async (
      self->belote, gtk_toggle_button_get_active (self->replayed) ? self->seat : RECRE_NO_SEAT,
      self->cancellable, on_reviewed, self);
  gtk_label_set_text (self->comment, _ ("Weighing each card…"));
  show_legend (self);
  update_controls (self);
}

static void
activate_step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RecreBeloteReviewDialog *self = RECRE_BELOTE_REVIEW_DIALOG (widget);

  go_to (self, g_str_equal (name, "review.next") ? self->n_laid + 1 : self->n_laid - 1);
}

static void
activate_next_loss (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RecreBeloteReviewDialog *self = RECRE_BELOTE_REVIEW_DIALOG (widget);

  go_to (self, find_next_loss (self));
}

/* An arrow that has nowhere to go must not move the focus instead. */
static gboolean
skip (GtkWidget *widget, GVariant *n_cards, gpointer data)
{
  RecreBeloteReviewDialog *self = RECRE_BELOTE_REVIEW_DIALOG (widget);
  int n_laid = (int) self->n_laid + g_variant_get_int32 (n_cards);

  go_to (self, CLAMP (n_laid, 0, RECRE_BELOTE_CARDS));
  return GDK_EVENT_STOP;
}

static void
add_bindings (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    int n_cards;
  } skips[] = {
    { GDK_KEY_Left, -1 },
    { GDK_KEY_Right, 1 },
    { GDK_KEY_Page_Up, -RECRE_BELOTE_SEATS },
    { GDK_KEY_Page_Down, RECRE_BELOTE_SEATS },
    { GDK_KEY_Home, -RECRE_BELOTE_CARDS },
    { GDK_KEY_End, RECRE_BELOTE_CARDS },
  };

  for (guint i = 0; i < G_N_ELEMENTS (skips); i++)
    gtk_widget_class_add_binding (widget_class, skips[i].key, 0, skip, "i", skips[i].n_cards);
}

static void
recre_belote_review_dialog_dispose (GObject *object)
{
  RecreBeloteReviewDialog *self = RECRE_BELOTE_REVIEW_DIALOG (object);

  forget_review (self);
  if (self->belote != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->replayed, self);
      g_signal_handlers_disconnect_by_data (self->seats, self);
    }
  g_clear_object (&self->belote);
  G_OBJECT_CLASS (recre_belote_review_dialog_parent_class)->dispose (object);
}

/* The review may be ready before the dialog is in sight, and nothing is said until then. */
static void
recre_belote_review_dialog_map (GtkWidget *widget)
{
  RecreBeloteReviewDialog *self = RECRE_BELOTE_REVIEW_DIALOG (widget);

  GTK_WIDGET_CLASS (recre_belote_review_dialog_parent_class)->map (widget);
  if (self->review != NULL)
    recre_compat_announce (widget, gtk_label_get_text (self->comment));
}

static void
recre_belote_review_dialog_class_init (RecreBeloteReviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_belote_review_dialog_dispose;
  widget_class->map = recre_belote_review_dialog_map;
  g_type_ensure (RECRE_TYPE_BELOTE_COST_CHART);
  g_type_ensure (RECRE_TYPE_BELOTE_REVIEW_BOARD);
  gtk_widget_class_set_css_name (widget_class, "dealreview");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/belote/ui/recre-belote-review-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteReviewDialog, replayed);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteReviewDialog, seats);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteReviewDialog, board);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteReviewDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteReviewDialog, comment);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteReviewDialog, chart);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteReviewDialog, legend);
  gtk_widget_class_bind_template_callback (widget_class, go_to);

  gtk_widget_class_install_action (widget_class, "review.previous", NULL, activate_step);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, activate_step);
  gtk_widget_class_install_action (widget_class, "review.next-loss", NULL, activate_next_loss);
  add_bindings (widget_class);
}

static void
recre_belote_review_dialog_init (RecreBeloteReviewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A person who is alone with computers has no seat to choose. */
static void
list_seats (RecreBeloteReviewDialog *self, RecreMatch *match)
{
  const RecreSetup *setup = recre_match_get_setup (match);
  guint person = recre_setup_find_first_person (setup);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    gtk_string_list_take (names, recre_narrate_seat_label (match, seat));
  gtk_drop_down_set_model (self->seats, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->seats, person != RECRE_NO_SEAT ? person : 0);
  recre_compat_label_drop_down (self->seats, _ ("Seat"));
  gtk_widget_set_visible (GTK_WIDGET (self->seats), recre_belote_find_you (match) == RECRE_NO_SEAT);
}

void
recre_belote_review_dialog_present (GtkWidget *parent, RecreContext *context, RecreGame *game)
{
  RecreBeloteReviewDialog *self = g_object_new (RECRE_TYPE_BELOTE_REVIEW_DIALOG, NULL);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  int height = MAX (gtk_widget_get_height (window), LEAST_HEIGHT);

  recre_card_style_follow (context);
  self->belote = g_object_ref (RECRE_BELOTE (game));
  self->revision = recre_match_get_revision (RECRE_MATCH (game));
  for (guint side = 0; side < RECRE_BELOTE_SIDES; side++)
    self->scores[side] = recre_belote_get_count (self->belote)->scores[side];
  list_seats (self, RECRE_MATCH (game));
  start_review (self);
  g_signal_connect_swapped (self->replayed, "toggled", G_CALLBACK (start_review), self);
  g_signal_connect_swapped (self->seats, "notify::selected", G_CALLBACK (start_review), self);

  recre_widget_set_class (self, "dark",
                          adw_style_manager_get_dark (adw_style_manager_get_default ()));
  recre_widget_set_class (self, "large",
                          height >= LARGE_HEIGHT && gtk_widget_get_width (window) >= height);
  recre_widget_set_class (self, "compact", gtk_widget_get_width (window) < NARROW_WIDTH);
  recre_compat_present_dialog (parent, _ ("Review of the Deal"), GTK_WIDGET (self), ASPECT * height,
                               height);
  gtk_widget_grab_focus (GTK_WIDGET (self->chart));
}
