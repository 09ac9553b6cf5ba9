/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

/* Text on paper. Lengths are in points, text is never markup, and its colour is Cairo's source. */

typedef struct
{
  double size;
  gboolean bold;
} RecreFont;

typedef enum
{
  RECRE_ALIGN_START,
  RECRE_ALIGN_CENTER,
  RECRE_ALIGN_END,
} RecreAlign;

/* The width of @text on one line. */
double recre_print_measure (const char *text, RecreFont font);

/* Draws @text on one line that starts, is centred or ends at @x, and returns its width. To stay
 * within @max_width it shrinks, and is cut short only when it would become too small to read. */
double recre_print_line (cairo_t *cr, const char *text, RecreFont font, double x, double baseline,
                         double max_width, RecreAlign align);

/* Both return the height of @text wrapped to @width. */
double recre_print_measure_paragraph (const char *text, RecreFont font, double width);
double recre_print_paragraph (cairo_t *cr, const char *text, RecreFont font, double x, double top,
                              double width);
