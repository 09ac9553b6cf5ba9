/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-card-signs.h"

#include "ui/recre-paint.h"

#include <math.h>

#define GOLD 0xf6c453
#define DARK_GOLD 0x6b4a00
#define BLUE 0x1c71d8
#define WHITE 0xffffff
#define CHALK_ALPHA 0.45

static void
draw_ring (cairo_t *cr, double inset, guint32 color, double thickness)
{
  recre_paint_rounded (cr, inset, inset, RECRE_CARD_WIDTH - 2 * inset,
                       RECRE_CARD_HEIGHT - 2 * inset, RECRE_CARD_RADIUS - inset);
  recre_paint_stroke (cr, color, thickness);
}

/* Under the index, in the strip that a hand leaves in sight. */
static void
draw_star (cairo_t *cr)
{
  const guint n_corners = 10;

  for (guint i = 0; i < n_corners; i++)
    {
      double radius = i % 2 == 0 ? 13 : 6, angle = 2 * G_PI * i / n_corners;

      cairo_line_to (cr, 10 + radius * sin (angle), 52 - radius * cos (angle));
    }
  cairo_close_path (cr);
  recre_paint_rgba (cr, GOLD, 1);
  cairo_fill_preserve (cr);
  recre_paint_stroke (cr, DARK_GOLD, 1.3);
}

static void
draw_round_arrow (cairo_t *cr)
{
  cairo_push_group (cr);
  cairo_arc (cr, 50, 72, 22, 0, 1.5 * G_PI);
  recre_paint_stroke (cr, WHITE, 7);
  recre_paint_outline (cr, "M 49 37 L 67 50 L 49 63 Z");
  cairo_fill (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, CHALK_ALPHA);
}

static void
draw_letter (cairo_t *cr, GtkWidget *widget, RecreValue value)
{
  recre_paint_rgba (cr, WHITE, CHALK_ALPHA);
  recre_paint_text (cr, widget, recre_value_get_index (value), RECRE_CARD_WIDTH / 2,
                    RECRE_CARD_HEIGHT / 2, 54);
}

void
recre_card_signs_draw (cairo_t *cr, GtkWidget *widget, RecreLayer layer, int width)
{
  double line = CLAMP (3 * RECRE_CARD_WIDTH / width, 3.5, 5.5);

  switch (layer)
    {
    case RECRE_LAYER_SHADE:
      recre_paint_rounded (cr, 0, 0, RECRE_CARD_WIDTH, RECRE_CARD_HEIGHT, RECRE_CARD_RADIUS);
      recre_paint_rgba (cr, recre_palette_get (RECRE_COLOR_CARD_SHADE), RECRE_CARD_SHADE_ALPHA);
      cairo_fill (cr);
      break;
    case RECRE_LAYER_CHOSEN:
      draw_ring (cr, -1, DARK_GOLD, 9);
      draw_ring (cr, -1, GOLD, 7);
      break;
    case RECRE_LAYER_FOCUS:
      /* White shows on the cloth, and blue on another card. */
      draw_ring (cr, -0.5, WHITE, 1.5 * line);
      draw_ring (cr, 0.5, BLUE, line);
      break;
    case RECRE_LAYER_FRESH:
      draw_star (cr);
      break;
    case RECRE_LAYER_ACE:
      draw_letter (cr, widget, RECRE_VALUE_ACE);
      break;
    case RECRE_LAYER_KING:
      draw_letter (cr, widget, RECRE_VALUE_ROI);
      break;
    case RECRE_LAYER_AGAIN:
      draw_round_arrow (cr);
      break;
    default:
      g_return_if_reached ();
    }
}
