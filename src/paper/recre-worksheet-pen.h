/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paper/recre-print-text.h"
#include "paper/recre-worksheet.h"

/* Where a worksheet is being drawn, and what all kinds draw alike. The answer key is the pupil's
 * sheet drawn again, with the answers. */
typedef struct
{
  const RecreWorksheet *sheet;
  RecrePrintout *printout;
  gboolean is_key;

  cairo_t *cr;
  double width;
  double height;
  double y; /* the top of what is still free on the page */
} RecreWorksheetPen;

#define RECRE_INK_BLACK 0.0
#define RECRE_INK_GREY 0.38
#define RECRE_INK_RULING 0.7
#define RECRE_INK_WASH 0.87

RecreWorksheetPen recre_worksheet_pen_start (const RecreWorksheet *sheet, RecrePrintout *printout);

/* Starts a page with its heading. @instruction may be NULL. */
void recre_worksheet_pen_turn_page (RecreWorksheetPen *self, const char *instruction);

void recre_worksheet_pen_add_note (RecreWorksheetPen *self, const char *text);

/* @ink goes from 0 for black to 1 for white. */
void recre_worksheet_pen_set_ink (const RecreWorksheetPen *self, double ink);
void recre_worksheet_pen_stroke (const RecreWorksheetPen *self, double ink, double thickness);
void recre_worksheet_pen_trace_line (const RecreWorksheetPen *self, double x, double y, double dx,
                                     double dy);
void recre_worksheet_pen_trace_box (const RecreWorksheetPen *self, double x, double y, double width,
                                    double height, double radius);

/* Seyès ruling, as in French exercise books: a line to write on after every three fine ones. It
 * has @n_spaces of @spacing, and the first line to write on comes after three of them. */
void recre_worksheet_pen_rule (const RecreWorksheetPen *self, double x, double y, double width,
                               double spacing, int n_spaces);

/* The font whose small letters are as high as one space of the ruling. */
RecreFont recre_worksheet_pen_get_hand (double spacing, gboolean bold);

void recre_worksheet_draw_copy (RecreWorksheetPen *pen);
void recre_worksheet_draw_searches (RecreWorksheetPen *pen);
void recre_worksheet_draw_crosswords (RecreWorksheetPen *pen);
void recre_worksheet_draw_riddles (RecreWorksheetPen *pen);
