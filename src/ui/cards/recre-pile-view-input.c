/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keyboard's place in a pile, and double clicks. */

#include "ui/cards/recre-pile-view-private.h"

/* In pixels. A child's hand, or a finger, drifts further between two clicks than GTK allows. */
#define DOUBLE_CLICK_REACH 10

int
recre_pile_view_find_focus (RecrePileView *self)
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
  return index < self->pile.length && recre_pile_view_is_reachable (self, index)
         && gtk_widget_grab_focus (GTK_WIDGET (self->views[self->pile.cards[index]]));
}

/* The first playable card, or else the left end of a hand and the top of any other pile. */
gboolean
recre_pile_view_grab_focus (GtkWidget *widget)
{
  const RecrePileView *self = RECRE_PILE_VIEW (widget);

  if (self->pile.length == 0)
    return self->style != RECRE_PILE_FAN && gtk_widget_grab_focus (GTK_WIDGET (self->place));

  for (guint i = 0; i < self->pile.length; i++)
    if ((self->marks.playable & RECRE_CARD_BIT (self->pile.cards[i])) && focus_index (self, i))
      return TRUE;
  return focus_index (self, self->style == RECRE_PILE_FAN
                                ? 0
                                : recre_pile_view_get_index (self, self->pile.length - 1));
}

/* The focus stops at the ends of a hand, and goes on past those of a column. */
gboolean
recre_pile_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RecrePileView *self = RECRE_PILE_VIEW (widget);
  int index = recre_pile_view_find_focus (self);

  if (gtk_widget_get_focus_child (widget) == NULL)
    return recre_pile_view_grab_focus (widget);
  if (self->style == RECRE_PILE_COLUMN && (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN))
    return focus_index (self, index + (direction == GTK_DIR_UP ? -1 : 1));
  if (self->style != RECRE_PILE_FAN || (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT))
    return FALSE;

  focus_index (self, index + (direction == GTK_DIR_LEFT ? -1 : 1));
  return TRUE;
}

void
recre_pile_view_restore_focus (RecrePileView *self, guint index)
{
  int focus = recre_pile_view_find_focus (self);

  if (focus >= 0 && recre_pile_view_is_reachable (self, focus))
    return;
  if (self->style != RECRE_PILE_FAN)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else
    focus_index (self, MIN (index, self->pile.length - 1u));
}

void
recre_pile_view_focus_card (RecrePileView *self, RecreCardId card)
{
  for (guint i = 0; i < self->pile.length; i++)
    if (self->pile.cards[i] == card)
      focus_index (self, i);
}

/* The times are those of the events, which a busy program reads late. The points are in the
 * window, since the first click may have moved the pile. */
static void
on_pressed (GtkEventController *click, int n_presses, double x, double y, RecrePileView *self)
{
  guint32 time = gtk_event_controller_get_current_event_time (click);
  int interval;

  gdk_event_get_position (gtk_event_controller_get_current_event (click), &x, &y);

  graphene_point_t point = GRAPHENE_POINT_INIT (x, y);

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval,
                NULL);
  self->press_is_echo = !self->repeats && time - self->press_time < (guint32) interval
                        && graphene_point_near (&point, &self->press_point, DOUBLE_CLICK_REACH);
  self->press_time = time;
  self->press_point = point;
}

/* Claimed at its end, the press can still become a drag, but no longer a click. */
static void
on_released (GtkGesture *click, int n_presses, double x, double y, RecrePileView *self)
{
  if (self->press_is_echo)
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* The first click takes a card away, and the second would land on the next. */
void
recre_pile_view_guard_clicks (RecrePileView *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
}
