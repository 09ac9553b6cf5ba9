/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paper/recre-handout.h"

RecreWordList *
recre_handout_load_theme (const RecreTheme *theme, RecreLanguage language, GError **error)
{
  g_autoptr (GArray) rated = recre_theme_load (theme, language, error);

  if (rated == NULL)
    return NULL;

  RecreWordList *words = recre_word_list_new ();

  for (guint i = 0; i < rated->len; i++)
    {
      const RecreRatedWord *word = &g_array_index (rated, RecreRatedWord, i);

      recre_word_list_add (words, word->word, word->clue);
    }
  return words;
}

RecreWordList *
recre_handout_pick (const RecreWordList *words, guint count, RecreRandom *random)
{
  RecreWordList *picked = recre_word_list_new ();
  guint length = recre_word_list_get_length (words);

  for (guint i = 0; i < length; i++)
    if (recre_random_below (random, length - i) < count - recre_word_list_get_length (picked))
      {
        const RecreEntry *entry = recre_word_list_get (words, i);

        recre_word_list_add (picked, entry->word, entry->clue);
      }
  return picked;
}

char *
recre_handout_to_text (const RecreWordList *words)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < recre_word_list_get_length (words); i++)
    g_string_append_printf (text, "%s\n", recre_word_list_get (words, i)->word);
  return g_string_free (text, FALSE);
}
