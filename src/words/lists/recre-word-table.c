/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-word-table.h"

#include "core/recre-text.h"
#include "words/lists/recre-list-columns.h"
#include "words/lists/recre-list-cues.h"
#include "words/lists/recre-list-decode.h"
#include "words/lists/recre-list-formats.h"

#include <string.h>

#define MAX_QUOTED_LENGTH 80
#define SNIFFED_SIZE 2048

struct _RecreWordTable
{
  char *text;
  RecreSheet *sheet;
  RecreColumns columns;
};

static gboolean
starts_with_any (const char *text, const char *const *prefixes)
{
  for (; *prefixes != NULL; prefixes++)
    if (g_ascii_strncasecmp (text, *prefixes, strlen (*prefixes)) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_json (const char *text)
{
  if (*text != '[' && *text != '{')
    return FALSE;

  char next = text[1 + strspn (text + 1, " \t\n")];

  return next == '"' || (*text == '[' && (next == '{' || next == '['));
}

/* Such as a flat OpenDocument file, or the web page that some programs save as ".xls". */
static gboolean
is_marked_up_document (const char *start)
{
  static const char *const pages[] = { "<!doctype html", "<html", "<table", NULL };

  return starts_with_any (start, pages)
         || (*start == '<'
             && (g_strstr_len (start, SNIFFED_SIZE, "<office:document") != NULL
                 || g_strstr_len (start, SNIFFED_SIZE, "schemas-microsoft-com:office") != NULL));
}

static RecreSheet *
read_sheet (const char *text, RecreListFault *fault)
{
  static const char *const xml[] = { "<?xml", "<!doctype", "<!--", "<kvtml", NULL };
  const char *start = text + strspn (text, " \t\n");

  if (is_marked_up_document (start))
    recre_list_fault_set (fault, RECRE_LIST_ERROR_DOCUMENT);
  else if (is_json (start))
    recre_list_fault_set (fault, RECRE_LIST_ERROR_OTHER_FORMAT);
  else if (starts_with_any (start, xml))
    return recre_sheet_from_kvtml (text, fault);
  else
    return recre_sheet_from_text (text);
  return NULL;
}

static gboolean
has_too_many_entries (const RecreSheet *sheet)
{
  guint count = 0;

  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const RecreRow *row = recre_sheet_get_row (sheet, i);

      if (row->reason == RECRE_SKIP_NONE)
        count += sheet->is_run_on ? row->n_filled : 1;
    }
  return count > RECRE_LIST_MAX_ENTRIES || recre_sheet_is_overfull (sheet);
}

static gboolean
parse (RecreWordTable *self, const char *data, gsize size, RecreListFault *fault)
{
  if (size > RECRE_LIST_MAX_BYTES)
    return recre_list_fault_set (fault, RECRE_LIST_ERROR_TOO_LARGE);
  if (size == 0)
    return recre_list_fault_set (fault, RECRE_LIST_ERROR_EMPTY);

  self->text = recre_list_decode (data, size, fault);
  self->sheet = self->text != NULL ? read_sheet (self->text, fault) : NULL;
  if (self->sheet == NULL)
    return FALSE;
  if (has_too_many_entries (self->sheet))
    return recre_list_fault_set (fault, RECRE_LIST_ERROR_TOO_MANY_ENTRIES);
  if (self->sheet->rows->len == 0)
    return recre_list_fault_set (fault, RECRE_LIST_ERROR_EMPTY);

  recre_columns_init (&self->columns, self->sheet);
  return self->columns.count > 0 || recre_list_fault_set (fault, RECRE_LIST_ERROR_NO_ENTRY);
}

RecreWordTable *
recre_word_table_parse (const char *data, gsize size, RecreListFault *fault)
{
  g_autoptr (RecreWordTable) self = g_atomic_rc_box_new0 (RecreWordTable);

  return parse (self, data, size, fault) ? g_steal_pointer (&self) : NULL;
}

RecreWordTable *
recre_word_table_new (const char *data, gsize size, GError **error)
{
  RecreListFault fault = { 0 };
  RecreWordTable *self = recre_word_table_parse (data, size, &fault);

  if (self == NULL)
    recre_list_fault_to_error (&fault, error);
  return self;
}

RecreWordTable *
recre_word_table_ref (RecreWordTable *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_table (gpointer data)
{
  RecreWordTable *self = data;

  g_clear_pointer (&self->sheet, recre_sheet_free);
  g_free (self->text);
}

void
recre_word_table_unref (RecreWordTable *self)
{
  g_atomic_rc_box_release_full (self, clear_table);
}

const char *
recre_word_table_get_title (const RecreWordTable *self)
{
  return self->sheet->title;
}

guint
recre_word_table_get_n_columns (const RecreWordTable *self)
{
  return self->columns.count;
}

const RecreColumn *
recre_word_table_get_column (const RecreWordTable *self, guint position)
{
  g_return_val_if_fail (position < self->columns.count, NULL);

  return &self->columns.columns[position];
}

RecreColumnChoice
recre_word_table_get_guess (const RecreWordTable *self)
{
  return self->columns.guess;
}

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
report (RecreImport *import, const RecreRow *row, const char *text, RecreSkipReason reason)
{
  if (reason == RECRE_SKIP_NONE)
    return;

  RecreSkippedLine skipped = { row->line, quote_line (text), reason };

  g_array_append_val (import->skipped, skipped);
}

static const char *
get_cell (const RecreWordTable *self, const RecreRow *row, int column)
{
  return column >= 0 ? recre_sheet_get_cell (self->sheet, row, self->columns.places[column]) : "";
}

/* What a program quoted under a header, as the export does, is taken as it stands. */
static const char *
skip_marker (const RecreSheet *sheet, const RecreRow *row, const char *word)
{
  const char *rest = recre_cue_skip_marker (word);

  return sheet->is_structured || (sheet->has_header && row->is_quoted) || *rest == '\0' ? word
                                                                                        : rest;
}

static void
import_every_cell (RecreImport *import, const RecreSheet *sheet, const RecreRow *row)
{
  for (guint i = 0; i < row->n_cells; i++)
    {
      const char *cell = recre_sheet_get_cell (sheet, row, i);
      g_autofree char *word = g_strdup (skip_marker (sheet, row, cell));
      char *stop = strchr (word, '.');

      /* A run of words may end like a sentence. */
      if (i + 1 == row->n_cells && stop != NULL
          && (g_str_equal (stop, ".") || g_str_equal (stop, "...")))
        *stop = '\0';
      if (*cell != '\0')
        report (import, row, cell, recre_word_list_add (import->list, word, NULL));
    }
}

static void
import_row (RecreImport *import, const RecreWordTable *self, const RecreRow *row,
            RecreColumnChoice choice)
{
  const char *text =
      row->source != NULL ? row->source : recre_sheet_get_first_filled (self->sheet, row);

  if (row->reason != RECRE_SKIP_NONE)
    report (import, row, text, row->reason);
  else if (choice.word == RECRE_COLUMN_EVERY)
    import_every_cell (import, self->sheet, row);
  else
    report (import, row, text,
            recre_word_list_add (import->list,
                                 skip_marker (self->sheet, row, get_cell (self, row, choice.word)),
                                 get_cell (self, row, choice.clue)));
}

static void
clear_skipped_line (gpointer data)
{
  RecreSkippedLine *skipped = data;

  g_free (skipped->text);
}

RecreImport *
recre_word_table_import (const RecreWordTable *self, RecreColumnChoice choice)
{
  g_return_val_if_fail (MAX (choice.word, choice.clue) < (int) self->columns.count, NULL);

  RecreImport *import = g_new (RecreImport, 1);

  import->list = recre_word_list_new ();
  import->skipped = g_array_new (FALSE, FALSE, sizeof (RecreSkippedLine));
  g_array_set_clear_func (import->skipped, clear_skipped_line);
  for (guint i = 0; i < self->sheet->rows->len; i++)
    import_row (import, self, recre_sheet_get_row (self->sheet, i), choice);
  return import;
}

void
recre_import_free (RecreImport *self)
{
  g_clear_pointer (&self->list, recre_word_list_free);
  g_array_unref (self->skipped);
  g_free (self);
}
