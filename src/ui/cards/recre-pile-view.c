/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-pile-view.h"

#include "cards/recre-card-set.h"
#include "ui/cards/recre-card-art.h"
#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-card-view.h"
#include "ui/cards/recre-felt.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define DRAG_THRESHOLD 12

struct _RecrePileView
{
  GtkWidget parent_instance;

  RecrePileStyle style;
  gboolean interactive;
  RecrePile pile;
  RecreCardSet face_up;
  RecreCardView *views[RECRE_N_CARDS]; /* by card, for those that are in sight */

  RecreCardMarks marks;

  AdwAnimation *animation;
  RecrePileMotion motion;
  RecreCardSet grabbed; /* the card under a press, which may become a drag */
};

G_DEFINE_FINAL_TYPE (RecrePileView, recre_pile_view, GTK_TYPE_WIDGET)

static guint clicked_signal;
static guint turned_signal;
static guint dropped_signal;

static RecreFelt *
get_felt (RecrePileView *self)
{
  return RECRE_FELT (gtk_widget_get_ancestor (GTK_WIDGET (self), RECRE_TYPE_FELT));
}

static void
lay_out (RecrePileView *self, RecrePose *poses)
{
  recre_pile_lay_out (&self->pile, self->style, gtk_widget_get_width (GTK_WIDGET (self)),
                      gtk_widget_get_height (GTK_WIDGET (self)), poses);
  for (guint i = 0; i < self->pile.length; i++)
    poses[i].face = (self->face_up & RECRE_CARD_BIT (self->pile.cards[i])) != 0;
}

/* Where each card is at this instant. */
static void
get_poses (RecrePileView *self, RecrePose *poses)
{
  lay_out (self, poses);
  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    recre_pile_motion_apply (&self->motion, &self->pile,
                             recre_felt_locate (get_felt (self), GTK_WIDGET (self)), poses);
  recre_pile_motion_apply_drag (&self->motion, &self->pile, poses);
}

static void
on_roll_call (RecrePileView *self, RecreFelt *felt)
{
  RecrePose poses[RECRE_N_CARDS];

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  get_poses (self, poses);
  recre_felt_note (felt, GTK_WIDGET (self), &self->pile, poses);
}

/* A pile view never leaves its felt for another. */
static void
recre_pile_view_root (GtkWidget *widget)
{
  RecreFelt *felt = get_felt (RECRE_PILE_VIEW (widget));

  GTK_WIDGET_CLASS (recre_pile_view_parent_class)->root (widget);
  g_signal_handlers_disconnect_by_func (felt, on_roll_call, widget);
  g_signal_connect_object (felt, "roll-call", G_CALLBACK (on_roll_call), widget, G_CONNECT_SWAPPED);
}

/* A card that only slides gets a move by whole pixels, which costs a renderer next to nothing. */
static GskTransform *
new_transform (const RecrePose *pose, const RecrePose *at_rest, int width, int height)
{
  float scale = pose->width / width;
  graphene_point_t half = GRAPHENE_POINT_INIT (width / 2.0f, height / 2.0f);
  GskTransform *transform = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (round (pose->x - half.x), round (pose->y - half.y)));

  if (scale == 1 && pose->angle == at_rest->angle && pose->face == at_rest->face)
    return transform;

  transform = gsk_transform_translate (transform, &half);
  transform = gsk_transform_rotate (transform, pose->angle);
  transform =
      gsk_transform_scale (transform, scale * fmax (fabs (cos (G_PI * pose->face)), 0.03), scale);
  transform = gsk_transform_rotate (transform, -at_rest->angle);
  return gsk_transform_translate (transform, &GRAPHENE_POINT_INIT (-half.x, -half.y));
}

static void
place_card (RecreCardView *view, const RecrePose *pose, const RecrePose *at_rest)
{
  int width = at_rest->width, height = round (width * RECRE_CARD_ASPECT);

  /* A card that waits for its turn to fly is unseen, but a screen reader must find it in its pile.
   */
  gtk_widget_set_opacity (GTK_WIDGET (view),
                          !pose->buried || gtk_widget_is_focus (GTK_WIDGET (view)));
  gtk_widget_measure (GTK_WIDGET (view), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (GTK_WIDGET (view), width, height, -1,
                       new_transform (pose, at_rest, width, height));
  recre_card_view_pose (view, pose->face > 0.5, at_rest->angle);
}

static void
recre_pile_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecrePileView *self = RECRE_PILE_VIEW (widget);
  RecrePose at_rest[RECRE_N_CARDS], now[RECRE_N_CARDS];

  lay_out (self, at_rest);
  get_poses (self, now);
  for (guint i = 0; i < self->pile.length; i++)
    if (self->views[self->pile.cards[i]] != NULL)
      place_card (self->views[self->pile.cards[i]], &now[i], &at_rest[i]);
}

/* An outline on the cloth shows where cards belong. */
static void
recre_pile_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const RecrePileView *self = RECRE_PILE_VIEW (widget);

  if (self->pile.length == 0 || self->style != RECRE_PILE_FAN)
    {
      double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
      double card = recre_pile_get_card_width (width, height) - 4;
      const GdkRGBA chalk = { 1, 1, 1, 0.22f };
      GskRoundedRect outline;

      gsk_rounded_rect_init_from_rect (
          &outline,
          &GRAPHENE_RECT_INIT (round ((width - card) / 2),
                               round ((height - card * RECRE_CARD_ASPECT) / 2), card,
                               round (card * RECRE_CARD_ASPECT)),
          card * RECRE_CARD_RADIUS / RECRE_CARD_WIDTH);
      gtk_snapshot_append_border (snapshot, &outline, (float[]){ 2, 2, 2, 2 },
                                  (GdkRGBA[]){ chalk, chalk, chalk, chalk });
    }
  GTK_WIDGET_CLASS (recre_pile_view_parent_class)->snapshot (widget, snapshot);
}

/* Where the focus is in the pile, or -1. */
static int
find_focus (RecrePileView *self)
{
  GtkWidget *view = gtk_widget_get_focus_child (GTK_WIDGET (self));

  for (guint i = 0; view != NULL && i < self->pile.length; i++)
    if (GTK_WIDGET (self->views[self->pile.cards[i]]) == view)
      return i;
  return -1;
}

static gboolean
focus_index (const RecrePileView *self, guint index)
{
  return index < self->pile.length
         && gtk_widget_grab_focus (GTK_WIDGET (self->views[self->pile.cards[index]]));
}

/* The first playable card, or else the left end of a hand and the top of any other pile. */
static gboolean
recre_pile_view_grab_focus (GtkWidget *widget)
{
  const RecrePileView *self = RECRE_PILE_VIEW (widget);

  for (guint i = 0; i < self->pile.length; i++)
    if (self->marks.playable & RECRE_CARD_BIT (self->pile.cards[i]))
      return focus_index (self, i);
  return focus_index (self, self->style == RECRE_PILE_HEAP ? self->pile.length - 1u : 0);
}

static gboolean
recre_pile_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RecrePileView *self = RECRE_PILE_VIEW (widget);
  int index = find_focus (self);

  if (index < 0)
    return recre_pile_view_grab_focus (widget);
  if (self->style != RECRE_PILE_FAN || (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT))
    return FALSE;

  index += direction == GTK_DIR_LEFT ? -1 : 1;
  return index < 0 || index == self->pile.length || focus_index (self, index);
}

static void
recre_pile_view_dispose (GObject *object)
{
  g_clear_object (&RECRE_PILE_VIEW (object)->animation);
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_pile_view_parent_class)->dispose (object);
}

static void
recre_pile_view_class_init (RecrePileViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_pile_view_dispose;
  widget_class->root = recre_pile_view_root;
  widget_class->size_allocate = recre_pile_view_size_allocate;
  widget_class->snapshot = recre_pile_view_snapshot;
  widget_class->focus = recre_pile_view_focus;
  widget_class->grab_focus = recre_pile_view_grab_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  clicked_signal = g_signal_new ("card-clicked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  turned_signal = g_signal_new ("card-turned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  dropped_signal = g_signal_new ("card-dropped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
on_frame (double elapsed, gpointer data)
{
  RecrePileView *self = data;

  self->motion.elapsed = elapsed;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
recre_pile_view_init (RecrePileView *self)
{
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 1, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_object_set (self, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

static void
start_motion (RecrePileView *self, double duration)
{
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    duration * recre_card_style_get_pace ());
  recre_animation_run (self->animation, 0, duration);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
on_drag_begin (RecrePileView *self, double x, double y)
{
  GtkWidget *view = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  self->grabbed = RECRE_IS_CARD_VIEW (view)
                      ? RECRE_CARD_BIT (recre_card_view_get_card (RECRE_CARD_VIEW (view)))
                      : 0;
}

static void
on_drag_update (RecrePileView *self, double x, double y, GtkGesture *gesture)
{
  if (self->grabbed == 0 || (self->motion.dragged == 0 && hypot (x, y) < DRAG_THRESHOLD))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->motion.dragged = (self->grabbed & self->marks.chosen) ? self->marks.chosen : self->grabbed;
  self->motion.drag = GRAPHENE_POINT_INIT (x, y);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Whatever the game did not take slides back. */
static void
on_drag_end (RecrePileView *self, double x, double y, GtkGestureDrag *gesture)
{
  double start_x = 0, start_y = 0;

  if (self->motion.dragged == 0)
    return;

  gtk_gesture_drag_get_start_point (gesture, &start_x, &start_y);
  if ((self->grabbed & recre_pile_to_set (&self->pile)) != 0
      && !gtk_widget_contains (GTK_WIDGET (self), start_x + x, start_y + y))
    g_signal_emit (self, dropped_signal, 0, recre_card_set_first (self->grabbed));

  recre_felt_prepare (get_felt (self), TRUE);
  self->motion.dragged = 0;
  start_motion (self, recre_pile_motion_plan (&self->motion, &self->pile, 0,
                                              recre_felt_get_origins (get_felt (self))));
}

static void
add_drag_gesture (RecrePileView *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
}

RecrePileView *
recre_pile_view_new (RecrePileStyle style, gboolean interactive)
{
  RecrePileView *self = g_object_new (RECRE_TYPE_PILE_VIEW, NULL);

  self->style = style;
  self->interactive = interactive;
  if (interactive)
    add_drag_gesture (self);
  return self;
}

static void
on_card_clicked (RecrePileView *self, RecreCardView *view)
{
  g_signal_emit (self, clicked_signal, 0, recre_card_view_get_card (view));
}

static void
on_card_turned (RecrePileView *self, RecreCardView *view)
{
  g_signal_emit (self, turned_signal, 0, recre_card_view_get_card (view));
}

/* Puts the view of @card above the others. Of a stack or a heap, only the top can be reached. */
static void
raise_view (RecrePileView *self, RecreCardId card, gboolean reachable)
{
  if (self->views[card] == NULL)
    {
      self->views[card] = recre_card_view_new (card, self->interactive);
      g_signal_connect_swapped (self->views[card], "clicked", G_CALLBACK (on_card_clicked), self);
      g_signal_connect_swapped (self->views[card], "turned", G_CALLBACK (on_card_turned), self);
    }

  GtkWidget *view = GTK_WIDGET (self->views[card]);

  if (view != gtk_widget_get_last_child (GTK_WIDGET (self)))
    gtk_widget_insert_before (view, GTK_WIDGET (self), NULL);
  gtk_widget_set_can_target (view, self->interactive && reachable);
  gtk_accessible_update_state (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_STATE_HIDDEN, !reachable, -1);
}

/* Makes views for the cards that are in sight or have just @arrived, and drops the others. */
static void
update_views (RecrePileView *self, RecreCardSet arrived)
{
  RecrePose poses[RECRE_N_CARDS];
  RecreCardSet kept = 0;

  lay_out (self, poses);
  for (guint height = 0; height < self->pile.length; height++)
    {
      guint i = self->style == RECRE_PILE_STACK ? self->pile.length - 1 - height : height;
      RecreCardId card = self->pile.cards[i];

      if (poses[i].buried && !(arrived & RECRE_CARD_BIT (card)))
        continue;
      raise_view (self, card, self->style == RECRE_PILE_FAN || height + 1 == self->pile.length);
      kept |= RECRE_CARD_BIT (card);
    }

  for (RecreCardId card = 0; card < RECRE_N_CARDS; card++)
    if (self->views[card] != NULL && !(kept & RECRE_CARD_BIT (card)))
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->views[card])));
}

/* When the focused card leaves, its neighbour takes over. */
static void
restore_focus (RecrePileView *self, guint index)
{
  if (self->style != RECRE_PILE_FAN)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else if (self->pile.length > 0 && find_focus (self) < 0)
    focus_index (self, MIN (index, self->pile.length - 1u));
}

static void
move_cards (RecrePileView *self, const RecrePile *cards, RecreCardSet face_up)
{
  const RecreOrigins *origins = recre_felt_get_origins (get_felt (self));
  RecreCardSet staying = origins->dealing ? 0 : recre_pile_to_set (&self->pile);
  RecreCardSet arrived = recre_pile_to_set (cards) & ~staying & origins->known;
  int focus = find_focus (self);

  self->pile = *cards;
  self->face_up = face_up;
  update_views (self, arrived);
  if (focus >= 0)
    restore_focus (self, focus);

  start_motion (self, recre_pile_motion_plan (&self->motion, cards, arrived, origins));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static RecreCardMark
get_mark (const RecreCardMarks *marks, RecreCardSet card)
{
  if (marks->chosen & card)
    return RECRE_CARD_CHOSEN;
  if (marks->playable & card)
    return RECRE_CARD_PLAYABLE;
  return (marks->dimmed & card) ? RECRE_CARD_DIMMED : RECRE_CARD_PLAIN;
}

void
recre_pile_view_set_cards (RecrePileView *self, const char *name, const RecrePile *cards,
                           RecreCardSet face_up)
{
  guint n_cards = cards->length;
  g_autofree char *label =
      g_strdup_printf (ngettext ("%s, %u card", "%s, %u cards", n_cards), name, n_cards);

  face_up &= recre_pile_to_set (cards);
  recre_widget_set_label (self, label);
  if (n_cards != self->pile.length || face_up != self->face_up
      || memcmp (cards->cards, self->pile.cards, n_cards) != 0)
    move_cards (self, cards, face_up);

  for (RecreCardId card = 0; card < RECRE_N_CARDS; card++)
    if (self->views[card] != NULL)
      recre_card_view_set_state (self->views[card], (face_up & RECRE_CARD_BIT (card)) != 0,
                                 get_mark (&self->marks, RECRE_CARD_BIT (card)));
}

void
recre_pile_view_set_marks (RecrePileView *self, const RecreCardMarks *marks)
{
  self->marks = *marks;
}

void
recre_pile_view_focus_card (RecrePileView *self, RecreCardId card)
{
  if (self->style == RECRE_PILE_FAN && self->views[card] != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->views[card]));
}

void
recre_pile_view_flourish (RecrePileView *self, RecreFlourish flourish)
{
  start_motion (self, recre_pile_motion_plan_flourish (&self->motion, flourish));
}
