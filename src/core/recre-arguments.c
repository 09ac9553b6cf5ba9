/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/recre-arguments.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static const char *
find_language_code (const char *const *arguments)
{
  const char *code = NULL;

  for (; *arguments != NULL && !g_str_equal (*arguments, "--"); arguments++)
    if (g_str_has_prefix (*arguments, "--lang="))
      code = strchr (*arguments, '=') + 1;
    else if (g_str_equal (*arguments, "--lang"))
      code = arguments[1] != NULL ? arguments[1] : "";
  return code;
}

gboolean
recre_arguments_use_language (const char *const *arguments, RecreLanguage *language, GError **error)
{
  const char *code = find_language_code (arguments);

  *language = recre_language_from_code (code);
  if (code != NULL && !recre_language_serves (*language, RECRE_LANGUAGE_FOR_EITHER))
    {
      g_autofree char *codes = recre_language_join_codes ();

      /* Translators: the first is a list such as “en|fr”. */
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("--lang takes %s, not “%s”"),
                   codes, code);
      return FALSE;
    }

  recre_language_use (*language);
  return TRUE;
}

/* GLib leaves the "--" that ends the options in place when a dash follows it. */
static gboolean
refuse_leftover_options (GStrv arguments, GError **error)
{
  for (GStrv argument = arguments + 1; *argument != NULL; argument++)
    if (g_str_equal (*argument, "--"))
      {
        g_free (*argument);
        memmove (argument, argument + 1, (g_strv_length (argument + 1) + 1) * sizeof *argument);
        break;
      }
    else if ((*argument)[0] == '-' && (*argument)[1] != '\0' && !g_ascii_isdigit ((*argument)[1]))
      {
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION,
                     _ ("Unknown option “%s”"), *argument);
        return FALSE;
      }
  return TRUE;
}

gboolean
recre_arguments_parse (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_option_context_set_ignore_unknown_options (context, TRUE);
  return g_option_context_parse_strv (context, arguments, error)
         && refuse_leftover_options (*arguments, error);
}

static gboolean
read_unsigned (const char *option, const char *text, guint64 min, guint64 max, guint64 *number,
               GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, NULL))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes a whole number from %llu to %llu, not “%s”"), option,
               (unsigned long long) min, (unsigned long long) max, text);
  return FALSE;
}

gboolean
recre_arguments_read_number (const char *option, const char *text, guint min, guint max,
                             guint *number, GError **error)
{
  guint64 wide = *number;

  if (!read_unsigned (option, text, min, max, &wide, error))
    return FALSE;
  *number = wide;
  return TRUE;
}

gboolean
recre_arguments_read_seed (const char *text, guint64 *seed, GError **error)
{
  return read_unsigned ("--seed", text, 0, G_MAXUINT64, seed, error);
}

void
recre_arguments_report (const GError *error)
{
  g_autofree char *line = g_utf8_make_valid (error->message, -1);

  for (char *c = line; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';

  fflush (stdout);
  fprintf (stderr, "%s: %s\n", g_get_prgname (), line);
}
