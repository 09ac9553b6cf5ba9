/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-doubt.h"

#include "words/recre-dictionary-format.h"

#include <string.h>

static void
clear_doubt (gpointer data)
{
  RecreDoubt *self = data;

  g_free (self->word);
  g_free (self->spelling);
}

typedef struct
{
  RecreDictionary *dictionary;
  GHashTable *homographs; /* read when first needed */
  char *text;             /* holds their letters; NULL if the language lists none */
} Speller;

static void
read_homographs (Speller *self)
{
  g_autofree char *path = recre_language_find_file (
      recre_dictionary_get_language (self->dictionary), RECRE_HOMOGRAPHS_FILE);

  self->homographs = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_file_get_contents (path, &self->text, NULL, NULL))
    return;

  for (char *line = self->text, *end; (end = strchr (line, '\n')) != NULL; line = end + 1)
    {
      *end = '\0';
      g_hash_table_add (self->homographs, line);
    }
}

static gboolean
ends_with_accent (const char *word)
{
  return !g_ascii_isalpha (word[strlen (word) - 1 - g_str_has_suffix (word, "s")]);
}

/* Of the words that fold alike, the dictionary has one @spelling: "tâche", but not "tache". Where
 * a language does not list the others, an added accent passes, as in the Portuguese "está". */
static gboolean
is_right (Speller *self, const char *word, const char *spelling)
{
  g_autofree char *caseless = g_utf8_casefold (word, -1);
  g_autofree char *known = g_utf8_casefold (spelling, -1);
  g_autofree char *lower = g_utf8_strdown (word, -1);

  if (g_str_equal (caseless, known))
    return TRUE;
  if (self->homographs == NULL)
    read_homographs (self);
  if (self->text == NULL)
    return g_str_is_ascii (known) || (ends_with_accent (caseless) && !ends_with_accent (known));
  return g_hash_table_contains (self->homographs, lower);
}

static gboolean
doubt_word (RecreDoubt *self, const char *word, Speller *speller)
{
  g_autofree char *packed =
      recre_alphabet_pack_word (recre_dictionary_get_alphabet (speller->dictionary), word);

  if (packed == NULL || strlen (packed) < RECRE_WORD_MIN_LENGTH
      || strlen (packed) > RECRE_WORD_MAX_LENGTH)
    return FALSE;

  g_autofree char *spelling = recre_dictionary_spell (speller->dictionary, packed);

  if (spelling != NULL && is_right (speller, word, spelling))
    return FALSE;

  self->word = g_strdup (word);
  self->spelling = g_steal_pointer (&spelling);
  return TRUE;
}

static gboolean
doubt_entry (RecreDoubt *self, const char *text, Speller *speller)
{
  for (const char *end = text;; text = end = g_utf8_next_char (end))
    {
      while (g_unichar_isalnum (g_utf8_get_char (end)))
        end = g_utf8_next_char (end);

      /* What an apostrophe cuts short, as in "aujourd’hui", is in no dictionary. */
      gboolean is_elided = *end == '\'' || g_utf8_get_char (end) == U'’';
      g_autofree char *word = g_strndup (text, end - text);

      if (!is_elided && doubt_word (self, word, speller))
        return TRUE;
      if (*end == '\0')
        return FALSE;
    }
}

GArray *
recre_doubt_find_all (const RecreWordList *list, RecreDictionary *dictionary)
{
  GArray *doubts = g_array_new (FALSE, FALSE, sizeof (RecreDoubt));
  Speller speller = { .dictionary = dictionary };

  g_array_set_clear_func (doubts, clear_doubt);
  for (guint i = 0; i < recre_word_list_get_length (list); i++)
    {
      RecreDoubt doubt = { .position = i };

      if (doubt_entry (&doubt, recre_word_list_get (list, i)->word, &speller))
        g_array_append_val (doubts, doubt);
    }
  g_clear_pointer (&speller.homographs, g_hash_table_unref);
  g_free (speller.text);
  return doubts;
}
