/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A word search a page: its grid, and under it the words to tick. */

#include "paper/recre-word-search.h"
#include "paper/recre-worksheet-pen.h"
#include "words/recre-conventions.h"

#include <glib/gi18n.h>
#include <math.h>

#define LARGEST_SQUARE 38
#define FRAME 8
#define GAP 20
#define WORD_ROW 23
#define TICK_BOX 10
#define ROOM_FOR_NOTES 24

static const RecreFont word_font = { 13, .bold = TRUE };

/* In squares, from the top left of the grid. */
static void
trace_loop (const RecreWorksheetPen *pen, const RecrePlacement *place)
{
  const double radius = 0.34;
  RecreSquare end = recre_placement_get_square (place, place->length - 1);
  double angle = atan2 (place->step.y, place->step.x);

  cairo_new_sub_path (pen->cr);
  cairo_arc (pen->cr, end.x + 0.5, end.y + 0.5, radius, angle - G_PI_2, angle + G_PI_2);
  cairo_arc (pen->cr, place->start.x + 0.5, place->start.y + 0.5, radius, angle + G_PI_2,
             angle + 3 * G_PI_2);
  cairo_close_path (pen->cr);
}

static void
draw_loops (const RecreWorksheetPen *pen, const RecreWordSearch *grid, double left, double square)
{
  cairo_save (pen->cr);
  cairo_translate (pen->cr, left, pen->y);
  cairo_scale (pen->cr, square, square);
  for (guint i = 0; i < grid->placements->len; i++)
    trace_loop (pen, &g_array_index (grid->placements, RecrePlacement, i));
  recre_worksheet_pen_set_ink (pen, RECRE_INK_WASH);
  cairo_fill_preserve (pen->cr);
  cairo_restore (pen->cr);
  recre_worksheet_pen_stroke (pen, RECRE_INK_BLACK, 0.8);
}

static void
draw_grid (RecreWorksheetPen *pen, const RecreWordSearch *grid, double room)
{
  const RecreAlphabet *alphabet = recre_conventions_get_alphabet (pen->sheet->language);
  double square = MIN ((MIN (pen->width, room) - 2 * FRAME) / grid->side, LARGEST_SQUARE);
  double side = square * grid->side, left = (pen->width - side) / 2;

  recre_worksheet_pen_trace_box (pen, left - FRAME, pen->y, side + 2 * FRAME, side + 2 * FRAME, 10);
  recre_worksheet_pen_stroke (pen, RECRE_INK_BLACK, 1);
  pen->y += FRAME;
  if (pen->is_key)
    draw_loops (pen, grid, left, square);

  for (int y = 0; y < grid->side; y++)
    for (int x = 0; x < grid->side; x++)
      {
        g_autofree char *letter = recre_alphabet_dup_capital (alphabet, grid->letters[y][x]);

        recre_print_line (pen->cr, letter, (RecreFont){ 0.53 * square }, left + (x + 0.5) * square,
                          pen->y + (y + 0.68) * square, square, RECRE_ALIGN_CENTER);
      }
  pen->y += side + FRAME;
}

static guint
count_columns (const RecreWorksheetPen *pen, const GArray *placements)
{
  double widest = 0;

  for (guint i = 0; i < placements->len; i++)
    {
      const char *text = g_array_index (placements, RecrePlacement, i).word->text;

      widest = MAX (widest, recre_print_measure (text, word_font));
    }
  return CLAMP ((guint) (pen->width / (widest + 3 * TICK_BOX)), 2, 4);
}

/* The article, which is not in the grid, is lighter. */
static void
draw_word (const RecreWorksheetPen *pen, const RecrePuzzleWord *word, double x, double baseline,
           double width)
{
  double end = x + width - TICK_BOX;

  recre_worksheet_pen_trace_box (pen, x, baseline - TICK_BOX + 0.5, TICK_BOX, TICK_BOX, 2);
  recre_worksheet_pen_stroke (pen, RECRE_INK_GREY, 0.8);
  x += TICK_BOX + 6;
  x += recre_print_line (pen->cr, word->article, (RecreFont){ word_font.size }, x, baseline,
                         end - x, RECRE_ALIGN_START);
  recre_print_line (pen->cr, word->bare, word_font, x, baseline, end - x, RECRE_ALIGN_START);
}

static void
draw_search (RecreWorksheetPen *pen, const RecreWordSearch *grid)
{
  guint n_columns = count_columns (pen, grid->placements);
  guint n_rows = (grid->placements->len + n_columns - 1) / n_columns;
  double column = (pen->width - FRAME) / n_columns;
  g_autofree char *instruction = g_strjoin (
      " ", _ ("Circle the words in the grid. They run across, down or diagonally."),
      grid->has_nested_word ? _ ("A word may hide inside another, even backwards!") : NULL, NULL);

  recre_worksheet_pen_turn_page (pen, instruction);
  draw_grid (pen, grid, pen->height - pen->y - GAP - n_rows * WORD_ROW - ROOM_FOR_NOTES);
  pen->y += GAP;
  for (guint i = 0; i < grid->placements->len; i++)
    {
      guint x = i % n_columns, y = i / n_columns;

      draw_word (pen, g_array_index (grid->placements, RecrePlacement, i).word, FRAME + x * column,
                 pen->y + y * WORD_ROW + word_font.size, column);
    }
  pen->y += n_rows * WORD_ROW;
}

void
recre_worksheet_draw_searches (RecreWorksheetPen *pen)
{
  for (guint i = 0; i < pen->sheet->puzzles->len; i++)
    draw_search (pen, pen->sheet->puzzles->pdata[i]);
}
