/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-card-view.h"

#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-felt-private.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LIFT_MILLISECONDS 120
#define LIFT_SHARE 0.1

struct _RecreCardView
{
  GtkButton parent_instance;

  RecreCardId card;
  RecreCardState state;
  gboolean is_place;
  RecreEmblem emblem;
  gboolean shows_face;
  double tilt; /* in degrees */
  double lift;
  AdwAnimation *lifting;
};

G_DEFINE_FINAL_TYPE (RecreCardView, recre_card_view, GTK_TYPE_BUTTON)

static guint turned_signal;

/* GTK's own ring goes after a key that moves nothing, or after a few seconds. The flag is
 * read, for the focus of a window that is behind a dialog moves without a redraw. */
static gboolean
shows_focus (RecreCardView *self)
{
  return (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUSED) != 0
         && recre_felt_is_on_keys (recre_felt_find (GTK_WIDGET (self)));
}

static guint64
list_layers (RecreCardView *self, gboolean face)
{
  static const guint64 emblems[] = {
    [RECRE_EMBLEM_ACE] = RECRE_LAYER_BIT (RECRE_LAYER_ACE),
    [RECRE_EMBLEM_KING] = RECRE_LAYER_BIT (RECRE_LAYER_KING),
    [RECRE_EMBLEM_AGAIN] = RECRE_LAYER_BIT (RECRE_LAYER_AGAIN),
  };
  guint64 layers = self->is_place ? emblems[self->emblem]
                                  : RECRE_LAYER_BIT (face ? self->card : RECRE_LAYER_BACK);

  if (self->state.mark == RECRE_CARD_DIMMED)
    layers |= RECRE_LAYER_BIT (RECRE_LAYER_SHADE);
  if (self->state.mark == RECRE_CARD_CHOSEN)
    layers |= RECRE_LAYER_BIT (RECRE_LAYER_CHOSEN);
  if (self->state.fresh)
    layers |= RECRE_LAYER_BIT (RECRE_LAYER_FRESH);
  if (shows_focus (self))
    layers |= RECRE_LAYER_BIT (RECRE_LAYER_FOCUS);
  return layers;
}

static void
snapshot_side (RecreCardView *self, GtkSnapshot *snapshot, gboolean face)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const RecreCardLook look = { list_layers (self, face), gtk_widget_get_width (widget),
                               self->tilt };

  recre_felt_snapshot_look (recre_felt_find (widget), snapshot, &look);
}

static void
recre_card_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecreCardView *self = RECRE_CARD_VIEW (widget);
  double lift = round (self->lift * gtk_widget_get_height (widget) * LIFT_SHARE);

  /* Only the picture lifts: if the widget did, it would slip from under the pointer. */
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, -lift));
  snapshot_side (self, snapshot, self->shows_face);

  /* A face that was first drawn as it came into sight would jolt its card in mid-flight. */
  if (self->state.face_up && !self->shows_face)
    {
      g_autoptr (GtkSnapshot) rehearsal = gtk_snapshot_new ();

      snapshot_side (self, rehearsal, TRUE);
    }
}

static gboolean
recre_card_view_contains (GtkWidget *widget, double x, double y)
{
  double tilt = RECRE_CARD_VIEW (widget)->tilt * G_PI / 180;
  double half_width = gtk_widget_get_width (widget) / 2.0;
  double half_height = gtk_widget_get_height (widget) / 2.0;
  double across = x - half_width, down = y - half_height;

  return fabs (across * cos (tilt) + down * sin (tilt)) <= half_width
         && fabs (down * cos (tilt) - across * sin (tilt)) <= half_height;
}

static void
update_lift (RecreCardView *self)
{
  static const double lifts[] = { [RECRE_CARD_PLAYABLE] = 0.6, [RECRE_CARD_CHOSEN] = 1.5 };
  gboolean hovered =
      (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_PRELIGHT) != 0;
  double lift = lifts[self->state.mark];

  if (shows_focus (self) || (hovered && self->state.mark != RECRE_CARD_DIMMED))
    lift = fmax (lift, 1);
  if (!self->state.lifts)
    lift = 0;
  if (self->lifting != NULL
      && (lift != self->lift || adw_animation_get_state (self->lifting) == ADW_ANIMATION_PLAYING))
    recre_animation_run (self->lifting, self->lift, lift);
}

static void
recre_card_view_state_flags_changed (GtkWidget *widget, GtkStateFlags old_flags)
{
  RecreCardView *self = RECRE_CARD_VIEW (widget);

  GTK_WIDGET_CLASS (recre_card_view_parent_class)->state_flags_changed (widget, old_flags);
  if ((gtk_widget_get_state_flags (widget) ^ old_flags) & GTK_STATE_FLAG_FOCUSED)
    gtk_widget_queue_draw (widget);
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

RecreCardView *
recre_card_view_new_place (gboolean interactive)
{
  RecreCardView *self = recre_card_view_new (0, interactive);

  self->is_place = TRUE;
  return self;
}

void
recre_card_view_set_emblem (RecreCardView *self, RecreEmblem emblem)
{
  if (self->emblem != emblem)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->emblem = emblem;
}

void
recre_card_view_update_focus (RecreCardView *self)
{
  update_lift (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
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

static char *
describe (RecreCardId card, const RecreCardState *state)
{
  if (!state->face_up)
    return g_strdup (_ ("face-down card"));

  g_autofree char *face = describe_face (card, state->mark);

  /* Translators: a card that was just drawn or received. */
  return state->fresh ? g_strdup_printf (C_ ("card", "%s, new"), face) : g_steal_pointer (&face);
}

void
recre_card_view_set_state (RecreCardView *self, const RecreCardState *state)
{
  g_autofree char *label = describe (self->card, state);
  gboolean looks_alike = self->state.mark == state->mark && self->state.fresh == state->fresh;

  recre_widget_set_label (self, label);
  self->state = *state;
  if (looks_alike)
    return;

  update_lift (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
recre_card_view_pose (RecreCardView *self, gboolean face, double tilt)
{
  if (self->shows_face != face || self->tilt != tilt)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->shows_face = face;
  self->tilt = tilt;
}
