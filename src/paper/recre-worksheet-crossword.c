/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A crossword a page: its grid, and under it the clues in two columns, which may run on. */

#include "paper/recre-crossword.h"
#include "paper/recre-worksheet-pen.h"
#include "words/recre-conventions.h"

#include <glib/gi18n.h>

#define LARGEST_SQUARE 32
#define SMALLEST_SQUARE 18
#define GAP 18
#define HEADING 26
#define INDENT 22
#define LEADING 4
#define ROOM_FOR_NOTES 24

static const RecreFont clue_font = { 11 };

/* The clues of one direction. */
typedef struct
{
  const char *heading;
  double x;
  double width;
  GArray *placements;
  guint n_drawn;
} Column;

static void
draw_squares (const RecreWorksheetPen *pen, const RecrePlacement *place, double left, double square)
{
  const RecreAlphabet *alphabet = recre_conventions_get_alphabet (pen->sheet->language);

  for (int i = 0; i < place->length; i++)
    {
      RecreSquare at = recre_placement_get_square (place, i);
      double x = left + at.x * square, y = pen->y + at.y * square;
      g_autofree char *letter = recre_alphabet_dup_capital (alphabet, place->word->letters[i]);

      /* Where words cross, the second covers the first. */
      cairo_rectangle (pen->cr, x, y, square, square);
      recre_worksheet_pen_set_ink (pen, 1);
      cairo_fill_preserve (pen->cr);
      recre_worksheet_pen_stroke (pen, RECRE_INK_BLACK, 0.9);
      recre_worksheet_pen_set_ink (pen, RECRE_INK_BLACK);
      if (pen->is_key)
        recre_print_line (pen->cr, letter, (RecreFont){ 0.52 * square, .bold = TRUE },
                          x + 0.53 * square, y + 0.77 * square, square, RECRE_ALIGN_CENTER);
    }
}

static void
draw_grid (RecreWorksheetPen *pen, const RecreCrossword *grid, double room)
{
  double fitting = CLAMP (room / grid->height, SMALLEST_SQUARE, LARGEST_SQUARE);
  double square = MIN (fitting, pen->width / grid->width);
  double left = (pen->width - square * grid->width) / 2;

  for (guint i = 0; i < grid->placements->len; i++)
    draw_squares (pen, &g_array_index (grid->placements, RecrePlacement, i), left, square);
  for (guint i = 0; i < grid->placements->len; i++)
    {
      const RecrePlacement *place = &g_array_index (grid->placements, RecrePlacement, i);
      g_autofree char *number = g_strdup_printf ("%u", place->number);

      if (i == 0 || place[-1].number != place->number)
        recre_print_line (pen->cr, number, (RecreFont){ 0.29 * square },
                          left + (place->start.x + 0.07) * square,
                          pen->y + (place->start.y + 0.29) * square, square, RECRE_ALIGN_START);
    }
  pen->y += square * grid->height + GAP;
}

/* The key gives the spelling, since the grid has no accents. */
static const char *
get_text (const RecreWorksheetPen *pen, const RecrePlacement *place)
{
  return pen->is_key ? place->word->text : place->word->clue;
}

static double
measure_clue (const RecreWorksheetPen *pen, const Column *column, guint index)
{
  const char *text = get_text (pen, &g_array_index (column->placements, RecrePlacement, index));

  return recre_print_measure_paragraph (text, clue_font, column->width - INDENT) + LEADING;
}

static double
measure_column (const RecreWorksheetPen *pen, const Column *column)
{
  double height = HEADING;

  for (guint i = 0; i < column->placements->len; i++)
    height += measure_clue (pen, column, i);
  return height;
}

static gboolean
is_done (const Column *column)
{
  return column->n_drawn == column->placements->len;
}

/* Draws the clues that fit, or on a fresh page one at least, and returns where they end. */
static double
draw_column (const RecreWorksheetPen *pen, Column *column, gboolean is_fresh)
{
  double y = pen->y + HEADING;

  if (is_done (column)
      || (!is_fresh && y + measure_clue (pen, column, column->n_drawn) > pen->height))
    return pen->y;

  recre_print_line (pen->cr, column->heading, (RecreFont){ 13, .bold = TRUE }, column->x,
                    pen->y + 13, column->width, RECRE_ALIGN_START);
  recre_worksheet_pen_trace_line (pen, column->x, pen->y + 19, column->width, 0);
  recre_worksheet_pen_stroke (pen, RECRE_INK_BLACK, 0.7);
  do
    {
      const RecrePlacement *place =
          &g_array_index (column->placements, RecrePlacement, column->n_drawn++);
      g_autofree char *number = g_strdup_printf ("%u.", place->number);

      recre_print_paragraph (pen->cr, number, (RecreFont){ clue_font.size, .bold = TRUE },
                             column->x, y, INDENT);
      y += LEADING
           + recre_print_paragraph (pen->cr, get_text (pen, place), clue_font, column->x + INDENT,
                                    y, column->width - INDENT);
    }
  while (!is_done (column) && y + measure_clue (pen, column, column->n_drawn) <= pen->height);
  return y;
}

static void
draw_crossword (RecreWorksheetPen *pen, const RecreCrossword *grid)
{
  g_autoptr (GArray) words_across = g_array_new (FALSE, FALSE, sizeof (RecrePlacement));
  g_autoptr (GArray) words_down = g_array_new (FALSE, FALSE, sizeof (RecrePlacement));
  double width = (pen->width - GAP) / 2;
  Column across = { C_ ("crossword", "Across"), 0, width, words_across };
  Column down = { C_ ("crossword", "Down"), width + GAP, width, words_down };

  for (guint i = 0; i < grid->placements->len; i++)
    {
      const RecrePlacement *place = &g_array_index (grid->placements, RecrePlacement, i);

      g_array_append_vals (place->step.x != 0 ? words_across : words_down, place, 1);
    }

  double clues = MAX (measure_column (pen, &across), measure_column (pen, &down));

  recre_worksheet_pen_turn_page (
      pen, _ ("Read the clues and fill in the grid in capitals, one letter in each square."));
  draw_grid (pen, grid, pen->height - pen->y - GAP - clues - ROOM_FOR_NOTES);
  for (gboolean is_fresh = FALSE; !is_done (&across) || !is_done (&down); is_fresh = TRUE)
    {
      if (is_fresh)
        recre_worksheet_pen_turn_page (pen, NULL);

      double across_end = draw_column (pen, &across, is_fresh);
      double down_end = draw_column (pen, &down, is_fresh);

      pen->y = MAX (across_end, down_end);
    }
}

void
recre_worksheet_draw_crosswords (RecreWorksheetPen *pen)
{
  for (guint i = 0; i < pen->sheet->puzzles->len; i++)
    draw_crossword (pen, pen->sheet->puzzles->pdata[i]);
}
