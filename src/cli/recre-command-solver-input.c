/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-command-solver-input.h"

#include "games/motus/solver/recre-motus-lexicon-files.h"

#include <glib/gi18n.h>
#include <string.h>

static RecreMotusLexicon *
read_files (const RecreInvocation *self, GError **error)
{
  if (!recre_invocation_exclude (self, "length", "answers", error)
      || !recre_invocation_exclude (self, "length", "guesses", error)
      || !recre_invocation_require (self, "answers", error)
      || !recre_invocation_require (self, "guesses", error))
    return NULL;

  return recre_motus_lexicon_new_from_files (recre_command_get_alphabet (),
                                             recre_invocation_get (self, "answers"),
                                             recre_invocation_get (self, "guesses"), error);
}

static RecreMotusLexicon *
read_dictionary (const RecreInvocation *self, RecreLexiconMaker make, GError **error)
{
  guint length = RECRE_MOTUS_DEFAULT_LENGTH;

  if (!recre_invocation_get_number (self, "length", RECRE_WORD_MIN_LENGTH, RECRE_WORD_MAX_LENGTH,
                                    &length, error))
    return NULL;

  g_autoptr (RecreDictionary) dictionary =
      recre_dictionary_open (recre_language_get_current_words (), error);

  return dictionary != NULL ? make (dictionary, length, 0) : NULL;
}

RecreMotusLexicon *
recre_invocation_get_lexicon (const RecreInvocation *self, RecreLexiconMaker make, GError **error)
{
  if (recre_invocation_has (self, "answers") || recre_invocation_has (self, "guesses"))
    return read_files (self, error);
  return read_dictionary (self, make, error);
}

static char *
read_guess (const char *text, guint length, GError **error)
{
  g_autofree char *packed = recre_command_read_word (text, error);

  if (packed == NULL || strlen (packed) == length)
    return g_steal_pointer (&packed);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               ngettext ("“%s” does not have the length of the answers, %u letter",
                         "“%s” does not have the length of the answers, %u letters", length),
               text, length);
  return NULL;
}

gboolean
recre_invocation_get_opener (const RecreInvocation *self, const RecreMotusLexicon *lexicon,
                             guint32 *first, GError **error)
{
  const char *text = recre_invocation_get (self, "first");

  if (text == NULL)
    return TRUE;

  g_autofree char *guess = read_guess (text, lexicon->length, error);

  if (guess == NULL)
    return FALSE;

  *first = recre_motus_lexicon_find (lexicon, guess);
  if (*first == RECRE_MOTUS_NO_WORD)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("“%s” is not among the words that may be played"), text);
  return *first != RECRE_MOTUS_NO_WORD;
}

static gboolean
read_marks (const char *text, guint length, RecreMark *marks, GError **error)
{
  if (strlen (text) != length || strspn (text, "=+.") != length)
    {
      g_set_error (
          error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
          _ ("The marks “%s” must have one sign for each letter: “=” if it is well placed, “+” if it is misplaced, “.” if it is absent"),
          text);
      return FALSE;
    }

  for (guint i = 0; i < length; i++)
    if (text[i] == '.')
      marks[i] = RECRE_MARK_ABSENT;
    else
      marks[i] = text[i] == '+' ? RECRE_MARK_MISPLACED : RECRE_MARK_PLACED;
  return TRUE;
}

static gboolean
read_row (const char *text, guint length, RecreMotusRow *row, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);

  if (g_strv_length (parts) != 2)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("“%s” is not a guess, a colon and its marks, such as “radio:+..=.”"), text);
      return FALSE;
    }

  g_autofree char *guess = read_guess (parts[0], length, error);

  if (guess == NULL)
    return FALSE;
  g_strlcpy (row->letters, guess, sizeof row->letters);
  return read_marks (parts[1], length, row->marks, error);
}

GArray *
recre_invocation_get_rows (const RecreInvocation *self, guint length, GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (RecreMotusRow));

  for (const char *const *text = recre_invocation_get_operands (self); *text != NULL; text++)
    {
      RecreMotusRow row = { 0 };

      if (!read_row (*text, length, &row, error))
        return NULL;
      g_array_append_val (rows, row);
    }
  return g_steal_pointer (&rows);
}
