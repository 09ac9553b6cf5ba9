/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-entry.h"

#include "core/recre-text.h"
#include "words/recre-fold.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_MARKS_VALID 10
#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

char *
recre_skip_reason_describe (RecreSkipReason reason)
{
  switch (reason)
    {
    case RECRE_SKIP_TITLE:
      return g_strdup (_ ("This is a title or a comment"));
    case RECRE_SKIP_HEADER:
      return g_strdup (_ ("These are the names of the columns"));
    case RECRE_SKIP_NO_WORD:
      return g_strdup (_ ("The word is missing"));
    case RECRE_SKIP_NO_LETTER:
      return g_strdup (_ ("The word has no letter of the alphabet to find"));
    case RECRE_SKIP_WORD_TOO_LONG:
      return g_strdup_printf (_ ("The word is too long: the limit is %d letters"),
                              RECRE_ENTRY_MAX_LETTERS);
    case RECRE_SKIP_CLUE_TOO_LONG:
      return g_strdup_printf (_ ("The clue is too long: the limit is %d characters"),
                              RECRE_ENTRY_MAX_CLUE_LENGTH);
    case RECRE_SKIP_REPEATED:
      return g_strdup (_ ("The word is already in the list"));
    case RECRE_SKIP_DAMAGED:
      return g_strdup (_ ("Some characters are damaged"));
    case RECRE_SKIP_OPEN_QUOTE:
      return g_strdup (_ ("A quotation mark is never closed"));
    case RECRE_SKIP_LIST_FULL:
      return g_strdup_printf (_ ("The list is full: the limit is %d words"),
                              RECRE_LIST_MAX_ENTRIES);
    case RECRE_SKIP_NONE:
      break;
    }
  g_return_val_if_reached (NULL);
}

/* "Ã©" is what é becomes when a program takes UTF-8 for Windows-1252 and saves it. */
static gboolean
is_damaged (const char *text)
{
  gunichar previous = 0;
  guint n_marks = 0;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      n_marks = recre_text_joins_previous (character) ? n_marks + 1 : 0;
      if (n_marks > MAX_MARKS_VALID || (previous == U'Ã' && character > 0xa0 && character < 0xc0))
        return TRUE;
      previous = character;
    }
  return strstr (text, REPLACEMENT_CHARACTER) != NULL;
}

/* Pendu shows from the start each character that does not fold to letters from a to z. */
static gboolean
has_letter_to_find (const char *word)
{
  for (const char *c = word; *c != '\0'; c = g_utf8_next_char (c))
    {
      if (g_ascii_isalpha (*c))
        return TRUE;

      g_autofree char *character = g_utf8_substring (c, 0, 1);
      g_autofree char *letters = recre_fold_word (character);

      if (letters != NULL)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_too_long (const char *word)
{
  /* No character folds to more letters than it has bytes. */
  if (strlen (word) <= RECRE_ENTRY_MAX_LETTERS)
    return FALSE;
  if (g_utf8_strlen (word, -1) > 2L * RECRE_ENTRY_MAX_LETTERS)
    return TRUE;

  g_autofree char *folded = recre_fold (word);
  guint n_letters = 0;

  for (const char *c = folded; *c != '\0'; c++)
    n_letters += g_ascii_islower (*c);
  return n_letters > RECRE_ENTRY_MAX_LETTERS;
}

RecreSkipReason
recre_entry_check (const char *word, const char *clue)
{
  if (*word == '\0')
    return RECRE_SKIP_NO_WORD;
  if (is_too_long (word))
    return RECRE_SKIP_WORD_TOO_LONG;
  if (is_damaged (word) || is_damaged (clue))
    return RECRE_SKIP_DAMAGED;
  if (!has_letter_to_find (word))
    return RECRE_SKIP_NO_LETTER;
  if (g_utf8_strlen (clue, -1) > RECRE_ENTRY_MAX_CLUE_LENGTH)
    return RECRE_SKIP_CLUE_TOO_LONG;
  return RECRE_SKIP_NONE;
}
