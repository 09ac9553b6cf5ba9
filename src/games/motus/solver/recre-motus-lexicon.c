/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-lexicon.h"

#include "words/recre-crude-words.h"

#include <stdlib.h>
#include <string.h>

static RecreMotusLexicon *
new_empty (guint length, gsize capacity)
{
  RecreMotusLexicon *self = g_new0 (RecreMotusLexicon, 1);

  self->length = length;
  self->words = g_new (RecreMotusWord, capacity);
  return self;
}

static const RecreMotusWord *
append (RecreMotusLexicon *self, const char *letters)
{
  RecreMotusWord *word = &self->words[self->n_words++];

  *word = (RecreMotusWord){ .halves = { 0, 0 } };
  for (guint i = 0; i < self->length; i++)
    {
      word->letters[i] = letters[i];
      word->alphabet |= 1U << (letters[i] - 'a');
    }
  return word;
}

static void
append_unseen (RecreMotusLexicon *self, const char *list, GHashTable *seen)
{
  for (const char *letters = list; *letters != '\0'; letters += self->length)
    {
      const RecreMotusWord *word = append (self, letters);

      if (g_hash_table_contains (seen, word->letters))
        self->n_words--;
      else
        g_hash_table_add (seen, (gpointer) word->letters);
    }
}

RecreMotusLexicon *
recre_motus_lexicon_new (guint length, const char *answers, const char *guesses)
{
  g_return_val_if_fail (length > 0 && length <= RECRE_WORD_MAX_LENGTH, NULL);

  RecreMotusLexicon *self = new_empty (length, (strlen (answers) + strlen (guesses)) / length);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  append_unseen (self, answers, seen);
  self->n_answers = self->n_words;
  append_unseen (self, guesses, seen);
  return self;
}

static void
append_if_begins (RecreMotusLexicon *self, const char *letters, char first_letter)
{
  if (first_letter == 0 || letters[0] == first_letter)
    append (self, letters);
}

static void
append_answers (RecreMotusLexicon *self, RecreDictionary *dictionary, char first_letter)
{
  guint count = recre_dictionary_count (dictionary, RECRE_WORDS_ANSWERS, self->length);
  g_autofree guint *commonness = g_new (guint, count);
  guint highest = 0;

  for (guint i = 0; i < count; i++)
    {
      commonness[i] = recre_dictionary_get_commonness (dictionary, self->length, i);
      highest = MAX (highest, commonness[i]);
    }

  for (guint level = highest + 1; level-- > 0;)
    for (guint i = 0; i < count; i++)
      if (commonness[i] == level)
        append_if_begins (
            self, recre_dictionary_peek_letters (dictionary, RECRE_WORDS_ANSWERS, self->length, i),
            first_letter);
}

/* Both sets are in alphabetical order, so one walk tells the answers from the rest. */
static void
append_other_words (RecreMotusLexicon *self, RecreDictionary *dictionary, char first_letter)
{
  guint length = self->length;
  guint n_accepted = recre_dictionary_count (dictionary, RECRE_WORDS_ACCEPTED, length);
  guint n_answers = recre_dictionary_count (dictionary, RECRE_WORDS_ANSWERS, length);

  for (guint i = 0, answer = 0; i < n_accepted; i++)
    {
      const char *letters =
          recre_dictionary_peek_letters (dictionary, RECRE_WORDS_ACCEPTED, length, i);

      if (answer < n_answers
          && letters
                 == recre_dictionary_peek_letters (dictionary, RECRE_WORDS_ANSWERS, length, answer))
        answer++;
      else
        append_if_begins (self, letters, first_letter);
    }
}

RecreMotusLexicon *
recre_motus_lexicon_new_from_dictionary (RecreDictionary *dictionary, guint length,
                                         char first_letter)
{
  g_return_val_if_fail (length >= RECRE_WORD_MIN_LENGTH && length <= RECRE_WORD_MAX_LENGTH, NULL);

  RecreMotusLexicon *self =
      new_empty (length, recre_dictionary_count (dictionary, RECRE_WORDS_ANSWERS, length)
                             + recre_dictionary_count (dictionary, RECRE_WORDS_ACCEPTED, length));

  append_answers (self, dictionary, first_letter);
  self->n_answers = self->n_words;
  append_other_words (self, dictionary, first_letter);
  return self;
}

RecreMotusLexicon *
recre_motus_lexicon_new_for_coach (RecreDictionary *dictionary, guint length, char first_letter)
{
  RecreMotusLexicon *self =
      recre_motus_lexicon_new_from_dictionary (dictionary, length, first_letter);
  GHashTable *crude = recre_crude_words_get_packed (recre_dictionary_get_language (dictionary));
  guint n_kept = self->n_answers;

  for (guint i = self->n_answers; i < self->n_words; i++)
    if (!g_hash_table_contains (crude, self->words[i].letters))
      self->words[n_kept++] = self->words[i];
  self->n_words = n_kept;
  return self;
}

void
recre_motus_lexicon_free (RecreMotusLexicon *self)
{
  g_free (self->words);
  g_free (self);
}

guint32
recre_motus_lexicon_find (const RecreMotusLexicon *self, const char *letters)
{
  for (guint32 i = 0; i < self->n_words; i++)
    if (g_str_equal (self->words[i].letters, letters))
      return i;
  return RECRE_MOTUS_NO_WORD;
}

guint32 *
recre_motus_subset_new_range (guint size)
{
  guint32 *words = g_new (guint32, size);

  for (guint32 i = 0; i < size; i++)
    words[i] = i;
  return words;
}

static int
compare_indices (const void *a, const void *b)
{
  guint32 first = *(const guint32 *) a;
  guint32 second = *(const guint32 *) b;

  return (first > second) - (first < second);
}

gboolean
recre_motus_subset_contains (RecreMotusSubset self, guint32 word)
{
  return bsearch (&word, self.words, self.size, sizeof word, compare_indices) != NULL;
}
