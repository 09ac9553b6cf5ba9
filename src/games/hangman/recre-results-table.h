/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-results.h"

#include <cairo.h>

/* Draws pupils by words, the same on the screen and on paper. Text takes Cairo's source, and each
 * verdict has a shape of its own, so that colour is never needed. */
typedef struct
{
  const RecreResults *results;
  guint first; /* the words that have a column */
  guint n_columns;
  double row_height; /* everything else is in proportion */
  double column_width;
  double name_width;
  gboolean in_colour;
} RecreResultsTable;

/* As many columns from @first as fit in @width, and at least one. */
RecreResultsTable recre_results_table_fit (const RecreResults *results, guint first,
                                           double row_height, double width);

double recre_results_table_get_width (const RecreResultsTable *self);
double recre_results_table_get_heading_height (const RecreResultsTable *self);

/* Both draw down from @top. */
void recre_results_table_draw_heading (const RecreResultsTable *self, cairo_t *cr, double top);
void recre_results_table_draw_row (const RecreResultsTable *self, cairo_t *cr, guint row,
                                   double top);

/* Centred on (@x, @y), in a square of @size. */
void recre_verdict_draw (RecreVerdict verdict, cairo_t *cr, double x, double y, double size,
                         gboolean in_colour);
