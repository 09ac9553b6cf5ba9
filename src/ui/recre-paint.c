/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-paint.h"

#include <math.h>

/* The height of a capital, as a share of the font size, in the usual interface fonts. */
#define CAPITAL_HEIGHT 0.71
#define OUTLINE_SIZE 256 /* large enough for the hints of the font not to show */

void
recre_paint_rgba (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0,
                         (rgb & 0xff) / 255.0, alpha);
}

void
recre_paint_color (cairo_t *cr, RecreColor color)
{
  recre_paint_rgba (cr, recre_palette_get (color), 1);
}

void
recre_paint_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
recre_paint_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, x_radius, y_radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

static const char *
read_numbers (const char *text, double *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      char *end;

      numbers[i] = g_ascii_strtod (text, &end);
      text = end;
    }
  return text;
}

void
recre_paint_outline (cairo_t *cr, const char *outline)
{
  double n[6];

  while (*outline != '\0')
    switch (*outline++)
      {
      case 'M':
        outline = read_numbers (outline, n, 2);
        cairo_move_to (cr, n[0], n[1]);
        break;
      case 'L':
        outline = read_numbers (outline, n, 2);
        cairo_line_to (cr, n[0], n[1]);
        break;
      case 'C':
        outline = read_numbers (outline, n, 6);
        cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
        break;
      case 'Z':
        cairo_close_path (cr);
        break;
      default:
        g_warn_if_fail (outline[-1] == ' ');
      }
}

void
recre_paint_fill (cairo_t *cr, guint32 rgb)
{
  recre_paint_rgba (cr, rgb, 1);
  cairo_fill (cr);
}

void
recre_paint_stroke (cairo_t *cr, guint32 rgb, double width)
{
  recre_paint_rgba (cr, rgb, 1);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* The outline of @text at OUTLINE_SIZE, centred on the origin and standing on it. */
static cairo_path_t *
trace_text (GtkWidget *widget, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (nowhere);
  int width;

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, OUTLINE_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_size (layout, &width, NULL);
  cairo_move_to (cr, -pango_units_to_double (width) / 2, 0);
  pango_cairo_layout_line_path (cr, pango_layout_get_line_readonly (layout, 0));

  cairo_path_t *outline = cairo_copy_path (cr);

  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
  return outline;
}

/* Cairo would load the font again for each size and angle. The texts are few, and are kept. */
static const cairo_path_t *
get_outline (GtkWidget *widget, const char *text)
{
  static GHashTable *outlines;
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  g_autofree char *key = g_strjoin ("\n", text, pango_font_description_get_family (font), NULL);

  if (outlines == NULL)
    outlines = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (outlines, key))
    g_hash_table_insert (outlines, g_strdup (key), trace_text (widget, text));
  return g_hash_table_lookup (outlines, key);
}

void
recre_paint_text (cairo_t *cr, GtkWidget *widget, const char *text, double x, double y, double size)
{
  if (size <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, x, y + size * CAPITAL_HEIGHT / 2);
  cairo_scale (cr, size / OUTLINE_SIZE, size / OUTLINE_SIZE);
  cairo_append_path (cr, get_outline (widget, text));
  cairo_fill (cr);
  cairo_restore (cr);
}

/* @across and @down place the sign, from 0 at the left or the top to 1 at the other edge. */
static void
paint_sign (cairo_t *cr, RecreTone tone, guint32 ink, double width, double height, double across,
            double down)
{
  double unit = MAX (MIN (width, height) * 0.068, 2.4);

  cairo_save (cr);
  cairo_translate (cr, 2.3 * unit + across * (width - 4.6 * unit),
                   2.3 * unit + down * (height - 4.6 * unit));
  cairo_scale (cr, unit, unit);
  if (tone == RECRE_TONE_HIT || tone == RECRE_TONE_GREEN_HIT)
    recre_paint_outline (cr, "M -1 0.1 L -0.3 0.8 L 1 -0.8");
  else if (tone == RECRE_TONE_NEAR || tone == RECRE_TONE_YELLOW_NEAR)
    recre_paint_ellipse (cr, 0, 0, 0.9, 0.9);
  else
    recre_paint_outline (cr, "M -0.7 -0.7 L 0.7 0.7 M 0.7 -0.7 L -0.7 0.7");
  recre_paint_stroke (cr, ink, 0.5);
  cairo_restore (cr);
}

double
recre_paint_get_letter_size (double width, double height)
{
  return MIN (width * 0.52, height * 0.8);
}

static void
paint_tv_letter (cairo_t *cr, GtkWidget *widget, const char *text, RecreTone tone, double width,
                 double height)
{
  double side = MIN (width, height);

  recre_paint_rounded (cr, 0, 0, width, height, side * 0.08);
  recre_paint_fill (cr, recre_palette_get (RECRE_COLOR_TV_GROUND));
  if (tone == RECRE_TONE_TV_NEAR)
    {
      recre_paint_ellipse (cr, width / 2, height / 2, side * 0.47, side * 0.47);
      recre_paint_fill (cr, recre_palette_get (RECRE_COLOR_TV_NEAR));
    }
  else if (tone == RECRE_TONE_TV_HIT)
    {
      /* The rim keeps the square in sight for those who do not tell this red from this blue. */
      cairo_rectangle (cr, (width - side * 0.86) / 2, (height - side * 0.86) / 2, side * 0.86,
                       side * 0.86);
      recre_paint_color (cr, RECRE_COLOR_TV_HIT);
      cairo_fill_preserve (cr);
      recre_paint_stroke (cr, recre_palette_get (RECRE_COLOR_ON_TV), MAX (side * 0.03, 1.2));
    }
  recre_paint_color (cr, tone == RECRE_TONE_TV_NEAR ? RECRE_COLOR_ON_HIT : RECRE_COLOR_ON_TV);
  recre_paint_text (cr, widget, text, width / 2, height / 2,
                    recre_paint_get_letter_size (width, height));
}

static void
paint_face (cairo_t *cr, GtkWidget *widget, const char *text, RecreTone tone, double width,
            double height, double across, double down)
{
  static const RecreColor colors[][2] = {
    [RECRE_TONE_UNKNOWN] = { RECRE_COLOR_KEY, RECRE_COLOR_INK },
    [RECRE_TONE_MISS] = { RECRE_COLOR_MISS, RECRE_COLOR_ON_MISS },
    [RECRE_TONE_NEAR] = { RECRE_COLOR_NEAR, RECRE_COLOR_ON_NEAR },
    [RECRE_TONE_HIT] = { RECRE_COLOR_HIT, RECRE_COLOR_ON_HIT },
    [RECRE_TONE_SPENT] = { RECRE_COLOR_SPENT, RECRE_COLOR_ON_SPENT },
    [RECRE_TONE_YELLOW_NEAR] = { RECRE_COLOR_YELLOW_NEAR, RECRE_COLOR_ON_HIT },
    [RECRE_TONE_GREEN_HIT] = { RECRE_COLOR_GREEN_HIT, RECRE_COLOR_ON_NEAR },
  };
  double side = MIN (width, height);

  if (tone >= RECRE_TONE_TV_GROUND)
    {
      paint_tv_letter (cr, widget, text, tone, width, height);
      return;
    }

  recre_paint_rounded (cr, 0, 0, width, height, side * 0.17);
  recre_paint_fill (cr, recre_palette_get (colors[tone][0]));
  recre_paint_color (cr, colors[tone][1]);
  recre_paint_text (cr, widget, text, width / 2, height / 2,
                    recre_paint_get_letter_size (width, height));
  if (tone != RECRE_TONE_UNKNOWN)
    paint_sign (cr, tone, recre_palette_get (colors[tone][1]), width, height, across, down);
}

void
recre_paint_letter (cairo_t *cr, GtkWidget *widget, const char *text, RecreTone tone, double width,
                    double height)
{
  paint_face (cr, widget, text, tone, width, height, 1, 0);
}

static void
paint_parts (cairo_t *cr, GtkWidget *widget, const RecreTone *tones, guint n_tones, guint n_columns,
             double width, double height)
{
  guint n_rows = n_tones / n_columns;

  for (guint i = 0; i < n_tones; i++)
    {
      guint column = i % n_columns, row = i / n_columns;
      int left = width * column / n_columns, right = width * (column + 1) / n_columns;
      int top = height * row / n_rows, bottom = height * (row + 1) / n_rows;

      cairo_save (cr);
      cairo_rectangle (cr, left, top, right - left, bottom - top);
      cairo_clip (cr);
      paint_face (cr, widget, "", tones[i], width, height, column / (n_columns - 1.0), row);
      cairo_restore (cr);
    }
}

/* No one ink reads on every tone, so the letter stands on a disc. */
void
recre_paint_split_letter (cairo_t *cr, GtkWidget *widget, const char *text, const RecreTone *tones,
                          guint n_tones, guint n_columns, double width, double height)
{
  double size = recre_paint_get_letter_size (width, height) * 0.85;
  double y = height * (n_tones > n_columns ? 0.5 : 0.6);
  guint n_alike = 1;

  while (n_alike < n_tones && tones[n_alike] == tones[0])
    n_alike++;
  if (n_alike == n_tones)
    {
      recre_paint_letter (cr, widget, text, tones[0], width, height);
      return;
    }

  paint_parts (cr, widget, tones, n_tones, n_columns, width, height);
  recre_paint_ellipse (cr, width / 2, y, size * 0.68, size * 0.68);
  recre_paint_fill (cr, recre_palette_get (RECRE_COLOR_PAPER));
  recre_paint_color (cr, RECRE_COLOR_INK);
  recre_paint_text (cr, widget, text, width / 2, y, size);
}

void
recre_paint_fit (cairo_t *cr, double width, double height, double picture_width,
                 double picture_height)
{
  double scale = MAX (MIN (width / picture_width, height / picture_height), 0.001);

  cairo_translate (cr, (width - picture_width * scale) / 2, (height - picture_height * scale) / 2);
  cairo_scale (cr, scale, scale);
}

cairo_t *
recre_paint_begin (GtkWidget *widget, GtkSnapshot *snapshot)
{
  return gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}
