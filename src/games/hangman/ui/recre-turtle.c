/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-turtle.h"

#include "ui/recre-paint.h"

#include <math.h>

#define SKIN 0xa8dd7c
#define SHELL 0x46b574
#define SHELL_RIM 0x2b8a57
#define SHELL_TOP 0xf6b42c
#define EYE 0x1e2b2c

static void
draw_leg (cairo_t *cr, double x, double y, double angle)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, angle);
  recre_paint_ellipse (cr, 8, 0, 10, 5.8);
  recre_paint_fill (cr, SKIN);
  cairo_restore (cr);
}

static void
draw_shell (cairo_t *cr)
{
  static const char plate[] = "M 11 0 L 5.5 8.5 L -5.5 8.5 L -11 0 L -5.5 -8.5 L 5.5 -8.5 Z";

  recre_paint_ellipse (cr, 0, 0, 25, 21);
  recre_paint_fill (cr, SHELL_RIM);
  recre_paint_ellipse (cr, 0, 0, 21.5, 17.5);
  recre_paint_fill (cr, SHELL);
  recre_paint_outline (cr, plate);
  recre_paint_fill (cr, SHELL_TOP);
  recre_paint_outline (cr, plate);
  recre_paint_outline (cr,
                       "M 11 0 L 22 0 M -11 0 L -22 0 M 5.5 8.5 L 10.5 16 M -5.5 8.5 L -10.5 16 "
                       "M 5.5 -8.5 L 10.5 -16 M -5.5 -8.5 L -10.5 -16");
  recre_paint_stroke (cr, SHELL_RIM, 2.5);
}

void
recre_turtle_draw (cairo_t *cr, double stride)
{
  double swing = 0.4 * sin (stride);

  draw_leg (cr, 10, -14, -0.9 + swing);
  draw_leg (cr, 10, 14, 0.9 + swing);
  draw_leg (cr, -10, -12, -2.3 - swing);
  draw_leg (cr, -10, 12, 2.3 - swing);

  recre_paint_outline (cr, "M -21 4 L -33 0 L -21 -4 Z");
  recre_paint_ellipse (cr, 31, 0, 11.5, 9.5);
  recre_paint_fill (cr, SKIN);
  recre_paint_ellipse (cr, 35, -4.5, 1.9, 1.9);
  recre_paint_ellipse (cr, 35, 4.5, 1.9, 1.9);
  recre_paint_fill (cr, EYE);
  draw_shell (cr);
}
