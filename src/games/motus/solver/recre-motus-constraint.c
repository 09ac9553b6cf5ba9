/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-constraint.h"

gboolean
recre_motus_constraint_add (RecreMotusConstraint *self, const char *guess, const RecreMark *marks)
{
  guint8 n_marked[RECRE_N_LETTERS] = { 0 };
  gboolean changed = FALSE;

  for (guint i = 0; guess[i] != '\0'; i++)
    {
      guint letter = guess[i] - 'a';

      if (marks[i] == RECRE_MARK_PLACED && self->value.letters[i] != guess[i])
        {
          self->mask.letters[i] = G_MAXINT8;
          self->value.letters[i] = guess[i];
          changed = TRUE;
        }
      if (marks[i] != RECRE_MARK_ABSENT && ++n_marked[letter] > self->n_copies[letter])
        {
          self->n_copies[letter] = n_marked[letter];
          self->repeated |= (guint32) (n_marked[letter] > 1) << letter;
          self->mask.alphabet |= 1U << letter;
          self->value.alphabet |= 1U << letter;
          changed = TRUE;
        }
    }
  return changed;
}

static gboolean
has_copies (const RecreMotusConstraint *self, const RecreMotusWord *word)
{
  guint16 places[RECRE_N_LETTERS];

  recre_motus_word_locate_letters (word, places);
  for (guint32 rest = self->repeated; rest != 0; rest &= rest - 1)
    if (__builtin_popcount (places[__builtin_ctz (rest)]) < self->n_copies[__builtin_ctz (rest)])
      return FALSE;
  return TRUE;
}

guint
recre_motus_constraint_filter (const RecreMotusConstraint *self, const RecreMotusLexicon *lexicon,
                               RecreMotusSubset words, guint32 *allowed)
{
  guint n_matches = 0;
  guint n_allowed = 0;

  /* Written without a branch, which the processor could not predict. */
  for (guint i = 0; i < words.size; i++)
    {
      const RecreMotusWord *word = &lexicon->words[words.words[i]];
      guint64 wrong = ((word->halves[0] & self->mask.halves[0]) ^ self->value.halves[0])
                      | ((word->halves[1] & self->mask.halves[1]) ^ self->value.halves[1]);

      allowed[n_matches] = words.words[i];
      n_matches += wrong == 0;
    }
  if (self->repeated == 0)
    return n_matches;

  for (guint i = 0; i < n_matches; i++)
    if (has_copies (self, &lexicon->words[allowed[i]]))
      allowed[n_allowed++] = allowed[i];
  return n_allowed;
}
