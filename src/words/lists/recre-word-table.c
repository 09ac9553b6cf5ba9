/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-word-table.h"

#include "words/lists/recre-list-columns.h"
#include "words/lists/recre-list-formats.h"

#include <string.h>

struct _RecreWordTable
{
  RecreWorkbook *workbook;
  guint tab;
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

static RecreSheet *
read_sheet (const char *text, RecreSplit split, RecreListFault *fault)
{
  static const char *const xml[] = { "<?xml", "<!doctype", "<!--", "<kvtml", NULL };
  const char *start = text + strspn (text, " \t\n");

  return starts_with_any (start, xml) ? recre_sheet_from_kvtml (text, fault)
                                      : recre_sheet_from_text (text, split);
}

static gboolean
has_too_many_entries (const RecreSheet *sheet)
{
  guint count = 0;

  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const RecreRow *row = recre_sheet_get_row (sheet, i);

      if (row->reason == RECRE_SKIP_NONE)
        count += sheet->is_run_on || sheet->has_group_header ? row->n_filled : 1;
    }
  return count > RECRE_LIST_MAX_ENTRIES || recre_sheet_is_overfull (sheet);
}

static gboolean
parse (RecreWordTable *self, const char *text, RecreSplit split, RecreListFault *fault)
{
  self->sheet = read_sheet (text, split, fault);
  if (self->sheet == NULL)
    return FALSE;
  if (has_too_many_entries (self->sheet))
    return recre_list_fault_set (fault, RECRE_LIST_ERROR_TOO_MANY_ENTRIES);
  if (self->sheet->rows->len == 0)
    return recre_list_fault_set (fault, RECRE_LIST_ERROR_EMPTY);

  recre_columns_init (&self->columns, self->sheet);
  return self->columns.count > 0 || recre_list_fault_set (fault, RECRE_LIST_ERROR_NO_ENTRY);
}

static RecreWordTable *
parse_tab (RecreWorkbook *workbook, guint tab, RecreSplit split, RecreListFault *fault)
{
  g_autoptr (RecreWordTable) self = g_atomic_rc_box_new0 (RecreWordTable);

  self->workbook = recre_workbook_ref (workbook);
  self->tab = tab;
  return parse (self, recre_workbook_get_tab (workbook, tab)->text, split, fault)
             ? g_steal_pointer (&self)
             : NULL;
}

RecreWordTable *
recre_word_table_parse_tab (RecreWorkbook *workbook, guint tab, RecreListFault *fault)
{
  return parse_tab (workbook, tab, recre_workbook_get_tab (workbook, tab)->split, fault);
}

RecreWordTable *
recre_word_table_parse (const char *data, gsize size, RecreListFault *fault)
{
  g_autoptr (RecreWorkbook) workbook = recre_workbook_parse (data, size, fault);

  for (guint i = 0; workbook != NULL && i < recre_workbook_get_n_tabs (workbook); i++)
    {
      RecreWordTable *self = recre_word_table_parse_tab (workbook, i, fault);

      if (self != NULL || fault->code == RECRE_LIST_ERROR_TOO_MANY_ENTRIES)
        return self;
    }
  return NULL;
}

RecreWordTable *
recre_word_table_parse_text (const char *text, RecreSplit split, RecreListFault *fault)
{
  g_autoptr (RecreWorkbook) workbook = recre_workbook_parse (text, strlen (text), fault);

  return workbook != NULL ? parse_tab (workbook, 0, split, fault) : NULL;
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
  recre_workbook_unref (self->workbook);
}

void
recre_word_table_unref (RecreWordTable *self)
{
  g_atomic_rc_box_release_full (self, clear_table);
}

RecreWorkbook *
recre_word_table_get_workbook (const RecreWordTable *self)
{
  return self->workbook;
}

guint
recre_word_table_get_tab (const RecreWordTable *self)
{
  return self->tab;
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

RecreImport *
recre_word_table_import (const RecreWordTable *self, RecreColumnChoice choice)
{
  g_return_val_if_fail (MAX (choice.word, choice.clue) < (int) self->columns.count, NULL);

  return recre_columns_import (&self->columns, self->sheet, choice);
}
