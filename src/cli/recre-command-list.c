/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-command-list.h"

#include "cli/recre-commands.h"
#include "words/lists/recre-list-file.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_SHEET 9999

static char *
describe_skipped (const RecreSkippedLine *skipped)
{
  g_autofree char *reason = recre_skip_reason_describe (skipped->reason);

  /* Translators: a line number, the text of that line, and why it is skipped. */
  return g_strdup_printf (_ ("Line %u skipped (“%s”): %s"), skipped->line, skipped->text, reason);
}

static void
report_skipped (const RecreImport *import)
{
  g_autoptr (GString) report = g_string_new (NULL);

  for (guint i = 0; i < import->skipped->len; i++)
    {
      g_autofree char *line =
          describe_skipped (&g_array_index (import->skipped, RecreSkippedLine, i));

      g_string_append_c (g_string_append (report, line), '\n');
    }
  fputs (report->str, stderr);
}

static void
report_unused_columns (const RecreWordTable *table, RecreColumnChoice choice)
{
  for (int i = 0; i < (int) recre_word_table_get_n_columns (table); i++)
    {
      const RecreColumn *column = recre_word_table_get_column (table, i);

      if (column->has_words && i != choice.word && i != choice.clue)
        fprintf (stderr, _ ("The column “%s” is not used\n"),
                 column->name != NULL ? column->name : column->samples[0]);
    }
}

/* The first skipped line stands for the others. */
static void
refuse_empty_import (const RecreImport *import, GError **error)
{
  if (import->skipped->len == 0)
    {
      recre_list_fault_to_error (&(RecreListFault){ .code = RECRE_LIST_ERROR_NO_ENTRY }, error);
      return;
    }

  g_autofree char *line = describe_skipped (&g_array_index (import->skipped, RecreSkippedLine, 0));

  g_set_error (error, RECRE_LIST_ERROR, RECRE_LIST_ERROR_NO_ENTRY,
               _ ("The list has no word that can be played. %s"), line);
}

static RecreWordList *
import_table (const RecreWordTable *table, GError **error)
{
  RecreColumnChoice choice = recre_word_table_get_guess (table);
  g_autoptr (RecreImport) import = recre_word_table_import (table, choice);

  if (recre_word_list_get_length (import->list) == 0)
    {
      refuse_empty_import (import, error);
      return NULL;
    }

  report_skipped (import);
  if (choice.word != RECRE_COLUMN_EVERY)
    report_unused_columns (table, choice);
  return g_steal_pointer (&import->list);
}

static void
report_unread_sheets (const RecreWordTable *table)
{
  const RecreWorkbook *workbook = recre_word_table_get_workbook (table);

  for (guint i = 0; i < recre_workbook_get_n_tabs (workbook); i++)
    {
      const RecreWorkbookTab *tab = recre_workbook_get_tab (workbook, i);

      if (i != recre_word_table_get_tab (table) && *tab->text != '\0')
        fprintf (stderr, _ ("Sheet %u (“%s”) is not read\n"), i + 1, tab->name);
    }
}

static RecreWordTable *
load_sheet (GFile *file, guint sheet, GError **error)
{
  g_autoptr (GBytes) contents = recre_list_file_read (file, error);
  RecreListFault fault = { 0 };

  if (contents == NULL)
    return NULL;

  g_autoptr (RecreWorkbook) workbook =
      recre_workbook_parse (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents), &fault);

  if (workbook != NULL && sheet > recre_workbook_get_n_tabs (workbook))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("There is no sheet %u: the file has only %u"), sheet,
                   recre_workbook_get_n_tabs (workbook));
      return NULL;
    }

  RecreWordTable *table =
      workbook != NULL ? recre_word_table_parse_tab (workbook, sheet - 1, &fault) : NULL;

  if (table == NULL)
    recre_list_fault_to_error (&fault, error);
  return table;
}

/* @sheet is from 1, or 0 for the first that has words. */
static RecreWordList *
read_list (const char *path, guint sheet, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (RecreWordTable) table =
      sheet > 0 ? load_sheet (file, sheet, error) : recre_word_table_load (file, error);
  RecreWordList *list = table != NULL ? import_table (table, error) : NULL;

  if (list != NULL && sheet == 0)
    report_unread_sheets (table);
  if (list == NULL)
    /* Translators: the name of a file, before what is wrong with it. */
    g_prefix_error (error, _ ("“%s”: "), path);
  return list;
}

RecreWordList *
recre_command_read_list (const char *path, GError **error)
{
  return read_list (path, 0, error);
}

static gboolean
run_list (const RecreInvocation *invocation, GError **error)
{
  guint sheet = 0;

  if (!recre_invocation_get_number (invocation, "sheet", 1, MAX_SHEET, &sheet, error))
    return FALSE;

  g_autoptr (RecreWordList) list =
      read_list (recre_invocation_get_operands (invocation)[0], sheet, error);

  if (list == NULL)
    return FALSE;

  g_autofree char *text = recre_word_list_to_text (list);

  fputs (text, stdout);
  return TRUE;
}

static const RecreOption options[] = {
  { "sheet", "N",
    N_ ("Read this sheet of a spreadsheet, from 1 (the first that has words by default)") },
  { NULL },
};

const RecreCommand recre_command_list = {
  .name = "list",
  .summary = N_ ("Print the words and clues that an import would take from a file"),
  .options = options,
  .operands = N_ ("FILE"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run_list,
};
