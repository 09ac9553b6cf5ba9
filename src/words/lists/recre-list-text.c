/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-anki.h"
#include "words/lists/recre-list-csv.h"
#include "words/lists/recre-list-cues.h"
#include "words/lists/recre-list-dialect.h"
#include "words/lists/recre-list-formats.h"
#include "words/lists/recre-list-glossary.h"
#include "words/lists/recre-list-markup.h"
#include "words/lists/recre-list-runs.h"

#include <string.h>

typedef struct
{
  RecrePreamble preamble;
  RecreDialect dialect;
  RecreSplit split;
  gboolean is_exact;
  gboolean has_labels;
  guint width; /* the usual number of cells; 0 to cut at every separator */
} Reader;

static void
add_cell (const Reader *self, RecreSheet *sheet, guint column, char *text)
{
  gboolean is_hidden = column < RECRE_SHEET_MAX_COLUMNS && self->preamble.is_hidden[column];

  if (!self->preamble.is_anki)
    recre_csv_unguard (text);

  g_autofree char *shown =
      self->is_exact || *text == '\0' ? NULL : recre_markup_strip (text, self->preamble.is_plain);

  recre_sheet_add_cell (sheet, is_hidden ? "" : shown != NULL ? shown : text);
}

/* Returns the end of the row's last line. */
static const char *
read_cells (const Reader *self, RecreSheet *sheet, const char *start, GString *cell)
{
  RecreCellEnd end = { .next = start };
  gboolean is_tight = FALSE;

  for (guint column = 0; !end.is_last && !recre_sheet_is_overfull (sheet); column++)
    {
      /* In "bœuf,Il tire la charrue, lentement", the second comma belongs to the clue. */
      gboolean takes_punctuation = self->width > 0 && (is_tight || column + 1 >= self->width);

      end = recre_dialect_read_cell (&self->dialect, end.next, takes_punctuation,
                                     g_string_truncate (cell, 0));
      add_cell (self, sheet, column, cell->str);
      sheet->next_row.is_quoted |= end.is_quoted;
      if (end.has_open_quote)
        sheet->next_row.reason = RECRE_SKIP_OPEN_QUOTE;
      if (column == 0 && !end.is_last)
        is_tight = recre_dialect_is_csv (&self->dialect) && *end.next != ' ';
    }
  return end.next;
}

/* The label makes a row of its own, and each run has its own separator. */
static const char *
read_labelled_run (const Reader *self, RecreSheet *sheet, const char *line, GString *cell)
{
  const char *run;
  g_autofree char *label = recre_runs_take_label (line, &run);
  Reader reader = *self;

  if (self->split != RECRE_SPLIT_SPACE)
    reader.dialect = recre_dialect_guess_run (run);

  /* "Dictée 4 : les animaux" is all a title. */
  if (label != NULL && sheet->rows->len == 0 && reader.dialect.separator == NULL
      && recre_cue_is_title (label) && strpbrk (label, G_CSET_DIGITS) != NULL)
    run = line;
  else if (label != NULL)
    {
      guint number = sheet->next_row.line;

      recre_sheet_add_cell (sheet, label);
      sheet->next_row.reason = RECRE_SKIP_TITLE;
      recre_sheet_end_row (sheet);
      sheet->next_row.line = number;
      sheet->next_row.source = line;
    }
  return read_cells (&reader, sheet, run, cell);
}

/* Markdown draws a rule below a header, and may below a title. */
static const char *
read_rule (RecreSheet *sheet, const char *line)
{
  const char *end = strchrnul (line, '\n');
  RecreRow *above = sheet->rows->len > 0 ? recre_sheet_get_row (sheet, sheet->rows->len - 1) : NULL;

  if (above == NULL || above->line + 1 != sheet->next_row.line
      || (sheet->rows->len > 1 && !above->follows_blank && above[-1].source[0] != '#'))
    return end;

  if (memchr (line, '|', end - line) != NULL)
    above->reason = RECRE_SKIP_HEADER;
  else if (above->n_filled == 1 && (*line == '=' || strspn (line, "-") > strlen ("---")))
    above->reason = RECRE_SKIP_TITLE;
  return end;
}

static const char *
read_line (const Reader *self, RecreSheet *sheet, const char *line, GString *cell)
{
  sheet->next_row.source = line;
  if (*line == '\n')
    return line;
  if (recre_cue_is_rule (line))
    return read_rule (sheet, line);
  if (self->has_labels)
    return read_labelled_run (self, sheet, line, cell);
  return read_cells (self, sheet, recre_dialect_start_line (&self->dialect, line), cell);
}

static RecreSheet *
read_rows (const Reader *self, guint max_rows)
{
  RecreSheet *sheet = recre_sheet_new ();
  g_autoptr (GString) cell = g_string_new (NULL);
  guint number = self->preamble.n_lines + 1;
  const char *line = self->preamble.body;

  while (*line != '\0' && sheet->rows->len < max_rows && !recre_sheet_is_overfull (sheet))
    {
      sheet->next_row.line = number;

      const char *end = read_line (self, sheet, line, cell);

      if (recre_sheet_is_overfull (sheet))
        break;
      recre_sheet_end_row (sheet);
      for (end += *end != '\0'; line < end; line++)
        number += *line == '\n';
    }

  sheet->is_structured = self->preamble.is_anki;
  sheet->is_exact = self->is_exact;
  sheet->is_run_on = self->has_labels;
  recre_sheet_find_headings (sheet);
  return sheet;
}

/* The fewest cells that a good part of the rows have, since punctuation only adds to them. */
static guint
find_width (const RecreSheet *sample)
{
  guint counts[RECRE_SHEET_MAX_COLUMNS + 1] = { 0 };
  guint n_divided = 0;

  for (guint i = 0; i < sample->rows->len; i++)
    {
      const RecreRow *row = recre_sheet_get_row (sample, i);

      if (row->reason == RECRE_SKIP_HEADER)
        return row->n_cells;
      counts[MIN (row->n_cells, RECRE_SHEET_MAX_COLUMNS)]++;
      n_divided += row->n_cells > 1;
    }

  for (guint width = 2; width < RECRE_SHEET_MAX_COLUMNS; width++)
    if (5 * counts[width] >= n_divided)
      return width;
  return RECRE_SHEET_MAX_COLUMNS;
}

static void
read_declared_names (const Reader *self, RecreSheet *sheet)
{
  RecreCellEnd end = { .next = self->preamble.names };
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint column = 0; column < RECRE_SHEET_MAX_COLUMNS && !end.is_last; column++)
    {
      end = recre_dialect_read_cell (&self->dialect, end.next, FALSE, g_string_truncate (name, 0));
      sheet->names[column] = name->len > 0 ? recre_sheet_keep (sheet, name->str) : NULL;
    }
}

static RecreSheet *
read_table (Reader *self)
{
  g_autoptr (RecreSheet) sample = read_rows (self, RECRE_SHEET_N_SAMPLED_ROWS);

  if (recre_sheet_is_overfull (sample))
    return g_steal_pointer (&sample);

  gboolean run_on = recre_runs_fill (sample, self->dialect.separator);

  if (!run_on && recre_dialect_is_punctuation (&self->dialect))
    self->width =
        sample->has_header || recre_dialect_is_csv (&self->dialect) ? find_width (sample) : 2;

  RecreSheet *sheet = read_rows (self, G_MAXUINT);

  sheet->is_run_on = run_on;
  if (self->preamble.names != NULL)
    read_declared_names (self, sheet);
  return sheet;
}

RecreSheet *
recre_sheet_from_text (const char *text, RecreSplit split)
{
  Reader self = { .preamble = recre_preamble_read (text),
                  .split = split,
                  .is_exact = recre_csv_is_export (text) };
  char *cards = NULL;

  if (self.preamble.separator != NULL && split == RECRE_SPLIT_GUESS)
    self.dialect = (RecreDialect){ self.preamble.separator, '"', .is_verbatim = TRUE };
  else
    {
      if (split == RECRE_SPLIT_GUESS && !self.is_exact)
        cards = recre_glossary_flatten (self.preamble.body);
      if (cards == NULL)
        cards = recre_runs_split_cards (self.preamble.body, split);
      if (cards != NULL)
        self.preamble.body = cards;
      self.dialect = recre_dialect_guess (self.preamble.body, split);
      self.has_labels = !self.preamble.is_anki && split != RECRE_SPLIT_NONE
                        && split != RECRE_SPLIT_COLON && split != RECRE_SPLIT_EQUALS
                        && (recre_runs_have_labels (self.preamble.body)
                            || (split == RECRE_SPLIT_SPACE && strchr (text, ':') != NULL));
    }

  RecreSheet *sheet = self.has_labels ? read_rows (&self, G_MAXUINT) : read_table (&self);

  sheet->text = cards;
  return sheet;
}
