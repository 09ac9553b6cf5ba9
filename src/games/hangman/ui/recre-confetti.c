/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-confetti.h"

#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#include <math.h>

#define FLIGHT_MILLISECONDS 900
#define PIECE_SHARE 0.028 /* of the shorter side, for the radius of a piece */
#define SPACING 3.6       /* in such radii */

struct _RecreConfetti
{
  GtkWidget parent_instance;

  double flown;
  AdwAnimation *flight;
};

G_DEFINE_FINAL_TYPE (RecreConfetti, recre_confetti, GTK_TYPE_WIDGET)

/* In a circle of radius 10. */
static void
draw_piece (cairo_t *cr, guint index)
{
  static const guint32 colors[] = { 0xffdf80, 0xff9ec4, 0x8fd8ff, 0xa8dd7c, 0xffb36b };
  guint32 color = colors[index % G_N_ELEMENTS (colors)];

  if (index % 2 == 0)
    recre_paint_outline (cr, "M 0 -10 L 2.9 -4 L 9.5 -3.1 L 4.8 1.5 L 5.9 8.1 L 0 5 "
                             "L -5.9 8.1 L -4.8 1.5 L -9.5 -3.1 L -2.9 -4 Z");
  else if (index % 4 == 1)
    recre_paint_ellipse (cr, 0, 0, 3.5, 3.5);
  else
    {
      recre_paint_outline (cr, "M -9 0 C -5 -9 -2 -3 0 0 C 2 3 5 9 9 0");
      recre_paint_stroke (cr, color, 2.4);
    }
  recre_paint_fill (cr, color);
}

/* From 0 to 1. Multiples of an irrational number look random, and never bunch. */
static double
scatter (guint index, double step)
{
  return fmod (index * step, 1);
}

/* The point at @distance along the edge of a rectangle, from its middle. */
static graphene_point_t
follow_edge (double distance, double width, double height)
{
  double back = distance - width - height;

  return (graphene_point_t){
    CLAMP (distance, 0, width) - CLAMP (back, 0, width) - width / 2,
    CLAMP (distance - width, 0, height) - CLAMP (back - width, 0, height) - height / 2,
  };
}

static void
recre_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double flown = RECRE_CONFETTI (widget)->flown;
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  double radius = MAX (MIN (width, height) * PIECE_SHARE, 4);
  double across = MAX (width - 2 * radius, 0), down = MAX (height - 2 * radius, 0);
  guint n_pieces = 2 * (across + down) / (SPACING * radius);
  cairo_t *cr = recre_paint_begin (widget, snapshot);

  for (guint i = 0; i < n_pieces; i++)
    {
      graphene_point_t rest = follow_edge (2 * (across + down) * i / n_pieces, across, down);
      double reach = pow (flown, 0.6 + 2 * scatter (i, G_E)) * (1 - 0.07 * scatter (i, G_SQRT2));
      double scale = radius / 10 * (0.7 + 0.5 * scatter (i, G_LN2));

      cairo_save (cr);
      cairo_translate (cr, width / 2.0 + rest.x * reach, height / 2.0 + rest.y * reach);
      cairo_rotate (cr, i + flown * 2 * G_PI);
      cairo_scale (cr, scale, scale);
      draw_piece (cr, i);
      cairo_restore (cr);
    }
  cairo_destroy (cr);
}

static void
recre_confetti_dispose (GObject *object)
{
  g_clear_object (&RECRE_CONFETTI (object)->flight);
  G_OBJECT_CLASS (recre_confetti_parent_class)->dispose (object);
}

static void
recre_confetti_class_init (RecreConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recre_confetti_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = recre_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
recre_confetti_init (RecreConfetti *self)
{
  self->flown = 1;
  self->flight = recre_widget_new_animation (GTK_WIDGET (self), &self->flown, FLIGHT_MILLISECONDS,
                                             ADW_EASE_OUT_CUBIC);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
recre_confetti_new (void)
{
  return g_object_new (RECRE_TYPE_CONFETTI, NULL);
}

void
recre_confetti_throw (RecreConfetti *self)
{
  recre_animation_run (self->flight, 0, 1);
}
