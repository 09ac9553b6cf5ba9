/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paper/recre-worksheet-pen.h"

#include <glib/gi18n.h>

#define NAME_BASELINE 14
#define BANNER_TOP 28
#define BANNER_HEIGHT 42
#define PADDING 14
#define X_HEIGHT 0.49

RecreWorksheetPen
recre_worksheet_pen_start (const RecreWorksheet *sheet, RecrePrintout *printout)
{
  return (RecreWorksheetPen){
    .sheet = sheet,
    .printout = printout,
    .width = recre_printout_get_width (printout),
    .height = recre_printout_get_height (printout),
  };
}

void
recre_worksheet_pen_set_ink (const RecreWorksheetPen *self, double ink)
{
  cairo_set_source_rgb (self->cr, ink, ink, ink);
}

void
recre_worksheet_pen_stroke (const RecreWorksheetPen *self, double ink, double thickness)
{
  cairo_save (self->cr);
  recre_worksheet_pen_set_ink (self, ink);
  cairo_set_line_width (self->cr, thickness);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);
}

void
recre_worksheet_pen_trace_line (const RecreWorksheetPen *self, double x, double y, double dx,
                                double dy)
{
  cairo_move_to (self->cr, x, y);
  cairo_rel_line_to (self->cr, dx, dy);
}

void
recre_worksheet_pen_trace_box (const RecreWorksheetPen *self, double x, double y, double width,
                               double height, double radius)
{
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (self->cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (self->cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (self->cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (self->cr);
}

void
recre_worksheet_pen_rule (const RecreWorksheetPen *self, double x, double y, double width,
                          double spacing, int n_spaces)
{
  for (int i = 0; i <= n_spaces; i++)
    if (i % 4 != 3)
      recre_worksheet_pen_trace_line (self, x, y + i * spacing, width, 0);
  for (int i = 0; i * 4 * spacing < width + 0.1; i++)
    recre_worksheet_pen_trace_line (self, x + i * 4 * spacing, y, 0, n_spaces * spacing);
  recre_worksheet_pen_stroke (self, RECRE_INK_RULING, 0.35);

  for (int i = 3; i <= n_spaces; i += 4)
    recre_worksheet_pen_trace_line (self, x, y + i * spacing, width, 0);
  recre_worksheet_pen_stroke (self, RECRE_INK_GREY, 0.7);
}

RecreFont
recre_worksheet_pen_get_hand (double spacing, gboolean bold)
{
  return (RecreFont){ spacing / X_HEIGHT, bold };
}

static void
draw_blank (const RecreWorksheetPen *self, const char *label, double x, double end)
{
  x += 6
       + recre_print_line (self->cr, label, (RecreFont){ 12 }, x, NAME_BASELINE, end - x,
                           RECRE_ALIGN_START);
  cairo_save (self->cr);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (self->cr, (const double[]){ 0.01, 3 }, 2, 0);
  recre_worksheet_pen_trace_line (self, x, NAME_BASELINE, end - x, 0);
  recre_worksheet_pen_stroke (self, RECRE_INK_GREY, 0.9);
  cairo_restore (self->cr);
}

static void
draw_key_label (const RecreWorksheetPen *self)
{
  const RecreFont font = { 12, .bold = TRUE };
  const char *label = _ ("Answer Key");

  recre_worksheet_pen_trace_box (self, 0, 0, recre_print_measure (label, font) + 2 * PADDING, 20,
                                 10);
  cairo_fill (self->cr);
  recre_worksheet_pen_set_ink (self, 1);
  recre_print_line (self->cr, label, font, PADDING, NAME_BASELINE, self->width, RECRE_ALIGN_START);
  recre_worksheet_pen_set_ink (self, RECRE_INK_BLACK);
}

static void
draw_banner (const RecreWorksheetPen *self)
{
  double baseline = BANNER_TOP + 28;
  double used = recre_print_line (self->cr, recre_worksheet_kind_get_name (self->sheet->kind),
                                  (RecreFont){ 21, .bold = TRUE }, PADDING, baseline,
                                  0.6 * self->width, RECRE_ALIGN_START);

  recre_print_line (self->cr, self->sheet->title, (RecreFont){ 14 }, self->width - PADDING,
                    baseline, self->width - used - 4 * PADDING, RECRE_ALIGN_END);
  recre_worksheet_pen_trace_box (self, 0, BANNER_TOP, self->width, BANNER_HEIGHT, 10);
  recre_worksheet_pen_stroke (self, RECRE_INK_BLACK, 1.4);
}

void
recre_worksheet_pen_turn_page (RecreWorksheetPen *self, const char *instruction)
{
  self->cr = recre_printout_add_page (self->printout);
  if (self->is_key)
    draw_key_label (self);
  else
    {
      /* Translators: before the dotted line on which a young pupil writes their name. */
      draw_blank (self, C_ ("worksheet", "Name:"), 0, 0.56 * self->width);
      draw_blank (self, C_ ("worksheet", "Date:"), 0.6 * self->width, self->width);
    }
  draw_banner (self);

  self->y = BANNER_TOP + BANNER_HEIGHT + 10;
  if (instruction != NULL)
    self->y +=
        recre_print_paragraph (self->cr, instruction, (RecreFont){ 12 }, 0, self->y, self->width)
        + 12;
}

void
recre_worksheet_pen_add_note (RecreWorksheetPen *self, const char *text)
{
  const RecreFont font = { 10 };

  self->y += 6;
  if (self->y + recre_print_measure_paragraph (text, font, self->width) > self->height)
    recre_worksheet_pen_turn_page (self, NULL);
  self->y += recre_print_paragraph (self->cr, text, font, 0, self->y, self->width);
}
