/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-command-list.h"
#include "cli/recre-commands.h"
#include "core/recre-text.h"
#include "paper/recre-worksheet.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static gboolean
read_kind (const char *id, RecreWorksheetKind *kind, GError **error)
{
  for (*kind = 0; *kind < RECRE_N_WORKSHEET_KINDS; (*kind)++)
    if (g_str_equal (id, recre_worksheet_kind_get_id (*kind)))
      return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("Unknown worksheet “%s”: choose copy, search, crossword, scramble or gaps"), id);
  return FALSE;
}

static gboolean
read_paper (const char *id, RecrePaper *paper, GError **error)
{
  if (id == NULL)
    *paper = recre_paper_get_default ();
  else if (g_ascii_strcasecmp (id, "a4") == 0)
    *paper = RECRE_PAPER_A4;
  else if (g_ascii_strcasecmp (id, "letter") == 0)
    *paper = RECRE_PAPER_LETTER;
  else
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("Unknown paper “%s”: choose a4 or letter"), id);
      return FALSE;
    }
  return TRUE;
}

static char *
find_title (const RecreInvocation *invocation, const char *path)
{
  if (recre_invocation_has (invocation, "title"))
    return recre_text_tidy_name (recre_invocation_get (invocation, "title"));

  g_autofree char *name = g_path_get_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return recre_text_tidy_name (name);
}

static gboolean
save (const RecreWorksheet *sheet, RecrePaper paper, const char *output, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), output);
  g_autoptr (RecrePrintout) printout = recre_worksheet_print (sheet, paper);
  g_auto (GStrv) omissions = recre_worksheet_describe_omissions (sheet);

  if (!recre_printout_save (printout, file, error))
    return FALSE;

  for (GStrv sentence = omissions; *sentence != NULL; sentence++)
    fprintf (stderr, "%s\n", *sentence);
  return TRUE;
}

static gboolean
check_output (const char *output, const char *input, GError **error)
{
  struct stat written, read;

  if (*output == '\0')
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--output needs the name of a file"));
  else if (stat (output, &written) == 0 && stat (input, &read) == 0 && written.st_dev == read.st_dev
           && written.st_ino == read.st_ino)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("The PDF would replace the list “%s”"), input);
  else
    return TRUE;
  return FALSE;
}

static gboolean
run_sheet (const RecreInvocation *invocation, GError **error)
{
  const char *const *operands = recre_invocation_get_operands (invocation);
  const char *output = recre_invocation_get (invocation, "output");
  RecreWorksheetKind kind;
  RecreRandom random;
  RecrePaper paper;

  if (!read_kind (operands[0], &kind, error)
      || !recre_invocation_require (invocation, "output", error)
      || !check_output (output, operands[1], error)
      || !read_paper (recre_invocation_get (invocation, "paper"), &paper, error)
      || !recre_invocation_get_random (invocation, &random, error))
    return FALSE;

  g_autoptr (RecreWordList) list = recre_command_read_list (operands[1], error);

  if (list == NULL)
    return FALSE;

  g_autofree char *title = find_title (invocation, operands[1]);
  g_autoptr (RecreWorksheet) sheet =
      recre_worksheet_new (kind, title, list, recre_language_get_current_words (), &random, error);

  return sheet != NULL && save (sheet, paper, output, error);
}

static const RecreOption options[] = {
  { "output", "PDF", N_ ("The file to write") },
  { "paper", "a4|letter", N_ ("The size of the paper, if not that of your country") },
  { "title", N_ ("TEXT"), N_ ("The title, if not the name of the file") },
  { "seed", "N", N_ ("Make the same worksheet for the same number") },
  { NULL },
};

const RecreCommand recre_command_sheet = {
  .name = "sheet",
  .summary = N_ ("Write a worksheet and its answer key from a word list"),
  .options = options,
  .operands = N_ ("copy|search|crossword|scramble|gaps FILE"),
  .min_operands = 2,
  .max_operands = 2,
  .run = run_sheet,
};
