/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Scrambled or missing letters: each riddle has its clue under it, and a ruled line beside it, or
 * below it if the word is long. */

#include "paper/recre-riddle.h"
#include "paper/recre-worksheet-pen.h"

#include <glib/gi18n.h>

#define SPACING (2.5 * RECRE_MM)
#define STRIP_HEIGHT (5 * SPACING)
#define STRIP_WIDTH (7 * 4 * SPACING)
#define INDENT 26
#define GAP 10
#define LARGEST_TILE 22
#define SMALLEST_TILE 16

static const RecreFont clue_font = { 9.5 };

typedef struct
{
  gboolean is_long;
  double width; /* of the tiles and the clue */
  double tile;
  guint tiles_per_line;
  double clue_top;
  double strip_top;
  double height;
} Row;

static Row
lay_out (const RecreWorksheetPen *pen, const RecreRiddle *riddle)
{
  Row row = { .width = pen->width - INDENT - GAP - STRIP_WIDTH };
  guint n_signs = riddle->signs->len;

  row.is_long = n_signs * SMALLEST_TILE > row.width;
  if (row.is_long)
    row.width = pen->width - INDENT;
  row.tile = CLAMP (row.width / n_signs, SMALLEST_TILE, LARGEST_TILE);
  row.tiles_per_line = (guint) (row.width / row.tile + 0.01);

  guint n_lines = (n_signs + row.tiles_per_line - 1) / row.tiles_per_line;

  row.clue_top = row.height = n_lines * (LARGEST_TILE + 2);
  if (*riddle->word->clue != '\0')
    row.height += recre_print_measure_paragraph (riddle->word->clue, clue_font, row.width);
  row.strip_top = row.is_long ? row.height + 4 : 0;
  row.height = MAX (row.height, row.strip_top + STRIP_HEIGHT);
  return row;
}

static void
draw_sign (const RecreWorksheetPen *pen, const RecreRiddleSign *sign, double x, double y,
           double width)
{
  g_autofree char *text = g_strndup (sign->text, sign->size);

  if (pen->sheet->kind == RECRE_WORKSHEET_SCRAMBLE ? sign->is_letter : sign->is_missing)
    {
      recre_worksheet_pen_trace_box (pen, x + 1, y, width - 2, LARGEST_TILE, 3.5);
      recre_worksheet_pen_stroke (pen, RECRE_INK_BLACK, 0.7);
    }
  if (!sign->is_missing || pen->is_key)
    recre_print_line (pen->cr, text, (RecreFont){ 15, .bold = sign->is_missing }, x + width / 2,
                      y + 16, width - 3, RECRE_ALIGN_CENTER);
}

static void
draw_strip (const RecreWorksheetPen *pen, const RecrePuzzleWord *word, const Row *row)
{
  double width = row->is_long ? 17 * 4 * SPACING : STRIP_WIDTH;
  double left = pen->width - width, top = pen->y + row->strip_top;

  recre_worksheet_pen_rule (pen, left, top, width, SPACING, 5);
  recre_print_line (pen->cr, pen->is_key ? word->text : word->article,
                    recre_worksheet_pen_get_hand (SPACING, FALSE), left + 6, top + 3 * SPACING,
                    width - 12, RECRE_ALIGN_START);
}

static void
draw_riddle (const RecreWorksheetPen *pen, const RecreRiddle *riddle, const Row *row, guint number)
{
  g_autofree char *label = g_strdup_printf ("%u.", number);

  recre_print_line (pen->cr, label, (RecreFont){ 11, .bold = TRUE }, INDENT - 7, pen->y + 16,
                    INDENT - 7, RECRE_ALIGN_END);
  for (guint i = 0; i < riddle->signs->len; i++)
    {
      guint x = i % row->tiles_per_line, y = i / row->tiles_per_line;

      draw_sign (pen, &g_array_index (riddle->signs, RecreRiddleSign, i), INDENT + x * row->tile,
                 pen->y + y * (LARGEST_TILE + 2), row->tile);
    }
  recre_print_paragraph (pen->cr, riddle->word->clue, clue_font, INDENT + 1, pen->y + row->clue_top,
                         row->width);
  draw_strip (pen, riddle->word, row);
}

void
recre_worksheet_draw_riddles (RecreWorksheetPen *pen)
{
  const char *instruction =
      pen->sheet->kind == RECRE_WORKSHEET_SCRAMBLE
          ? _ ("Put the letters back in order, and write the word on the line.")
          : _ ("Fill in the missing letters, then write the whole word on the line.");

  for (guint i = 0; i < pen->sheet->puzzles->len; i++)
    {
      const RecreRiddle *riddle = pen->sheet->puzzles->pdata[i];
      Row row = lay_out (pen, riddle);

      if (i == 0 || pen->y + row.height > pen->height)
        recre_worksheet_pen_turn_page (pen, instruction);
      draw_riddle (pen, riddle, &row, i + 1);
      pen->y += row.height + GAP;
    }
}
