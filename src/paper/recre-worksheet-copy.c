/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A page of an exercise book in three columns: the word, its copy, and the word from memory. */

#include "paper/recre-worksheet-pen.h"

#include <glib/gi18n.h>

/* The enlarged ruling on which children of six to eight write. */
#define SPACING (3 * RECRE_MM)
#define ROW (4 * SPACING)
#define COLUMN (5 * ROW)
#define N_COLUMNS 3
#define INSET 7
#define HEADINGS 22

/* How much wider a child writes than the model. */
#define HAND_WIDTH 1.2

static double
get_left (const RecreWorksheetPen *pen)
{
  return (pen->width - N_COLUMNS * COLUMN) / 2;
}

/* Returns the number of rows. The pen is left at the top of the first. */
static guint
start_page (RecreWorksheetPen *pen)
{
  const char *const headings[N_COLUMNS] = { _ ("1. I read"), _ ("2. I copy"),
                                            _ ("3. I cover and write") };
  double left = get_left (pen);

  recre_worksheet_pen_turn_page (
      pen, _ ("Read each word and copy it. Fold the sheet along the dashes, and write it from "
              "memory."));
  for (int i = 0; i < N_COLUMNS; i++)
    recre_print_line (pen->cr, headings[i], (RecreFont){ 12, .bold = TRUE },
                      left + (i + 0.5) * COLUMN, pen->y + 13, COLUMN - 2 * INSET,
                      RECRE_ALIGN_CENTER);
  pen->y += HEADINGS;

  int n_rows = (int) ((pen->height - pen->y - SPACING) / ROW);
  double height = n_rows * ROW + SPACING;

  recre_worksheet_pen_rule (pen, left, pen->y, N_COLUMNS * COLUMN, SPACING, 4 * n_rows + 1);
  recre_worksheet_pen_trace_line (pen, left + COLUMN, pen->y - HEADINGS, 0, height + HEADINGS);
  recre_worksheet_pen_stroke (pen, RECRE_INK_BLACK, 1);

  /* Folded back here, the sheet shows its last column alone. */
  cairo_set_dash (pen->cr, (const double[]){ 6, 4 }, 2, 0);
  recre_worksheet_pen_trace_line (pen, left + 2 * COLUMN, pen->y - HEADINGS, 0, height + HEADINGS);
  recre_worksheet_pen_stroke (pen, RECRE_INK_BLACK, 1);
  cairo_set_dash (pen->cr, NULL, 0, 0);
  return n_rows;
}

static double
measure_hand (const char *text)
{
  return HAND_WIDTH * recre_print_measure (text, recre_worksheet_pen_get_hand (SPACING, FALSE));
}

/* The lines that a child needs for @text. After a word too long for one comes an empty line. */
static GPtrArray *
break_lines (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (GStrv word = words; *word != NULL;)
    {
      char *line = g_strdup (*word++);

      for (; *word != NULL; word++)
        {
          g_autofree char *longer = g_strjoin (" ", line, *word, NULL);

          if (measure_hand (longer) > COLUMN)
            break;
          g_free (line);
          line = g_steal_pointer (&longer);
        }
      g_ptr_array_add (lines, line);
      if (measure_hand (line) > COLUMN)
        g_ptr_array_add (lines, g_strdup (""));
    }
  return lines;
}

static void
draw_row (const RecreWorksheetPen *pen, const char *text, guint row)
{
  for (int i = 0; i < (pen->is_key ? N_COLUMNS : 1); i++)
    recre_print_line (pen->cr, text, recre_worksheet_pen_get_hand (SPACING, FALSE),
                      get_left (pen) + i * COLUMN + INSET, pen->y + row * ROW + 3 * SPACING,
                      COLUMN - 2 * INSET, RECRE_ALIGN_START);
}

void
recre_worksheet_draw_copy (RecreWorksheetPen *pen)
{
  const GPtrArray *words = pen->sheet->puzzles;
  guint n_rows = start_page (pen), row = 0;
  gboolean skips_lines = 2 * words->len <= n_rows;

  for (guint i = 0; i < words->len; i++)
    {
      g_autoptr (GPtrArray) lines = break_lines (((const RecrePuzzleWord *) words->pdata[i])->text);

      for (guint line = 0; line < lines->len; line++)
        {
          guint needed = line == 0 ? MIN (lines->len, n_rows) : 1;

          if (row + needed > n_rows)
            {
              n_rows = start_page (pen);
              row = 0;
            }
          draw_row (pen, lines->pdata[line], row++);
        }
      row += skips_lines;
    }
  pen->y = pen->height;
}
