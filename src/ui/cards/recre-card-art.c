/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-card-art.h"

#include "cards/recre-pile.h"
#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-court-art.h"
#include "ui/recre-paint.h"

#include <math.h>
#include <string.h>

#define BACK 0x3b3f9e
#define BACK_PATTERN 0x7479d6
#define BACK_GOLD 0xf6c453

/* Each is 20 units high, around the origin. */
static const char *const suit_outlines[RECRE_N_SUITS] = {
  [RECRE_SUIT_COEUR] = "M 0 10 C -3 5 -9.5 1 -9.5 -4.5 C -9.5 -10.5 -1.5 -11.5 0 -5 "
                       "C 1.5 -11.5 9.5 -10.5 9.5 -4.5 C 9.5 1 3 5 0 10 Z",
  [RECRE_SUIT_PIQUE] = "M 0 -10 C 3 -5.5 9 -2.5 9 2.2 C 9 7 3 8 0.9 4 C 1 7 2 8.8 3.6 10 L -3.6 10 "
                       "C -2 8.8 -1 7 -0.9 4 C -3 8 -9 7 -9 2.2 C -9 -2.5 -3 -5.5 0 -10 Z",
  [RECRE_SUIT_CARREAU] = "M 0 -10.5 C 2.4 -6.5 5 -3.2 8.2 0 C 5 3.2 2.4 6.5 0 10.5 "
                         "C -2.4 6.5 -5 3.2 -8.2 0 C -5 -3.2 -2.4 -6.5 0 -10.5 Z",
  [RECRE_SUIT_TREFLE] =
      "M 0 -10 C 4.6 -10 6 -5 2.6 -1.8 C 6 -4 9.8 -1.6 9.8 2 C 9.8 7 3 8.2 0.9 3.6 "
      "C 1 7 2 8.8 3.6 10 L -3.6 10 C -2 8.8 -1 7 -0.9 3.6 C -3 8.2 -9.8 7 -9.8 2 "
      "C -9.8 -1.6 -6 -4 -2.6 -1.8 C -6 -5 -4.6 -10 0 -10 Z",
};

/* The pips of 2 to 10, as twelfths of the way down: those in both side columns, then those in the
 * middle one. */
static const struct
{
  const char *sides;
  const char *middle;
} pip_rows[] = {
  [2] = { "", "0c" },    [3] = { "", "06c" },   [4] = { "0c", "" },
  [5] = { "0c", "6" },   [6] = { "06c", "" },   [7] = { "06c", "3" },
  [8] = { "06c", "39" }, [9] = { "048c", "6" }, [10] = { "048c", "2a" },
};

/* The centre and the size of each part of a corner. Its suit is too small to pass for a pip. */
static const struct
{
  double index_x, index_y, index_size;
  double suit_x, suit_y, suit_size;
} corners[] = {
  [RECRE_FACE_FOR_HANDS] = { 11.5, 14, 21, 11.5, 29, 9 },
  [RECRE_FACE_FOR_COLUMNS] = { 11.5, 12.5, 21, 89, 12, 10.5 },
  [RECRE_FACE_SMALL] = { 24, 24, 46, 75, 24, 33 },
};

int
recre_card_get_height (double width)
{
  return round (width * RECRE_CARD_ASPECT);
}

guint32
recre_suit_get_color (RecreSuit suit)
{
  gboolean red = suit == RECRE_SUIT_COEUR || suit == RECRE_SUIT_CARREAU;

  if (suit == RECRE_SUIT_CARREAU && recre_card_style_has_four_colors ())
    return recre_palette_get (RECRE_COLOR_CARD_BLUE);
  if (suit == RECRE_SUIT_TREFLE && recre_card_style_has_four_colors ())
    return recre_palette_get (RECRE_COLOR_CARD_GREEN);
  return recre_palette_get (red ? RECRE_COLOR_CARD_RED : RECRE_COLOR_CARD_BLACK);
}

void
recre_card_art_fill_suit (cairo_t *cr, RecreSuit suit, double x, double y, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / 20, size / 20);
  recre_paint_outline (cr, suit_outlines[suit]);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_blank (cairo_t *cr)
{
  const guint n_layers = 4;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  for (guint i = 1; i <= n_layers; i++)
    {
      double spread = (RECRE_CARD_SHADOW - 2) * i / n_layers;

      recre_paint_rounded (cr, -spread, 1.2 - spread, RECRE_CARD_WIDTH + 2 * spread,
                           RECRE_CARD_HEIGHT + 2 * spread, RECRE_CARD_RADIUS + spread);
      recre_paint_rgba (cr, 0x000000, 0.045);
      cairo_fill (cr);
    }

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  recre_paint_rounded (cr, 0, 0, RECRE_CARD_WIDTH, RECRE_CARD_HEIGHT, RECRE_CARD_RADIUS);
  recre_paint_color (cr, RECRE_COLOR_CARD);
  cairo_fill_preserve (cr);
  recre_paint_stroke (cr, 0xb9b2a2, 0.7);
}

static void
draw_index (cairo_t *cr, GtkWidget *widget, RecreCardId card, RecreFaceStyle style)
{
  const char *index = recre_value_get_index (recre_card_id_get_value (card));

  recre_paint_rgba (cr, recre_suit_get_color (recre_card_id_get_suit (card)), 1);
  recre_card_art_fill_suit (cr, recre_card_id_get_suit (card), corners[style].suit_x,
                            corners[style].suit_y, corners[style].suit_size);

  cairo_save (cr);
  cairo_translate (cr, corners[style].index_x, corners[style].index_y);
  cairo_scale (cr, strlen (index) > 1 ? 0.72 : 1, 1);
  recre_paint_text (cr, widget, index, 0, 0, corners[style].index_size);
  cairo_restore (cr);
}

/* Pips below the middle stand on their heads. */
static void
draw_pip_column (cairo_t *cr, RecreSuit suit, double x, const char *rows)
{
  for (; *rows != '\0'; rows++)
    {
      int row = g_ascii_xdigit_value (*rows);

      recre_card_art_fill_suit (cr, suit, x, 27 + row * 86 / 12.0, row > 6 ? -20 : 20);
    }
}

static void
draw_pips (cairo_t *cr, RecreValue value, RecreSuit suit)
{
  recre_paint_rgba (cr, recre_suit_get_color (suit), 1);
  if (value == RECRE_VALUE_ACE)
    {
      recre_card_art_fill_suit (cr, suit, 50, 70, 46);
      return;
    }

  draw_pip_column (cr, suit, 33, pip_rows[value].sides);
  draw_pip_column (cr, suit, 50, pip_rows[value].middle);
  draw_pip_column (cr, suit, 67, pip_rows[value].sides);
}

static void
draw_small_face (cairo_t *cr, GtkWidget *widget, RecreCardId card)
{
  draw_index (cr, widget, card, RECRE_FACE_SMALL);
  if (recre_card_id_get_value (card) < RECRE_VALUE_VALET)
    {
      recre_card_art_fill_suit (cr, recre_card_id_get_suit (card), 50, 92, 66);
      return;
    }

  cairo_save (cr);
  cairo_translate (cr, -20, 33);
  cairo_scale (cr, 1.4, 1.4);
  recre_court_art_draw_half (cr, card);
  cairo_restore (cr);
}

void
recre_card_art_draw_styled_face (cairo_t *cr, GtkWidget *widget, RecreCardId card,
                                 RecreFaceStyle style)
{
  gboolean is_court = recre_card_id_get_value (card) >= RECRE_VALUE_VALET;

  draw_blank (cr);
  if (style == RECRE_FACE_SMALL)
    {
      draw_small_face (cr, widget, card);
      return;
    }
  if (!is_court)
    draw_pips (cr, recre_card_id_get_value (card), recre_card_id_get_suit (card));

  cairo_save (cr);
  for (guint half = 0; half < 2; half++)
    {
      if (is_court)
        recre_court_art_draw_half (cr, card);
      draw_index (cr, widget, card, style);
      cairo_translate (cr, RECRE_CARD_WIDTH, RECRE_CARD_HEIGHT);
      cairo_rotate (cr, G_PI);
    }
  cairo_restore (cr);
}

void
recre_card_art_draw_face (cairo_t *cr, GtkWidget *widget, RecreCardId card)
{
  recre_card_art_draw_styled_face (cr, widget, card, RECRE_FACE_FOR_HANDS);
}

static void
draw_rosette (cairo_t *cr)
{
  const guint n_petals = 8;

  recre_paint_ellipse (cr, 0, 0, 22, 22);
  recre_paint_rgba (cr, BACK, 1);
  cairo_fill_preserve (cr);
  recre_paint_stroke (cr, BACK_GOLD, 1.5);
  for (guint i = 0; i < n_petals; i++)
    {
      recre_paint_outline (cr, "M 5 0 C 9 -5 14 -4 18 0 C 14 4 9 5 5 0 Z");
      cairo_rotate (cr, 2 * G_PI / n_petals);
    }
  recre_paint_ellipse (cr, 0, 0, 2.6, 2.6);
  recre_paint_fill (cr, BACK_GOLD);
}

/* Around the origin. Each line ends at the edge by itself, because a clip is slow. */
static void
draw_lattice (cairo_t *cr, int half_width, int half_height)
{
  const int step = 12, reach = (half_width + half_height) / step * step;

  for (int x = -reach; x <= reach; x += step)
    for (int side = -1; side <= 1; side += 2)
      {
        int top = MAX (-half_height, -half_width - x), bottom = MIN (half_height, half_width - x);

        cairo_move_to (cr, side * (x + top), top);
        cairo_line_to (cr, side * (x + bottom), bottom);
      }
  recre_paint_stroke (cr, BACK_PATTERN, 0.9);
}

void
recre_card_art_draw_back (cairo_t *cr)
{
  draw_blank (cr);
  recre_paint_rounded (cr, 6, 6, RECRE_CARD_WIDTH - 12, RECRE_CARD_HEIGHT - 12, 4);
  recre_paint_fill (cr, BACK);

  cairo_save (cr);
  cairo_translate (cr, RECRE_CARD_WIDTH / 2, RECRE_CARD_HEIGHT / 2);
  draw_lattice (cr, 40, 60);
  recre_paint_rounded (cr, -40, -60, 80, 120, 2);
  recre_paint_stroke (cr, BACK_GOLD, 1);
  draw_rosette (cr);
  cairo_restore (cr);
}

void
recre_card_art_draw_fan (cairo_t *cr, GtkWidget *widget, const char *codes)
{
  RecrePile fan = { 0 };

  g_warn_if_fail (recre_pile_parse (&fan, codes));
  for (guint i = 0; i < fan.length; i++)
    {
      cairo_save (cr);
      cairo_rotate (cr, 0.24 * (i - (fan.length - 1) / 2.0));
      cairo_translate (cr, -RECRE_CARD_WIDTH / 2, -1.5 * RECRE_CARD_HEIGHT);
      recre_card_art_draw_face (cr, widget, fan.cards[i]);
      cairo_restore (cr);
    }
}

void
recre_card_art_draw_at (cairo_t *cr, GtkWidget *widget, const char *code, double x, double y,
                        double degrees)
{
  RecreCardId card;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, degrees * G_PI / 180);
  cairo_translate (cr, -RECRE_CARD_WIDTH / 2, -RECRE_CARD_HEIGHT / 2);
  if (code != NULL && recre_card_id_from_code (code, &card))
    recre_card_art_draw_face (cr, widget, card);
  else
    recre_card_art_draw_back (cr);
  cairo_restore (cr);
}

void
recre_card_art_draw_suit_token (cairo_t *cr, RecreSuit suit, double x, double y, double radius)
{
  recre_paint_ellipse (cr, x, y, radius, radius);
  recre_paint_color (cr, RECRE_COLOR_CARD);
  cairo_fill_preserve (cr);
  recre_paint_stroke (cr, BACK_GOLD, radius / 8);
  recre_paint_rgba (cr, recre_suit_get_color (suit), 1);
  recre_card_art_fill_suit (cr, suit, x, y, 1.15 * radius);
}
