/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-commands.h"
#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const RecreCommand *const commands[] = {
  &recre_command_pendu,    &recre_command_motus,    &recre_command_daily,  &recre_command_score,
  &recre_command_words,    &recre_command_list,     &recre_command_sheet,  &recre_command_rank,
  &recre_command_solve,    &recre_command_hint,     &recre_command_card,   &recre_command_deal,
  &recre_command_simulate, &recre_command_patience, &recre_command_belote,
};

static void
print_help (void)
{
  g_autofree char *codes = recre_language_join_codes ();

  printf (_ ("Usage: recre-cli [--lang=%s] COMMAND [OPTION…]"), codes);
  printf ("\n\n%s\n", _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-10s%s\n", commands[i]->name, _ (commands[i]->summary));
  printf (
      "\n%s\n",
      _ ("“recre-cli COMMAND --help” lists the options of a command, and “recre-cli --version” gives the version."));
}

/* Removes the first argument that is not an option, and returns it. */
static char *
take_command_name (GStrv arguments)
{
  for (GStrv argument = arguments + 1; *argument != NULL; argument++)
    if (**argument != '-' && !g_str_equal (argument[-1], "--lang"))
      {
        char *name = *argument;

        memmove (argument, argument + 1, g_strv_length (argument) * sizeof *argument);
        return name;
      }
  return NULL;
}

static gboolean
run_without_command (const char *const *arguments, GError **error)
{
  if (g_strv_contains (arguments, "--help") || g_strv_contains (arguments, "-h"))
    {
      print_help ();
      return TRUE;
    }

  for (const char *const *argument = arguments + 1; *argument != NULL; argument++)
    if (**argument == '-' && !g_str_has_prefix (*argument, "--lang"))
      {
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION,
                     _ ("Unknown option “%s”"), *argument);
        return FALSE;
      }

  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       _ ("A command is missing: “recre-cli --help” lists them"));
  return FALSE;
}

static gboolean
dispatch (GStrv *arguments, GError **error)
{
  RecreLanguage language;

  if (!recre_arguments_use_language ((const char *const *) *arguments, &language, error))
    return FALSE;
  if (g_strv_contains ((const char *const *) *arguments, "--version"))
    {
      printf ("recre-cli %s\n", PACKAGE_VERSION);
      return TRUE;
    }

  g_autofree char *name = take_command_name (*arguments);

  if (name == NULL)
    return run_without_command ((const char *const *) *arguments, error);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->name))
      return recre_command_run (commands[i], arguments, error);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _ ("Unknown command “%s”: “recre-cli --help” lists them"), name);
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_autoptr (GError) error = NULL;

  recre_language_init ();
  g_set_prgname ("recre-cli");

  if (!dispatch (&arguments, &error))
    {
      recre_arguments_report (error);
      return RECRE_EXIT_BAD_INPUT;
    }
  if (fflush (stdout) != 0 || ferror (stdout))
    {
      g_set_error (&error, G_FILE_ERROR, G_FILE_ERROR_IO, _ ("Cannot write the output: %s"),
                   g_strerror (errno));
      recre_arguments_report (error);
      return EXIT_FAILURE;
    }
  return EXIT_SUCCESS;
}
