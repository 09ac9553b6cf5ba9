/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/ui/recre-belote-cost-chart.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-paint.h"

#include <math.h>

#define OWN_COLOR 0xe2574c
#define CURSOR_COLOR 0xf6c453
#define GAP 4
#define STUB 3
#define LEAST_SCALE 12 /* the points of the tallest bar, so that a small loss looks small */
#define TEXT_SHARE 0.22

struct _RecreBeloteCostChart
{
  GtkWidget parent_instance;

  guint costs[RECRE_BELOTE_CARDS];
  guint32 own; /* a bit for each card of the seat that stands out */
  guint scale;
  guint n_laid;
};

G_DEFINE_FINAL_TYPE (RecreBeloteCostChart, recre_belote_cost_chart, GTK_TYPE_WIDGET)

static guint picked_signal;

static double
get_trick_width (GtkWidget *widget)
{
  return (double) gtk_widget_get_width (widget) / RECRE_BELOTE_TRICKS;
}

static void
use_ink (cairo_t *cr, GtkWidget *widget, double alpha)
{
  GdkRGBA ink = recre_compat_get_color (widget);

  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, alpha);
}

static void
draw_number (cairo_t *cr, GtkWidget *widget, guint number, double x, double y, double size)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  recre_paint_text (cr, widget, text, x, y, size);
}

static void
draw_bar (RecreBeloteCostChart *self, cairo_t *cr, guint card, double text_size, double base)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint trick = card / RECRE_BELOTE_SEATS;
  double width = (get_trick_width (widget) - GAP) / RECRE_BELOTE_SEATS;
  double x = trick * get_trick_width (widget) + GAP / 2.0 + card % RECRE_BELOTE_SEATS * width;
  double height = STUB + (base - STUB - 1.3 * text_size) * self->costs[card] / self->scale;

  if (card + 1 == self->n_laid)
    {
      recre_paint_rounded (cr, x - 1, 0, width + 2, base + STUB, STUB);
      recre_paint_rgba (cr, CURSOR_COLOR, 0.55);
      cairo_fill (cr);
    }
  recre_paint_rounded (cr, x + 1, base - height, width - 2, height, STUB / 2.0);
  if (self->own & 1U << card)
    recre_paint_rgba (cr, OWN_COLOR, 1);
  else
    use_ink (cr, widget, 0.4);
  cairo_fill (cr);

  use_ink (cr, widget, 1);
  if (self->costs[card] > 0 && width > 1.2 * text_size)
    draw_number (cr, widget, self->costs[card], x + width / 2, base - height - 0.6 * text_size,
                 text_size);
}

static void
recre_belote_cost_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double text_size = TEXT_SHARE * gtk_widget_get_height (widget);
  double base = gtk_widget_get_height (widget) - 1.2 * text_size;
  cairo_t *cr = recre_paint_begin (widget, snapshot);

  for (guint card = 0; card < RECRE_BELOTE_CARDS; card++)
    draw_bar (RECRE_BELOTE_COST_CHART (widget), cr, card, text_size, base);
  use_ink (cr, widget, 0.7);
  for (guint trick = 0; trick < RECRE_BELOTE_TRICKS; trick++)
    draw_number (cr, widget, trick + 1, (trick + 0.5) * get_trick_width (widget),
                 base + 0.75 * text_size, 0.9 * text_size);
  cairo_destroy (cr);
}

static void
on_dragged (GtkGesture *drag, double offset_x, double offset_y, GtkWidget *widget)
{
  double x;

  if (!gtk_gesture_get_point (drag, gtk_gesture_get_last_updated_sequence (drag), &x, NULL))
    return;

  double n_laid = ceil (x / get_trick_width (widget) * RECRE_BELOTE_SEATS);

  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit (widget, picked_signal, 0, (guint) CLAMP (n_laid, 0, RECRE_BELOTE_CARDS));
}

static void
recre_belote_cost_chart_class_init (RecreBeloteCostChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = recre_belote_cost_chart_snapshot;
  gtk_widget_class_set_css_name (widget_class, "costs");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
recre_belote_cost_chart_init (RecreBeloteCostChart *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->scale = LEAST_SCALE;
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) RECRE_BELOTE_CARDS,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, 0.0, -1);
}

void
recre_belote_cost_chart_show (RecreBeloteCostChart *self, const RecreBeloteReview *review,
                              guint seat, guint n_laid)
{
  self->own = 0;
  self->scale = LEAST_SCALE;
  self->n_laid = n_laid;
  for (guint i = 0; i < RECRE_BELOTE_CARDS; i++)
    {
      self->costs[i] = review->steps[i].cost;
      self->scale = MAX (self->scale, self->costs[i]);
      if (review->steps[i].seat == seat)
        self->own |= 1U << i;
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) n_laid, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
