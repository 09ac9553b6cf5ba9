/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-results-report.h"

#include "games/hangman/recre-results-table.h"
#include "paper/recre-print-text.h"

#include <glib/gi18n.h>

#define ROW 18.0
#define BASELINE 12.5
#define HEADING 42.0
#define NAME_WIDTH 130.0
#define BAR_WIDTH 220.0

/* A longer list of words is cut, since the table has them all. */
#define LONGEST_PARAGRAPH 1000

static const RecreFont plain = { 10 };
static const RecreFont bold = { 10, TRUE };

typedef struct
{
  const RecreResults *results;
  RecrePrintout *printout;
  cairo_t *cr;
  double width;
  double y;
} Report;

/* Turns the page if it must, and tells whether it did. */
static gboolean
make_room (Report *self, double height)
{
  if (self->y == 0 || self->y + height <= recre_printout_get_height (self->printout))
    return FALSE;

  self->cr = recre_printout_add_page (self->printout);
  self->y = 0;
  return TRUE;
}

static void
draw_rule (const Report *self, double thickness)
{
  cairo_rectangle (self->cr, 0, self->y - thickness / 2, self->width, thickness);
  cairo_fill (self->cr);
}

static void
draw_title (Report *self, const char *date)
{
  double date_width =
      recre_print_line (self->cr, date, plain, self->width, 20, self->width / 3, RECRE_ALIGN_END);

  recre_print_line (self->cr, self->results->list_name, (RecreFont){ 22, TRUE }, 0, 20,
                    self->width - date_width - ROW, RECRE_ALIGN_START);
  self->y = 24;
}

/* @kept is the height of what must stay on its page. */
static void
draw_heading (Report *self, const char *text, double kept)
{
  make_room (self, HEADING + kept);
  self->y += self->y > 0 ? HEADING : HEADING / 2;
  recre_print_line (self->cr, text, (RecreFont){ 13, TRUE }, 0, self->y - 7, self->width,
                    RECRE_ALIGN_START);
  draw_rule (self, 1);
}

/* @name may be NULL. */
static void
draw_paragraph (Report *self, const char *name, const char *text)
{
  g_autofree char *start =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), LONGEST_PARAGRAPH));
  g_autofree char *shown = g_strconcat (start, g_str_equal (start, text) ? NULL : "…", NULL);
  double x = name != NULL ? NAME_WIDTH : 0;
  double padding = (ROW - recre_print_measure_paragraph ("x", plain, ROW)) / 2;
  double height = recre_print_measure_paragraph (shown, plain, self->width - x) + 2 * padding;

  make_room (self, height);
  if (name != NULL)
    recre_print_line (self->cr, name, bold, 0, self->y + BASELINE, NAME_WIDTH - 8,
                      RECRE_ALIGN_START);
  recre_print_paragraph (self->cr, shown, plain, x, self->y + padding, self->width - x);
  self->y += height;
}

static void
draw_revisions (Report *self)
{
  g_autofree char *absent = recre_results_describe_absent (self->results);
  gboolean has_any = FALSE;

  draw_heading (self, _ ("Who Needs to Revise What"), ROW);
  for (guint i = 0; i < self->results->pupils->len; i++)
    {
      const RecrePupilResult *pupil = self->results->pupils->pdata[i];

      if (*pupil->to_revise == '\0')
        continue;

      draw_paragraph (self, pupil->name, pupil->to_revise);
      draw_rule (self, 0.2);
      has_any = TRUE;
    }
  if (!has_any)
    draw_paragraph (self, NULL, _ ("Nobody has a word to revise."));
  if (absent != NULL)
    draw_paragraph (self, NULL, absent);
}

static void
draw_most_missed (Report *self)
{
  guint n_words = MIN (self->results->most_missed->len, RECRE_RESULTS_N_WORST);

  if (n_words == 0)
    return;

  draw_heading (self, _ ("Words Most Missed"), n_words * ROW + 3);
  self->y += 3;
  for (guint i = 0; i < n_words; i++, self->y += ROW)
    {
      const RecreWordResult *word = self->results->most_missed->pdata[i];
      g_autofree char *count = recre_word_result_describe (word);

      recre_print_line (self->cr, word->word, bold, 0, self->y + BASELINE, NAME_WIDTH - 8,
                        RECRE_ALIGN_START);
      cairo_rectangle (self->cr, NAME_WIDTH, self->y + 5, BAR_WIDTH, 8);
      cairo_set_line_width (self->cr, 0.4);
      cairo_stroke (self->cr);
      cairo_rectangle (self->cr, NAME_WIDTH, self->y + 5,
                       BAR_WIDTH * word->n_missed / word->n_played, 8);
      cairo_fill (self->cr);
      recre_print_line (self->cr, count, plain, NAME_WIDTH + BAR_WIDTH + 12, self->y + BASELINE,
                        self->width - NAME_WIDTH - BAR_WIDTH - 12, RECRE_ALIGN_START);
    }
}

static void
draw_legend (Report *self)
{
  double x = 0;

  make_room (self, 1.5 * ROW);
  self->y += ROW / 2;
  for (RecreVerdict i = 1; i <= RECRE_N_VERDICTS; i++)
    {
      RecreVerdict verdict = i % RECRE_N_VERDICTS;

      recre_verdict_draw (verdict, self->cr, x + ROW / 2, self->y + ROW / 2, ROW, FALSE);
      x += 2 * ROW
           + recre_print_line (self->cr, recre_verdict_get_name (verdict), plain, x + ROW + 2,
                               self->y + BASELINE, self->width / 3, RECRE_ALIGN_START);
    }
  self->y += ROW;
}

static void
draw_table (Report *self, const RecreResultsTable *table)
{
  double heading = recre_results_table_get_heading_height (table);
  guint n_rows = self->results->pupils->len;
  double height = heading + (n_rows + 2) * ROW;
  gboolean fits_a_page = HEADING + height <= recre_printout_get_height (self->printout);

  draw_heading (self, _ ("Pupils by Words"), fits_a_page ? height : heading + 3 * ROW);
  for (guint row = 0; row < n_rows; row++, self->y += ROW)
    {
      if (make_room (self, ROW) || row == 0)
        {
          recre_results_table_draw_heading (table, self->cr, self->y + 4);
          self->y += heading + 4;
        }
      recre_results_table_draw_row (table, self->cr, row, self->y);
    }
  draw_legend (self);
}

RecrePrintout *
recre_results_report_compose (const RecreResults *results, const char *date, RecrePaper paper)
{
  g_autofree char *title = g_strdup_printf (_ ("Results of “%s”"), results->list_name);
  Report report = { results, recre_printout_new (title, paper, RECRE_PORTRAIT) };

  report.width = recre_printout_get_width (report.printout);
  report.cr = recre_printout_add_page (report.printout);
  draw_title (&report, date);
  draw_revisions (&report);
  draw_most_missed (&report);
  for (guint first = 0; first < results->words->len;)
    {
      RecreResultsTable table = recre_results_table_fit (results, first, ROW, report.width);

      draw_table (&report, &table);
      first += table.n_columns;
    }
  return report.printout;
}
