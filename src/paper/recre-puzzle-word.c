/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paper/recre-puzzle-word.h"

#include "games/hangman/recre-spelling.h"
#include "words/recre-clue.h"

#include <string.h>

static char *
pack_letters (const char *text, const RecreAlphabet *alphabet)
{
  g_autofree char *folded = recre_alphabet_fold (alphabet, text);
  g_autoptr (GString) letters = g_string_new (NULL);

  for (const char *c = folded; *c != '\0'; c = g_utf8_next_char (c))
    {
      char letter = recre_alphabet_pack_letter (alphabet, g_utf8_get_char (c));

      if (letter != 0)
        g_string_append_c (letters, letter);
      else if (g_unichar_isalnum (g_utf8_get_char (c)))
        return NULL;
    }
  return g_strdup (letters->str);
}

RecrePuzzleWord *
recre_puzzle_word_new (const RecreEntry *entry, RecreLanguage language)
{
  RecreSpelling spelling = { .conventions = recre_conventions_get (language) };
  RecrePuzzleWord *self = g_new (RecrePuzzleWord, 1);

  self->text = g_strdup (entry->word);
  self->article = g_strndup (self->text, recre_spelling_measure_article (spelling, self->text));
  self->bare = self->text + strlen (self->article);
  self->clue = recre_clue_mask (entry->clue, entry->word);
  self->letters = pack_letters (self->bare, &spelling.conventions->alphabet);
  return self;
}

void
recre_puzzle_word_free (RecrePuzzleWord *self)
{
  g_free (self->text);
  g_free (self->article);
  g_free (self->clue);
  g_free (self->letters);
  g_free (self);
}

guint
recre_puzzle_words_share (guint n_words, guint most_per_grid)
{
  guint n_grids = (n_words + most_per_grid - 1) / most_per_grid;

  return (n_words + n_grids - 1) / n_grids;
}
