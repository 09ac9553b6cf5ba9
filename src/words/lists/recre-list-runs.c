/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-runs.h"

#include "core/recre-text.h"
#include "words/lists/recre-list-cues.h"
#include "words/lists/recre-list-dialect.h"
#include "words/lists/recre-list-markup.h"

#include <string.h>

/* "pomme de terre" may stand in a run of words; anything longer is a clue. */
#define MAX_WORDS_IN_RUN 3
#define MAX_CELLS_IN_ENTRY 5
#define MAX_LABEL_SIZE 120
#define SAMPLED_SIZE 4096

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
  shape->is_spaced |= *separator == ' ' || (cut != NULL && cut[strlen (separator)] == ' ');
  for (guint i = 0; i < row->n_cells; i++)
    {
      const char *cell = recre_sheet_get_cell (sample, row, i);

      shape->n_clues += looks_like_clue (cell, first);
      shape->n_numbers += *cell != '\0' && !recre_cue_has_words (cell);
    }
}

gboolean
recre_runs_fill (const RecreSheet *sample, const char *separator)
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

/* What follows the sign at @c that may end a label, or NULL. */
static const char *
skip_label_end (const char *c)
{
  const char *next = recre_cue_skip_arrow (c);

  if (next == NULL && *c == ' '
      && g_unichar_type (g_utf8_get_char (c + 1)) == G_UNICODE_DASH_PUNCTUATION)
    next = g_utf8_next_char (c + 1);
  return next == NULL && strchr (":\t;|=", *c) != NULL ? c + 1 : next;
}

/* Any label may end with a colon, and the name of a group with any separator. */
char *
recre_runs_take_label (const char *line, const char **run)
{
  const char *start = recre_cue_skip_marker (recre_cue_skip_blanks (line));
  const char *end = start + strcspn (start, ":\t;|,\"\n");

  *run = start;
  if (*end != ':')
    for (end = start; strchr (",\"\n", *end) == NULL && skip_label_end (end) == NULL
                      && end - start <= MAX_LABEL_SIZE;)
      end++;
  if (end - start > MAX_LABEL_SIZE || strchr (",\"\n", *end) != NULL || *start == '#')
    return NULL;

  g_autofree char *written = g_strndup (start, end - start);
  g_autofree char *shown = recre_markup_strip (written, FALSE);
  g_autofree char *label = recre_text_tidy (shown);

  if (*label == '\0' || (*end != ':' && !recre_cue_names_group (label)))
    return NULL;
  *run = recre_cue_skip_blanks (skip_label_end (end));
  return g_steal_pointer (&label);
}

static const char *
skip_article (const char *cell)
{
  return recre_cue_is_article (cell) ? recre_cue_skip_spaces (strchrnul (cell, ' ')) : cell;
}

guint
recre_runs_count_words (const char *run)
{
  g_autofree char *line = g_strndup (run, strcspn (run, "\n"));
  RecreDialect dialect = recre_dialect_guess_run (line);
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) cell = g_string_new (NULL);
  guint n_clues = 0;

  for (RecreCellEnd end = { .next = line };
       !end.is_last && words->len < RECRE_SHEET_MAX_COLUMNS && end.next - line < SAMPLED_SIZE;)
    {
      end = recre_dialect_read_cell (&dialect, end.next, FALSE, g_string_truncate (cell, 0));
      cell->str[strcspn (cell->str, "(")] = '\0';
      if (recre_cue_has_words (cell->str))
        g_ptr_array_add (words, recre_text_tidy (cell->str));
    }
  if (words->len == 0 || recre_cue_names_group (words->pdata[0]))
    return 0;

  for (guint i = 0; i < words->len; i++)
    n_clues += looks_like_clue (skip_article (words->pdata[i]), words->pdata[words->len - 1]);
  return 3 * n_clues < words->len ? words->len : 0;
}

typedef struct
{
  guint n_lines;
  guint n_labels;
  guint n_pairs;       /* lines with no label that may be a word and its clue */
  guint n_cells;       /* labels with no colon */
  guint n_capitalized; /* above words that are not */
  guint n_known;
  guint n_known_runs;
  guint n_runs;
  guint n_long_runs;
  gboolean repeats;
} Labels;

static void
count_label (Labels *self, const char *label, const char *line, const char *run)
{
  gboolean is_capitalized = recre_cue_is_capitalized (label);
  gboolean is_known = recre_cue_names_group (label) || recre_cue_is_title (label)
                      || recre_cue_get_role (label) == RECRE_ROLE_WORD;
  gboolean is_class =
      is_capitalized && recre_cue_names_group (label) && g_str_has_suffix (label, "s");
  guint n_words = recre_runs_count_words (run);

  self->n_labels++;
  self->n_cells += memchr (line, ':', run - line) == NULL;
  self->n_capitalized += is_capitalized && !recre_cue_is_capitalized (run);
  self->n_known += is_known;
  self->n_known_runs += is_known && n_words + is_capitalized + is_class > 2;
  self->n_runs += n_words > 1;
  self->n_long_runs += n_words > 2;
}

gboolean
recre_runs_have_labels (const char *text)
{
  g_autofree char *previous = NULL;
  Labels labels = { 0 };

  for (const char *line = text + strspn (text, "\n"), *run;
       *line != '\0' && labels.n_lines < RECRE_SHEET_N_SAMPLED_ROWS;
       line = strchrnul (line, '\n'), line += strspn (line, "\n"))
    {
      g_autofree char *label = recre_runs_take_label (line, &run);

      labels.n_lines += *line != '#' && !recre_cue_is_form (line);
      labels.n_pairs += label == NULL && *line != '#'
                        && recre_dialect_guess_run (run).separator != NULL
                        && recre_runs_count_words (run) < 3;
      if (label == NULL || strchr ("\n", *run) != NULL || recre_cue_is_form (line))
        continue;
      count_label (&labels, label, line, run);
      labels.repeats |= g_strcmp0 (label, previous) == 0;
      g_free (previous);
      previous = g_steal_pointer (&label);
    }

  /* Else the first column is a category, or the first row a header. */
  if (2 * labels.n_cells > labels.n_labels
      && (labels.repeats || labels.n_labels < 2 || labels.n_labels + 2 < labels.n_lines))
    return FALSE;
  if (labels.n_pairs > labels.n_labels)
    return FALSE;
  if (labels.n_known_runs > 0 && 2 * labels.n_known >= labels.n_labels)
    return TRUE;
  if (labels.n_labels == 0 || 2 * labels.n_labels < labels.n_lines)
    return FALSE;
  if (labels.n_capitalized < labels.n_labels)
    return labels.n_long_runs == labels.n_labels;
  return 4 * labels.n_runs >= 3 * labels.n_labels && 2 * labels.n_long_runs >= labels.n_labels;
}

static char *
break_lines (const char *text, const char *separator)
{
  GString *lines = g_string_new (NULL);

  for (const char *c = text; *c != '\0';)
    {
      gboolean breaks = recre_text_begins_with (c, separator);

      g_string_append_c (lines, breaks ? '\n' : *c);
      c += breaks ? strlen (separator) + (c[strlen (separator)] == '\n') : 1;
    }
  return g_string_free (lines, FALSE);
}

/* Whether there are several @lines, and one separator divides them all. */
static gboolean
are_cards (const char *lines, RecreSplit split)
{
  RecreDialect dialect = recre_dialect_guess (lines, split);
  g_auto (GStrv) cards = g_strsplit (lines, "\n", -1);
  g_autoptr (GString) cell = g_string_new (NULL);
  guint count = 0;

  for (GStrv card = cards; *card != NULL; card++)
    if (*g_strstrip (*card) != '\0')
      {
        if (recre_dialect_read_cell (&dialect, *card, FALSE, cell).is_last)
          return FALSE;
        count++;
      }
  return count > 1;
}

char *
recre_runs_split_cards (const char *text, RecreSplit split)
{
  static const char *const separators[] = { ";", ";;", "|", "##", "//", "\\n", " / ", "," };
  const char *end = strchrnul (text, '\n');

  const char *stop = memchr (text, ';', end - text);
  gboolean is_one_line = end[strspn (end, " \n")] == '\0';

  /* On several lines, one semicolon between two cells is a column's. */
  if (split == RECRE_SPLIT_SPACE
      || (!is_one_line
          && (stop == NULL || (stop + 1 < end && memrchr (text, ';', end - text) == stop))))
    return NULL;

  gsize size = strnlen (text, SAMPLED_SIZE);
  g_autofree char *start = g_utf8_make_valid (text, (gssize) size);

  for (gsize i = 0; i < (is_one_line ? G_N_ELEMENTS (separators) : 1); i++)
    {
      g_autofree char *lines = break_lines (start, separators[i]);
      char *last = strrchr (lines, '\n');

      if (last != NULL && text[size] != '\0')
        *last = '\0';
      if (strstr (start, separators[i]) != NULL && are_cards (lines, split))
        return break_lines (text, separators[i]);
    }
  return NULL;
}
