/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-anki.h"
#include "words/lists/recre-list-csv.h"
#include "words/lists/recre-list-cues.h"
#include "words/lists/recre-list-dialect.h"
#include "words/lists/recre-list-formats.h"

#include <string.h>

/* "pomme de terre" may stand in a run of words; anything longer is a clue. */
#define MAX_WORDS_IN_RUN 3
#define MAX_CELLS_IN_ENTRY 5

typedef struct
{
  RecrePreamble preamble;
  RecreDialect dialect;
  const char *label; /* a title that shares its line with the first words, or NULL */
  guint width;       /* the usual number of cells; 0 to cut at every separator */
} Reader;

static void
add_cell (const Reader *self, RecreSheet *sheet, guint column, char *text)
{
  if (column < RECRE_SHEET_MAX_COLUMNS && self->preamble.is_hidden[column])
    recre_sheet_add_cell (sheet, "");
  else if (self->preamble.is_anki || self->preamble.is_html)
    {
      g_autofree char *shown = recre_anki_field_to_text (text, self->preamble.is_html);

      recre_sheet_add_cell (sheet, shown);
    }
  else
    {
      recre_csv_unguard (text);
      recre_sheet_add_cell (sheet, text);
    }
}

/* Returns the end of the row's last line. */
static const char *
read_row (const Reader *self, RecreSheet *sheet, const char *line, GString *cell)
{
  RecreCellEnd end = { .next = recre_dialect_start_line (&self->dialect, line) };
  gboolean is_tight = FALSE;

  sheet->next_row.source = line;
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

static RecreSheet *
read_rows (const Reader *self, guint max_rows)
{
  RecreSheet *sheet = recre_sheet_new ();
  g_autoptr (GString) cell = g_string_new (NULL);
  guint number = self->preamble.n_lines + 1;
  const char *line = self->preamble.body;

  while (*line != '\0' && sheet->rows->len < max_rows && !recre_sheet_is_overfull (sheet))
    {
      const char *end = *line == '\n' ? line : read_row (self, sheet, line, cell);

      if (recre_sheet_is_overfull (sheet))
        break;
      sheet->next_row.line = number;
      recre_sheet_end_row (sheet);
      for (end += *end != '\0'; line < end; line++)
        number += *line == '\n';
    }

  sheet->title = self->label != NULL ? recre_sheet_keep (sheet, self->label) : NULL;
  sheet->is_structured = self->preamble.is_anki;
  if (!sheet->is_structured)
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

typedef struct
{
  guint n_rows;
  guint n_wide_rows;
  guint n_cells;
  guint n_clues;
  guint n_numbers;
  gboolean is_spaced;
} Shape;

static gboolean
looks_like_clue (const char *cell, const char *first)
{
  guint n_words = recre_cue_count_words (cell);

  return n_words > MAX_WORDS_IN_RUN
         || (n_words > 1 && recre_cue_is_capitalized (cell) && !recre_cue_is_capitalized (first));
}

static void
measure_row (Shape *shape, const RecreSheet *sample, const RecreRow *row, const char *separator)
{
  const char *first = recre_sheet_get_first_filled (sample, row);
  const char *cut =
      g_strstr_len (row->source, strchrnul (row->source, '\n') - row->source, separator);

  shape->n_rows++;
  shape->n_wide_rows += row->n_filled > 2;
  shape->n_cells += row->n_filled;
  shape->is_spaced |= cut != NULL && (*cut == ' ' || cut[strlen (separator)] == ' ');
  for (guint i = 0; i < row->n_cells; i++)
    {
      const char *cell = recre_sheet_get_cell (sample, row, i);

      shape->n_clues += looks_like_clue (cell, first);
      shape->n_numbers += *cell != '\0' && !recre_cue_has_words (cell);
    }
}

/* Tells "chat, chien, lapin" from the rows of a table. */
static gboolean
is_run_on (const RecreSheet *sample, const char *separator)
{
  Shape shape = { 0 };

  if (separator == NULL || sample->is_structured || sample->names[1] != NULL
      || strchr (":=", *separator) != NULL)
    return FALSE;

  for (guint i = 0; i < sample->rows->len; i++)
    if (recre_sheet_get_row (sample, i)->reason == RECRE_SKIP_NONE)
      measure_row (&shape, sample, recre_sheet_get_row (sample, i), separator);

  if (shape.n_rows == 1 && shape.n_cells > 2)
    return shape.n_cells > MAX_CELLS_IN_ENTRY
           || 3 * (shape.n_clues + shape.n_numbers) < shape.n_cells;
  if (shape.n_rows == 1)
    return shape.n_cells == 2 && shape.n_clues + shape.n_numbers == 0 && shape.is_spaced
           && *separator == ',';
  return shape.is_spaced && strchr ("\t|", *separator) == NULL && shape.n_rows > 0
         && 2 * shape.n_wide_rows >= shape.n_rows
         && 8 * (shape.n_clues + shape.n_numbers) < shape.n_cells;
}

/* Takes the title off "Mots de la semaine : chat, chien, lapin". */
static char *
take_label (RecrePreamble *preamble)
{
  g_autofree char *line = g_strndup (preamble->body, strcspn (preamble->body, "\n"));
  char *words = line;
  const char *label = strsep (&words, ":");

  if (words == NULL || strchr (words, ',') == strrchr (words, ',') || g_str_has_suffix (words, ",")
      || strpbrk (label, ",;\t\"") != NULL
      || (!recre_cue_is_title (label) && recre_cue_get_role (label) != RECRE_ROLE_WORD))
    return NULL;

  preamble->body += words - line;
  return g_steal_pointer (&line);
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

RecreSheet *
recre_sheet_from_text (const char *text, RecreSplit split)
{
  Reader self = { .preamble = recre_preamble_read (text) };
  g_autofree char *label = self.preamble.is_anki ? NULL : take_label (&self.preamble);

  self.label = label;
  if (self.preamble.separator != NULL && split == RECRE_SPLIT_GUESS)
    self.dialect = (RecreDialect){ self.preamble.separator, '"', .is_verbatim = TRUE };
  else
    self.dialect = recre_dialect_guess (self.preamble.body, split);
  if (!self.preamble.is_anki && g_strcmp0 (self.dialect.separator, "\t") == 0)
    self.preamble.is_html = recre_anki_has_markup (text);

  g_autoptr (RecreSheet) sample = read_rows (&self, RECRE_SHEET_N_SAMPLED_ROWS);

  if (recre_sheet_is_overfull (sample))
    return g_steal_pointer (&sample);

  gboolean run_on = is_run_on (sample, self.dialect.separator);

  if (!run_on && recre_dialect_is_punctuation (&self.dialect))
    self.width =
        sample->has_header || recre_dialect_is_csv (&self.dialect) ? find_width (sample) : 2;

  RecreSheet *sheet = read_rows (&self, G_MAXUINT);

  sheet->is_run_on = run_on;
  if (self.preamble.names != NULL)
    read_declared_names (&self, sheet);
  return sheet;
}
