/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-terminal.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_LINE_BYTES 4096

gboolean
recre_terminal_is_attached (void)
{
  return isatty (STDOUT_FILENO);
}

gboolean
recre_terminal_has_color (void)
{
  const char *no_color = g_getenv ("NO_COLOR");

  return recre_terminal_is_attached () && (no_color == NULL || *no_color == '\0')
         && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

char *
recre_terminal_read_line (GError **error)
{
  char line[MAX_LINE_BYTES + 1] = "";
  gsize length = 0;
  int byte;

  if (recre_terminal_is_attached () && isatty (STDIN_FILENO))
    fputs ("> ", stdout);
  fflush (stdout);

  while ((byte = getchar ()) != EOF && byte != '\n')
    {
      if (length == MAX_LINE_BYTES)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                       _ ("A line of the input is too long: the limit is %d bytes"),
                       MAX_LINE_BYTES);
          return NULL;
        }
      line[length++] = (char) byte;
    }
  if (byte == EOF && length == 0)
    return NULL;
  return g_strstrip (
      g_strdup (g_str_has_prefix (line, BYTE_ORDER_MARK) ? line + strlen (BYTE_ORDER_MARK) : line));
}

gboolean
recre_terminal_play (RecreGame *game, RecreTurnFunc turn, const char *word, GError **error)
{
  while (!recre_game_is_over (game))
    {
      g_autoptr (GError) refusal = NULL;
      g_autofree char *line = recre_terminal_read_line (&refusal);

      if (refusal != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&refusal));
          return FALSE;
        }
      if (line == NULL)
        return TRUE;
      if (*line != '\0' && !turn (game, line, &refusal))
        fprintf (stderr, "%s\n", refusal->message);
    }

  if (word == NULL)
    return TRUE;
  if (recre_game_get_outcome (game) == RECRE_OUTCOME_WON)
    printf (_ ("You won! The word was: %s\n"), word);
  else
    printf (_ ("You lost. The word was: %s\n"), word);
  return TRUE;
}
