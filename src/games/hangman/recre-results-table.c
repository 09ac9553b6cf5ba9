/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-results-table.h"

#include "paper/recre-print-text.h"

#include <math.h>

/* In heights of a row. */
#define TEXT_SIZE 0.52
#define BASELINE 0.69
#define PADDING 0.35
#define NARROWEST_COLUMN 1.1
#define WIDEST_COLUMN 1.7
#define WIDEST_NAME 6.0
#define LONGEST_WORD 5.0
#define SCORE_WIDTH 2.6

#define SLANT (G_PI / 3)

static RecreFont
get_font (const RecreResultsTable *self, gboolean bold)
{
  return (RecreFont){ TEXT_SIZE * self->row_height, bold };
}

static const char *
get_word (const RecreResultsTable *self, guint column)
{
  return ((const RecreWordResult *) self->results->words->pdata[self->first + column])->word;
}

static double
get_column_middle (const RecreResultsTable *self, guint column)
{
  return self->name_width + (column + 0.5) * self->column_width;
}

RecreResultsTable
recre_results_table_fit (const RecreResults *results, guint first, double row_height, double width)
{
  RecreResultsTable self = { results, first, .row_height = row_height };

  for (guint i = 0; i < results->pupils->len; i++)
    self.name_width =
        fmax (self.name_width,
              recre_print_measure (((const RecrePupilResult *) results->pupils->pdata[i])->name,
                                   get_font (&self, TRUE)));
  self.name_width = fmin (self.name_width + 3 * PADDING * row_height, WIDEST_NAME * row_height);

  double room = width - self.name_width - SCORE_WIDTH * row_height;
  guint n_fitting = fmax (1, room / (NARROWEST_COLUMN * row_height));

  self.n_columns = MIN (n_fitting, results->words->len - first);
  self.column_width = fmin (room / MAX (self.n_columns, 1), WIDEST_COLUMN * row_height);
  return self;
}

double
recre_results_table_get_width (const RecreResultsTable *self)
{
  return self->name_width + self->n_columns * self->column_width + SCORE_WIDTH * self->row_height;
}

double
recre_results_table_get_heading_height (const RecreResultsTable *self)
{
  double longest = 0;

  for (guint i = 0; i < self->n_columns; i++)
    longest = fmax (longest, recre_print_measure (get_word (self, i), get_font (self, TRUE)));
  return fmin (longest, LONGEST_WORD * self->row_height) * sin (SLANT) + 0.7 * self->row_height;
}

void
recre_results_table_draw_heading (const RecreResultsTable *self, cairo_t *cr, double top)
{
  double baseline =
      top + recre_results_table_get_heading_height (self) - PADDING * self->row_height;

  for (guint i = 0; i < self->n_columns; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, get_column_middle (self, i) + 0.1 * self->row_height, baseline);
      cairo_rotate (cr, -SLANT);
      recre_print_line (cr, get_word (self, i), get_font (self, TRUE), 0, 0,
                        LONGEST_WORD * self->row_height, RECRE_ALIGN_START);
      cairo_restore (cr);
    }
}

static void
draw_stripe (const RecreResultsTable *self, cairo_t *cr, double top)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, top, recre_results_table_get_width (self), self->row_height);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.13);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
recre_results_table_draw_row (const RecreResultsTable *self, cairo_t *cr, guint row, double top)
{
  const RecrePupilResult *pupil = self->results->pupils->pdata[row];
  g_autofree char *score = g_strdup_printf ("%u / %u", pupil->n_found, pupil->n_played);
  double padding = PADDING * self->row_height, baseline = top + BASELINE * self->row_height;

  if (row % 2 == 0)
    draw_stripe (self, cr, top);
  recre_print_line (cr, pupil->name, get_font (self, TRUE), padding, baseline,
                    self->name_width - 2 * padding, RECRE_ALIGN_START);
  for (guint i = 0; i < self->n_columns; i++)
    recre_verdict_draw (pupil->verdicts[self->first + i], cr, get_column_middle (self, i),
                        top + self->row_height / 2, self->row_height, self->in_colour);
  recre_print_line (cr, score, get_font (self, FALSE),
                    recre_results_table_get_width (self) - padding, baseline,
                    SCORE_WIDTH * self->row_height - padding, RECRE_ALIGN_END);
}

static void
draw_tick (cairo_t *cr, double size)
{
  cairo_move_to (cr, -size, 0.1 * size);
  cairo_line_to (cr, -0.3 * size, 0.8 * size);
  cairo_line_to (cr, size, -0.8 * size);
  cairo_stroke (cr);
}

static void
draw_cross (cairo_t *cr, double size)
{
  cairo_move_to (cr, -size, -size);
  cairo_line_to (cr, size, size);
  cairo_move_to (cr, size, -size);
  cairo_line_to (cr, -size, size);
  cairo_stroke (cr);
}

void
recre_verdict_draw (RecreVerdict verdict, cairo_t *cr, double x, double y, double size,
                    gboolean in_colour)
{
  /* Each can be told on a light and on a dark ground. */
  static const double colours[][3] = {
    [RECRE_VERDICT_NOT_PLAYED] = { 0.55, 0.55, 0.55 },
    [RECRE_VERDICT_FOUND] = { 0.15, 0.6, 0.36 },
    [RECRE_VERDICT_FOUND_SINCE] = { 0.8, 0.49, 0 },
    [RECRE_VERDICT_MISSED] = { 0.86, 0.2, 0.2 },
  };

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size, size);
  cairo_new_path (cr);
  cairo_set_line_width (cr, 0.085);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (in_colour)
    cairo_set_source_rgb (cr, colours[verdict][0], colours[verdict][1], colours[verdict][2]);

  if (verdict == RECRE_VERDICT_FOUND)
    draw_tick (cr, 0.2);
  else if (verdict == RECRE_VERDICT_FOUND_SINCE)
    {
      cairo_arc (cr, 0, 0, 0.32, 0, 2 * G_PI);
      cairo_stroke (cr);
      draw_tick (cr, 0.14);
    }
  else
    {
      cairo_arc (cr, 0, 0, verdict == RECRE_VERDICT_MISSED ? 0.36 : 0.05, 0, 2 * G_PI);
      cairo_fill (cr);
      cairo_set_source_rgb (cr, 1, 1, 1);
      if (verdict == RECRE_VERDICT_MISSED)
        draw_cross (cr, 0.13);
    }
  cairo_restore (cr);
}
