/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-card-view.h"

#include "ui/cards/recre-card-art.h"
#include "ui/cards/recre-card-look.h"
#include "ui/cards/recre-card-style.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LIFT_MILLISECONDS 120
#define LIFT_SHARE 0.1
#define FOCUS_RING 0x1c71d8

struct _RecreCardView
{
  GtkButton parent_instance;

  RecreCardId card;
  RecreCardMark mark;
  gboolean shows_face;
  gboolean shows_focus;
  double tilt; /* in radians */
  double lift;
  AdwAnimation *lifting;

  RecrePicture *picture;
  RecreCardLook look; /* of the picture */
};

G_DEFINE_FINAL_TYPE (RecreCardView, recre_card_view, GTK_TYPE_BUTTON)

static guint turned_signal;

static void
refresh_picture (RecreCardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const RecreCardLook look = {
    .card = self->card,
    .face = self->shows_face,
    .ink = self->shows_face ? recre_suit_get_color (recre_card_id_get_suit (self->card)) : 0,
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
    .scale = gtk_widget_get_scale_factor (widget),
    .tilt = self->tilt,
  };

  if (self->picture != NULL && recre_card_look_equal (&self->look, &look))
    return;

  self->look = look;
  g_clear_object (&self->picture);
  self->picture = recre_card_look_make_picture (&look, widget);
}

static void
draw_marks (RecreCardView *self, cairo_t *cr, int width, int height)
{
  double radius = width * RECRE_CARD_RADIUS / RECRE_CARD_WIDTH;

  if (self->mark == RECRE_CARD_DIMMED)
    {
      recre_paint_rounded (cr, 0, 0, width, height, radius);
      recre_paint_rgba (cr, recre_palette_get (RECRE_COLOR_CARD_SHADE), RECRE_CARD_SHADE_ALPHA);
      cairo_fill (cr);
    }
  if (self->mark == RECRE_CARD_CHOSEN)
    {
      recre_paint_rounded (cr, 0, 0, width, height, radius);
      recre_paint_stroke (cr, recre_palette_get (RECRE_COLOR_HIT), 6);
    }
  if (self->shows_focus)
    {
      recre_paint_rounded (cr, 1, 1, width - 2, height - 2, radius);
      recre_paint_stroke (cr, FOCUS_RING, 3);
    }
}

static void
recre_card_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecreCardView *self = RECRE_CARD_VIEW (widget);

  refresh_picture (self);

  /* Only the picture lifts: if the widget did, it would slip from under the pointer. */
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (0, -round (self->lift * self->look.height * LIFT_SHARE)));
  recre_picture_snapshot (self->picture, snapshot,
                          gtk_native_get_renderer (gtk_widget_get_native (widget)));
  if (!self->shows_focus && self->mark != RECRE_CARD_DIMMED && self->mark != RECRE_CARD_CHOSEN)
    return;

  graphene_rect_t bounds = recre_card_look_get_bounds (&self->look);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  recre_card_look_apply_tilt (&self->look, cr);
  draw_marks (self, cr, self->look.width, self->look.height);
  cairo_destroy (cr);
}

static gboolean
recre_card_view_contains (GtkWidget *widget, double x, double y)
{
  double tilt = RECRE_CARD_VIEW (widget)->tilt;
  double half_width = gtk_widget_get_width (widget) / 2.0;
  double half_height = gtk_widget_get_height (widget) / 2.0;
  double across = x - half_width, down = y - half_height;

  return gtk_widget_get_opacity (widget) > 0
         && fabs (across * cos (tilt) + down * sin (tilt)) <= half_width
         && fabs (down * cos (tilt) - across * sin (tilt)) <= half_height;
}

static void
update_lift (RecreCardView *self)
{
  static const double lifts[] = { [RECRE_CARD_PLAYABLE] = 0.6, [RECRE_CARD_CHOSEN] = 1.5 };
  gboolean hovered =
      (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_PRELIGHT) != 0;
  double lift = lifts[self->mark];

  if (self->mark != RECRE_CARD_DIMMED && (hovered || self->shows_focus))
    lift = fmax (lift, 1);
  if (self->lifting != NULL
      && (lift != self->lift || adw_animation_get_state (self->lifting) == ADW_ANIMATION_PLAYING))
    recre_animation_run (self->lifting, self->lift, lift);
}

static void
recre_card_view_state_flags_changed (GtkWidget *widget, GtkStateFlags old_flags)
{
  RecreCardView *self = RECRE_CARD_VIEW (widget);

  GTK_WIDGET_CLASS (recre_card_view_parent_class)->state_flags_changed (widget, old_flags);
  if (self->shows_focus != gtk_widget_has_visible_focus (widget))
    gtk_widget_queue_draw (widget);
  self->shows_focus = gtk_widget_has_visible_focus (widget);
  update_lift (self);
}

static void
on_turn_gesture (RecreCardView *self)
{
  g_signal_emit (self, turned_signal, 0);
}

/* Claiming the press keeps it from ending as a click. */
static void
on_long_press (GtkGesture *gesture, double x, double y, RecreCardView *self)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  on_turn_gesture (self);
}

static void
recre_card_view_dispose (GObject *object)
{
  RecreCardView *self = RECRE_CARD_VIEW (object);

  g_clear_object (&self->lifting);
  g_clear_object (&self->picture);
  G_OBJECT_CLASS (recre_card_view_parent_class)->dispose (object);
}

static void
recre_card_view_class_init (RecreCardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_card_view_dispose;
  widget_class->snapshot = recre_card_view_snapshot;
  widget_class->contains = recre_card_view_contains;
  widget_class->state_flags_changed = recre_card_view_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "playing-card");

  turned_signal =
      g_signal_new ("turned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0,
                    NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_card_view_init (RecreCardView *self)
{
  GtkGesture *secondary_click = gtk_gesture_click_new ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();

  self->lifting = recre_widget_new_animation (GTK_WIDGET (self), &self->lift, LIFT_MILLISECONDS,
                                              ADW_EASE_OUT_QUAD);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary_click), GDK_BUTTON_SECONDARY);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (long_press), TRUE);
  g_signal_connect_swapped (secondary_click, "pressed", G_CALLBACK (on_turn_gesture), self);
  g_signal_connect (long_press, "pressed", G_CALLBACK (on_long_press), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (secondary_click));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (long_press));
}

RecreCardView *
recre_card_view_new (RecreCardId card, gboolean interactive)
{
  RecreCardView *self =
      g_object_new (RECRE_TYPE_CARD_VIEW, "accessible-role",
                    interactive ? GTK_ACCESSIBLE_ROLE_BUTTON : GTK_ACCESSIBLE_ROLE_IMG,
                    "can-target", interactive, "focusable", interactive, NULL);

  self->card = card;
  recre_card_style_watch (GTK_WIDGET (self));
  return self;
}

RecreCardId
recre_card_view_get_card (RecreCardView *self)
{
  return self->card;
}

static char *
describe_face (RecreCardId card, RecreCardMark mark)
{
  g_autofree char *name = recre_card_id_dup_name (card);

  if (mark == RECRE_CARD_PLAYABLE)
    return g_strdup_printf (_ ("%s, playable"), name);
  if (mark == RECRE_CARD_CHOSEN)
    return g_strdup_printf (_ ("%s, chosen"), name);
  return g_steal_pointer (&name);
}

void
recre_card_view_set_state (RecreCardView *self, gboolean face_up, RecreCardMark mark)
{
  g_autofree char *label =
      face_up ? describe_face (self->card, mark) : g_strdup (_ ("face-down card"));

  recre_widget_set_label (self, label);
  if (self->mark == mark)
    return;

  self->mark = mark;
  update_lift (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
recre_card_view_pose (RecreCardView *self, gboolean face, double degrees)
{
  double tilt = degrees * G_PI / 180;

  if (self->shows_face != face || self->tilt != tilt)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->shows_face = face;
  self->tilt = tilt;
}
