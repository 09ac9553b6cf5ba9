/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/recre-dictionary.h"

#include <string.h>

/* Stands for no word, where the index of one is expected. */
#define RECRE_MOTUS_NO_WORD G_MAXUINT32

/* A packed word, in sixteen bytes so that two comparisons test it against a mask. */
typedef union
{
  struct
  {
    char letters[RECRE_WORD_MAX_LENGTH + 2]; /* padded with zeros */
    guint32 alphabet;                        /* a bit for each letter that it holds */
  };
  guint64 halves[2];
} RecreMotusWord;

/* The words that the solver may play, all different and of one length. The answers come first,
 * from the commonest, so a lower index is always the more natural word to suggest. */
typedef struct
{
  guint length;
  guint n_answers;
  guint n_words;
  RecreMotusWord *words;
} RecreMotusLexicon;

/* Words of a lexicon, by increasing index. It does not own them. */
typedef struct
{
  const guint32 *words;
  guint size;
} RecreMotusSubset;

/* Both lists hold @length letters a word, back to back. Repeats are dropped, and every answer may
 * be played even if @guesses lacks it. */
RecreMotusLexicon *recre_motus_lexicon_new (guint length, const char *answers, const char *guesses);

/* Keeps the words that begin with @first_letter, or all of them if it is 0. */
RecreMotusLexicon *recre_motus_lexicon_new_from_dictionary (RecreDictionary *dictionary,
                                                            guint length, char first_letter);

/* The same, less the crude words: all that the coach may bring up. */
RecreMotusLexicon *recre_motus_lexicon_new_for_coach (RecreDictionary *dictionary, guint length,
                                                      char first_letter);

void recre_motus_lexicon_free (RecreMotusLexicon *self);

/* The index of a packed word, or RECRE_MOTUS_NO_WORD. */
guint32 recre_motus_lexicon_find (const RecreMotusLexicon *self, const char *letters);

/* The indices from 0 to @size - 1: the answers, or all the words. */
guint32 *recre_motus_subset_new_range (guint size);

gboolean recre_motus_subset_contains (RecreMotusSubset self, guint32 word);

/* Gives each letter of the alphabet a bit for each position where it stands in the word. */
static inline void
recre_motus_word_locate_letters (const RecreMotusWord *self, guint16 places[RECRE_N_LETTERS])
{
  memset (places, 0, RECRE_N_LETTERS * sizeof *places);
  for (guint i = 0; self->letters[i] != '\0'; i++)
    places[self->letters[i] - 'a'] |= 1U << i;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreMotusLexicon, recre_motus_lexicon_free)
