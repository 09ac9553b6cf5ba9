/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-doubt.h"

#include <string.h>

static void
clear_doubt (gpointer data)
{
  RecreDoubt *self = data;

  g_free (self->word);
  g_free (self->spelling);
}

static gboolean
ends_with_accent (const char *word)
{
  return !g_ascii_isalpha (word[strlen (word) - 1 - g_str_has_suffix (word, "s")]);
}

/* The dictionary has one spelling of the words that fold alike, so "Äpfel" and "élevé" must pass
 * where it has "Apfel" and "élève". */
static gboolean
may_be_right (const char *word, const char *spelling)
{
  g_autofree char *caseless = g_utf8_casefold (word, -1);
  g_autofree char *known = g_utf8_casefold (spelling, -1);

  return g_str_equal (caseless, known) || g_str_is_ascii (known)
         || (ends_with_accent (caseless) && !ends_with_accent (known));
}

static gboolean
doubt_word (RecreDoubt *self, const char *word, RecreDictionary *dictionary)
{
  g_autofree char *packed =
      recre_alphabet_pack_word (recre_dictionary_get_alphabet (dictionary), word);

  if (packed == NULL || strlen (packed) < RECRE_WORD_MIN_LENGTH
      || strlen (packed) > RECRE_WORD_MAX_LENGTH)
    return FALSE;

  g_autofree char *spelling = recre_dictionary_spell (dictionary, packed);

  if (spelling != NULL && may_be_right (word, spelling))
    return FALSE;

  self->word = g_strdup (word);
  self->spelling = g_steal_pointer (&spelling);
  return TRUE;
}

static gboolean
doubt_entry (RecreDoubt *self, const char *text, RecreDictionary *dictionary)
{
  for (const char *end = text;; text = end = g_utf8_next_char (end))
    {
      while (g_unichar_isalnum (g_utf8_get_char (end)))
        end = g_utf8_next_char (end);

      /* What an apostrophe cuts short, as in "aujourd’hui", is in no dictionary. */
      gboolean is_elided = *end == '\'' || g_utf8_get_char (end) == U'’';
      g_autofree char *word = g_strndup (text, end - text);

      if (!is_elided && doubt_word (self, word, dictionary))
        return TRUE;
      if (*end == '\0')
        return FALSE;
    }
}

GArray *
recre_doubt_find_all (const RecreWordList *list, RecreDictionary *dictionary)
{
  GArray *doubts = g_array_new (FALSE, FALSE, sizeof (RecreDoubt));

  g_array_set_clear_func (doubts, clear_doubt);
  for (guint i = 0; i < recre_word_list_get_length (list); i++)
    {
      RecreDoubt doubt = { .position = i };

      if (doubt_entry (&doubt, recre_word_list_get (list, i)->word, dictionary))
        g_array_append_val (doubts, doubt);
    }
  return doubts;
}
