/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-import.h"

#include "core/recre-text.h"
#include "words/lists/recre-list-columns.h"
#include "words/lists/recre-list-cues.h"
#include "words/lists/recre-list-dialect.h"
#include "words/lists/recre-list-markup.h"

#include <string.h>

#define MAX_QUOTED_LENGTH 80

typedef struct
{
  RecreImport *import;
  const RecreSheet *sheet;
  const RecreColumns *columns;
  RecreColumnChoice choice;
  const char *heading; /* of the entries being read */
  GHashTable *lists;   /* of the groups, by heading; NULL where none are made */
} Importer;

static char *
quote_line (const char *line)
{
  const char *end = line;

  for (guint i = 0; i < MAX_QUOTED_LENGTH && *end != '\0' && *end != '\n'; i++)
    end = g_utf8_next_char (end);

  g_autofree char *start = g_strndup (line, end - line);
  g_autofree char *text = g_strconcat (start, *end != '\0' && *end != '\n' ? "…" : "", NULL);

  return recre_text_tidy (text);
}

static void
report (Importer *self, const RecreRow *row, const char *text, RecreSkipReason reason)
{
  gboolean is_heading = reason == RECRE_SKIP_TITLE || reason == RECRE_SKIP_HEADER;
  RecreSkippedLine skipped = { row->line, quote_line (text), reason };

  g_array_append_val (is_heading ? self->import->headings : self->import->skipped, skipped);
}

static void
add_to_group (Importer *self, const char *word, const char *clue)
{
  RecreWordList *list = g_hash_table_lookup (self->lists, self->heading);

  if (list == NULL)
    {
      int column = self->columns->group;
      const char *kind = column >= 0 && !self->columns->columns[column].has_words
                             ? self->columns->columns[column].name
                             : NULL;

      /* Under "Semaine", 3 stands for "Semaine 3". */
      g_autofree char *name = g_strjoin (" ", kind != NULL ? kind : "", self->heading, NULL);
      RecreWordGroup group = { recre_text_tidy_name (name), recre_word_list_new () };

      list = group.list;
      g_array_append_val (self->import->groups, group);
      g_hash_table_insert (self->lists, (gpointer) self->heading, list);
    }
  recre_word_list_add (list, word, clue);
  if (self->import->groups->len > RECRE_IMPORT_MAX_GROUPS)
    g_clear_pointer (&self->lists, g_hash_table_unref);
}

/* What a program quoted under a header has no bullet. */
static const char *
skip_marker (const RecreSheet *sheet, const RecreRow *row, const char *word)
{
  const char *rest = recre_cue_skip_marker (word);

  return sheet->is_structured || (sheet->has_header && row->is_quoted) || *rest == '\0' ? word
                                                                                        : rest;
}

static void
add_entry (Importer *self, const RecreRow *row, const char *text, const char *cell,
           const char *clue)
{
  g_autofree char *aside = NULL;
  g_autofree char *word = self->sheet->is_exact
                              ? g_strdup (cell)
                              : recre_markup_take_word (skip_marker (self->sheet, row, cell),
                                                        *clue == '\0' ? &aside : NULL);
  gboolean declines_clues =
      self->choice.clue == RECRE_COLUMN_NONE && self->columns->guess.clue != RECRE_COLUMN_NONE;

  if (aside != NULL && !declines_clues)
    clue = aside;

  RecreSkipReason reason = recre_word_list_add (self->import->list, word, clue);

  if (reason != RECRE_SKIP_NONE)
    report (self, row, text, reason);
  if (self->lists != NULL && (reason == RECRE_SKIP_NONE || reason == RECRE_SKIP_REPEATED))
    add_to_group (self, word, clue);
}

static const char *
get_cell (const Importer *self, const RecreRow *row, int column)
{
  return column >= 0 ? recre_sheet_get_cell (self->sheet, row, self->columns->places[column]) : "";
}

static void
import_run (Importer *self, const RecreRow *row)
{
  for (guint i = 0; i < row->n_cells; i++)
    {
      const char *cell = recre_sheet_get_cell (self->sheet, row, i);
      g_autofree char *word = g_strdup (cell);
      char *stop = word + (recre_cue_skip_marker (cell) - cell);

      /* A run of words may end like a sentence. */
      stop += strcspn (stop, ".");
      if (i + 1 == row->n_cells && (g_str_equal (stop, ".") || g_str_equal (stop, "...")))
        *stop = '\0';
      if (*cell != '\0')
        add_entry (self, row, cell, word, "");
    }
}

/* A cell below a header may hold a run of words. */
static void
import_cell (Importer *self, const RecreRow *header, const RecreRow *row, int column)
{
  static const RecreDialect commas = { .separator = ",", .quote = '"' };
  RecreCellEnd end = { .next = get_cell (self, row, column) };

  if (row->reason != RECRE_SKIP_NONE || !self->columns->columns[column].has_words)
    return;

  self->heading = get_cell (self, header, column);
  while (*end.next != '\0')
    {
      g_autoptr (GString) word = g_string_new (NULL);

      end = recre_dialect_read_cell (&commas, end.next, FALSE, word);
      add_entry (self, row, word->str, word->str, "");
    }
}

/* From the header at @position to the next one: across numbered columns, and down named ones. */
static void
import_block (Importer *self, guint position)
{
  const RecreRow *header = recre_sheet_get_row (self->sheet, position);
  const char *name = recre_sheet_get_cell (self->sheet, header, header->n_cells - 1);
  gboolean goes_across = strpbrk (name, G_CSET_DIGITS) != NULL;
  guint n_columns = self->columns->count;
  guint n_rows = 0;

  while (position + 1 + n_rows < self->sheet->rows->len
         && header[1 + n_rows].reason != RECRE_SKIP_HEADER)
    n_rows++;
  for (guint i = 0; i < n_rows * n_columns; i++)
    import_cell (self, header, header + 1 + (goes_across ? i / n_columns : i % n_rows),
                 (int) (goes_across ? i % n_columns : i / n_rows));
}

static gboolean
goes_by_column (const Importer *self)
{
  return self->choice.word == RECRE_COLUMN_EVERY && self->sheet->has_header
         && !self->sheet->is_run_on;
}

static void
import_row (Importer *self, guint position)
{
  const RecreRow *row = recre_sheet_get_row (self->sheet, position);
  const char *text =
      row->source != NULL ? row->source : recre_sheet_get_first_filled (self->sheet, row);
  const char *group = get_cell (self, row, self->columns->group);

  if (row->heading != NULL || *group != '\0')
    self->heading = row->heading != NULL ? row->heading : group;

  if (row->reason != RECRE_SKIP_NONE)
    report (self, row, text, row->reason);
  else if (self->choice.word != RECRE_COLUMN_EVERY)
    add_entry (self, row, text, get_cell (self, row, self->choice.word),
               get_cell (self, row, self->choice.clue));
  else if (!goes_by_column (self))
    import_run (self, row);

  if (row->reason == RECRE_SKIP_HEADER && goes_by_column (self))
    import_block (self, position);
}

static gboolean
may_have_groups (const Importer *self)
{
  gboolean has_entries = FALSE;

  for (guint i = 0; i < self->sheet->rows->len; i++)
    {
      const RecreRow *row = recre_sheet_get_row (self->sheet, i);

      if (has_entries && row->heading != NULL)
        return TRUE;
      has_entries |= row->reason == RECRE_SKIP_NONE;
    }
  return goes_by_column (self) || self->columns->group != RECRE_COLUMN_NONE;
}

static void
clear_skipped_line (gpointer data)
{
  g_free (((RecreSkippedLine *) data)->text);
}

static void
clear_group (gpointer data)
{
  RecreWordGroup *group = data;

  g_free (group->name);
  g_clear_pointer (&group->list, recre_word_list_free);
}

static GArray *
new_array (guint item_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, FALSE, item_size);

  g_array_set_clear_func (array, clear);
  return array;
}

RecreImport *
recre_columns_import (const RecreColumns *columns, const RecreSheet *sheet,
                      RecreColumnChoice choice)
{
  RecreImport *import = g_new (RecreImport, 1);
  Importer self = { import, sheet, columns, choice, "" };

  import->list = recre_word_list_new ();
  import->groups = new_array (sizeof (RecreWordGroup), clear_group);
  import->skipped = new_array (sizeof (RecreSkippedLine), clear_skipped_line);
  import->headings = new_array (sizeof (RecreSkippedLine), clear_skipped_line);
  if (may_have_groups (&self))
    self.lists = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < sheet->rows->len; i++)
    import_row (&self, i);

  if (self.lists == NULL || import->groups->len == 1)
    g_array_set_size (import->groups, 0);
  g_clear_pointer (&self.lists, g_hash_table_unref);
  return import;
}

void
recre_import_free (RecreImport *self)
{
  g_clear_pointer (&self->list, recre_word_list_free);
  g_array_unref (self->groups);
  g_array_unref (self->skipped);
  g_array_unref (self->headings);
  g_free (self);
}
