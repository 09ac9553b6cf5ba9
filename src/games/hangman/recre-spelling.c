/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-spelling.h"

#include "games/hangman/recre-hangman.h"
#include "words/recre-fold.h"
#include "words/recre-noun.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
has_control_character (const char *text)
{
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_iscntrl (g_utf8_get_char (c)))
      return TRUE;
  return FALSE;
}

static gsize
count_letters (const char *text)
{
  RecreSpelling plain = { .conventions = recre_conventions_get (RECRE_LANGUAGE_NONE) };
  g_autofree char *letters = recre_spelling_dup_letters (plain, text);

  return strlen (letters);
}

gboolean
recre_spelling_check (const char *text, GError **error)
{
  const RecreHangmanError code = RECRE_HANGMAN_ERROR_BAD_WORD;
  g_autofree char *word = recre_tidy (text);

  if (word == NULL || has_control_character (word))
    g_set_error_literal (error, RECRE_HANGMAN_ERROR, code,
                         _ ("The word must be one line of UTF-8 text"));
  else if (count_letters (word) == 0)
    g_set_error (error, RECRE_HANGMAN_ERROR, code, _ ("“%s” has no letter of the alphabet to find"),
                 word);
  else if (count_letters (word) > RECRE_HANGMAN_MAX_LETTERS
           || g_utf8_strlen (word, -1) > 2L * RECRE_HANGMAN_MAX_LETTERS)
    g_set_error (error, RECRE_HANGMAN_ERROR, code,
                 _ ("The word is too long: the limit is %d letters"), RECRE_HANGMAN_MAX_LETTERS);
  else
    return TRUE;
  return FALSE;
}

const char *
recre_spelling_get_accented (RecreSpelling self)
{
  return self.accents_count ? self.conventions->accented : "";
}

char *
recre_spelling_dup_alphabet (RecreSpelling self)
{
  g_autofree char *letters = recre_alphabet_dup_letters (&self.conventions->alphabet);

  return g_strconcat (letters, recre_spelling_get_accented (self), NULL);
}

static gboolean
is_letter (RecreSpelling self, gunichar character)
{
  return recre_alphabet_pack_letter (&self.conventions->alphabet, character) != 0
         || (character != 0
             && g_utf8_strchr (recre_spelling_get_accented (self), -1, character) != NULL);
}

static void
append_letters (RecreSpelling self, GString *letters, gunichar character)
{
  if (is_letter (self, g_unichar_tolower (character)))
    {
      g_string_append_unichar (letters, g_unichar_tolower (character));
      return;
    }

  g_autofree char *text = recre_spelling_write (character, TRUE);
  g_autofree char *folded = recre_alphabet_fold (&self.conventions->alphabet, text);

  for (const char *c = folded; *c != '\0'; c = g_utf8_next_char (c))
    if (is_letter (self, g_utf8_get_char (c)))
      g_string_append_unichar (letters, g_utf8_get_char (c));
}

char *
recre_spelling_split (RecreSpelling self, gunichar character)
{
  GString *letters = g_string_new (NULL);

  append_letters (self, letters, character);
  return g_string_free (letters, FALSE);
}

char *
recre_spelling_dup_letters (RecreSpelling self, const char *text)
{
  GString *letters = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    append_letters (self, letters, g_utf8_get_char (c));
  return g_string_free (letters, FALSE);
}

gboolean
recre_spelling_is_letter (RecreSpelling self, const char *text)
{
  return g_utf8_validate (text, -1, NULL) && g_utf8_strlen (text, -1) == 1
         && is_letter (self, g_utf8_get_char (text));
}

gsize
recre_spelling_measure_article (RecreSpelling self, const char *text)
{
  const char *noun = recre_noun_find (self.conventions, text);

  return count_letters (noun) > 0 ? noun - text : 0;
}

char *
recre_spelling_write (gunichar character, gboolean keep_case)
{
  char text[8] = { 0 };

  g_unichar_to_utf8 (keep_case ? character : g_unichar_toupper (character), text);
  return g_strdup (text);
}
