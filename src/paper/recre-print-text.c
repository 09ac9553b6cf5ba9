/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paper/recre-print-text.h"

#define FAMILIES "Cantarell,Adwaita Sans,DejaVu Sans,Sans"
#define SMALLEST_SIZE 5.0

/* Without hinting, text has the same measures on a screen, in a PDF and on any printer. */
static gpointer
create_context (gpointer data)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

static PangoLayout *
new_layout (const char *text, RecreFont font)
{
  static GOnce context = G_ONCE_INIT;
  PangoLayout *layout = pango_layout_new (g_once (&context, create_context, NULL));
  PangoFontDescription *description = pango_font_description_new ();
  PangoAttrList *attributes = pango_attr_list_new ();

  pango_font_description_set_family_static (description, FAMILIES);
  pango_font_description_set_weight (description,
                                     font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (description, font.size * PANGO_SCALE);
  pango_layout_set_font_description (layout, description);
  pango_font_description_free (description);

  /* A child who copies "fille" must see an f and an i. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0"));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static PangoLayout *
new_paragraph (const char *text, RecreFont font, double width)
{
  PangoLayout *layout = new_layout (text, font);

  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  return layout;
}

static double
get_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

static double
get_height (PangoLayout *layout)
{
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

static void
show (cairo_t *cr, PangoLayout *layout, double x, double top)
{
  cairo_move_to (cr, x, top);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

double
recre_print_measure (const char *text, RecreFont font)
{
  g_autoptr (PangoLayout) layout = new_layout (text, font);

  return get_width (layout);
}

double
recre_print_line (cairo_t *cr, const char *text, RecreFont font, double x, double baseline,
                  double max_width, RecreAlign align)
{
  static const double shares[] = {
    [RECRE_ALIGN_START] = 0,
    [RECRE_ALIGN_CENTER] = 0.5,
    [RECRE_ALIGN_END] = 1,
  };
  g_autoptr (PangoLayout) layout = new_layout (text, font);

  if (get_width (layout) > max_width)
    {
      double fitting = font.size * max_width / get_width (layout);

      font.size = MAX (fitting, MIN (font.size, SMALLEST_SIZE));
      g_object_unref (layout);
      layout = new_layout (text, font);
      if (fitting < SMALLEST_SIZE)
        {
          pango_layout_set_width (layout, pango_units_from_double (MAX (max_width, 0)));
          pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
        }
    }

  show (cr, layout, x - shares[align] * get_width (layout),
        baseline - pango_units_to_double (pango_layout_get_baseline (layout)));
  return get_width (layout);
}

double
recre_print_measure_paragraph (const char *text, RecreFont font, double width)
{
  g_autoptr (PangoLayout) layout = new_paragraph (text, font, width);

  return get_height (layout);
}

double
recre_print_paragraph (cairo_t *cr, const char *text, RecreFont font, double x, double top,
                       double width)
{
  g_autoptr (PangoLayout) layout = new_paragraph (text, font, width);

  show (cr, layout, x, top);
  return get_height (layout);
}
