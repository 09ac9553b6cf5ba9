/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/ui/recre-belote-review-board.h"

#include "games/belote/ui/recre-belote-narration.h"
#include "games/belote/ui/recre-belote-sign.h"
#include "games/belote/ui/recre-belote-trick-view.h"
#include "ui/cards/recre-narration.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

/* In card widths. */
#define ACROSS 6
#define DOWN 6.6

#define LEAST_WIDTH 280
#define LEAST_HEIGHT 220

/* The felt is a grid, of which each thing takes some cells. */
#define N_COLUMNS 20
#define N_ROWS 7

static const GdkRectangle hand_cells[] = {
  [RECRE_BELOTE_PLACE_NEAR] = { 0, 5, 20, 2 },
  [RECRE_BELOTE_PLACE_LEFT] = { 0, 2, 6, 3 },
  [RECRE_BELOTE_PLACE_OPPOSITE] = { 5, 0, 10, 2 },
  [RECRE_BELOTE_PLACE_RIGHT] = { 14, 2, 6, 3 },
};
static const GdkRectangle sign_cells = { 0, 0, 5, 2 };
static const GdkRectangle points_cells = { 15, 0, 5, 2 };
static const GdkRectangle trick_cells = { 6, 2, 8, 3 };

struct _RecreBeloteReviewBoard
{
  RecreFelt parent_instance;

  RecrePileView *hands[RECRE_BELOTE_SEATS]; /* these three are by place */
  GtkWidget *names[RECRE_BELOTE_SEATS];
  GtkWidget *spots[RECRE_BELOTE_SEATS]; /* each holds a hand and a name */
  RecreBeloteSign *sign;
  RecreBeloteTrickView *trick;
  GtkWidget *points;
};

G_DEFINE_FINAL_TYPE (RecreBeloteReviewBoard, recre_belote_review_board, RECRE_TYPE_FELT)

static void
recre_belote_review_board_class_init (RecreBeloteReviewBoardClass *klass)
{
}

/* What the texts say must not make the dialog outgrow a small screen. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static void
place_in_cells (gpointer child, const GdkRectangle *cells, int width, int height)
{
  recre_widget_place (child, cells->x * width / N_COLUMNS, cells->y * height / N_ROWS,
                      cells->width * width / N_COLUMNS, cells->height * height / N_ROWS);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const RecreBeloteReviewBoard *self = RECRE_BELOTE_REVIEW_BOARD (widget);

  place_in_cells (self->sign, &sign_cells, width, height);
  place_in_cells (self->points, &points_cells, width, height);
  place_in_cells (self->trick, &trick_cells, width, height);
  for (guint place = 0; place < RECRE_BELOTE_SEATS; place++)
    place_in_cells (self->spots[place], &hand_cells[place], width, height);
}

static void
recre_belote_review_board_init (RecreBeloteReviewBoard *self)
{
  self->sign = recre_belote_sign_new ();
  self->trick = recre_belote_trick_view_new ();
  self->points = recre_label_new ("", "points");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->sign));
  gtk_box_append (GTK_BOX (self), self->points);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->trick));
  for (guint place = 0; place < RECRE_BELOTE_SEATS; place++)
    {
      self->hands[place] = recre_pile_view_new (RECRE_PILE_FAN, FALSE);
      self->names[place] = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_CENTER, NULL);
      self->spots[place] =
          recre_felt_new_spot (GTK_WIDGET (self->hands[place]), self->names[place]);
      gtk_box_append (GTK_BOX (self), self->spots[place]);
    }
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  recre_felt_set_span (RECRE_FELT (self), ACROSS, DOWN);
}

static void
show_hand (RecreBeloteReviewBoard *self, RecreMatch *match, const RecreBeloteReview *review,
           guint n_laid, guint seat, RecreBelotePlace place)
{
  const RecreBeloteStep *last = &review->steps[MAX (n_laid, 1) - 1];
  gboolean has_played = n_laid > 0 && last->seat == seat;
  RecreCardSet better = has_played && last->cost > 0 ? last->best : 0;
  RecrePile hand =
      recre_card_set_to_pile (last->hands[seat] & ~(has_played ? RECRE_CARD_BIT (last->card) : 0));
  g_autofree char *name = recre_narrate_seat_label (match, seat);

  recre_belote_table_sort (&review->table, &hand);
  recre_pile_view_set_marks (
      self->hands[place],
      &(RecreCardMarks){ .dimmed = better != 0 ? ~better : 0, .chosen = better });
  recre_pile_view_set_cards (self->hands[place], name, &hand, RECRE_ALL_CARDS);
  gtk_label_set_text (GTK_LABEL (self->names[place]), name);
  recre_widget_set_class (self->names[place], "has-played", has_played);
}

static char *
describe_points (const RecreBeloteReview *review, guint n_laid, guint side, guint near)
{
  guint points = n_laid > 0 ? review->steps[n_laid - 1].points[side] : 0;
  g_autofree char *figure = g_strdup_printf ("%u", points);

  return g_strdup_printf (C_ ("name and value", "%s: %s"), recre_belote_narrate_side (side, near),
                          figure);
}

void
recre_belote_review_board_show (RecreBeloteReviewBoard *self, RecreMatch *match,
                                const RecreBeloteReview *review, guint n_laid, guint near)
{
  g_autofree char *ours = describe_points (review, n_laid, recre_belote_seat_get_side (near), near);
  g_autofree char *theirs =
      describe_points (review, n_laid, !recre_belote_seat_get_side (near), near);
  g_autofree char *points = g_strjoin ("\n", ours, theirs, NULL);

  gtk_label_set_text (GTK_LABEL (self->points), points);
  recre_belote_sign_show (self->sign, match, &review->table);
  recre_belote_trick_view_show (self->trick, match, &review->table, n_laid, near);
  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    show_hand (self, match, review, n_laid, seat,
               recre_belote_find_place (&review->table, seat, near));
}
