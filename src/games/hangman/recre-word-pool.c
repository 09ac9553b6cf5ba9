/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-word-pool.h"

#include "store/recre-store-draw.h"

#include <string.h>

#define MOST_COMMON 9

/* The rarest word is as much harder than an everyday one as this many misses make it. */
#define RARITY_WEIGHT 10

/* A long word soon shows its letters, but a child cannot read it: each further one counts too. */
#define LONGEST_SHORT_WORD 7
#define LETTER_WEIGHT 2

typedef struct
{
  const RecreRatedWord *word;
  double difficulty;
} Ranked;

GArray *
recre_word_pool_from_dictionary (RecreDictionary *dictionary)
{
  const guint length = RECRE_WORD_ANY_LENGTH;
  guint count = recre_dictionary_count (dictionary, RECRE_WORDS_ANSWERS, length);
  GArray *words = recre_rated_words_new ();

  for (guint i = 0; i < count; i++)
    {
      RecreRatedWord word = {
        .word = recre_dictionary_dup_word (dictionary, RECRE_WORDS_ANSWERS, length, i),
        .clue = g_strdup (""),
        .rarity = (MOST_COMMON - recre_dictionary_get_commonness (dictionary, length, i))
                  / (MOST_COMMON - 1.0),
      };

      g_array_append_val (words, word);
    }
  return words;
}

guint
recre_word_pool_count_misses (const char *word, RecreLanguage language)
{
  const RecreConventions *conventions = recre_conventions_get (language);
  const RecreAlphabet *alphabet = &conventions->alphabet;
  g_autofree char *folded = recre_alphabet_fold (alphabet, word);
  guint counts[RECRE_N_LETTERS] = { 0 };
  guint length = 0, shown = 0, misses = 0;

  for (const char *c = folded; *c != '\0'; c = g_utf8_next_char (c))
    {
      char letter = recre_alphabet_pack_letter (alphabet, g_utf8_get_char (c));

      if (letter != 0)
        counts[letter - 'a']++;
      length += letter != 0;
    }

  for (const char *c = conventions->by_frequency; 3 * shown < 2 * length; c = g_utf8_next_char (c))
    {
      guint count = counts[recre_alphabet_pack_letter (alphabet, g_utf8_get_char (c)) - 'a'];

      shown += count;
      misses += count == 0;
    }
  return misses;
}

static double
rate (const RecreRatedWord *word, RecreLanguage language)
{
  glong excess = MAX (g_utf8_strlen (word->word, -1) - LONGEST_SHORT_WORD, 0);

  return RARITY_WEIGHT * word->rarity + LETTER_WEIGHT * excess
         + recre_word_pool_count_misses (word->word, language);
}

static int
compare_ranked (gconstpointer a, gconstpointer b)
{
  const Ranked *first = a, *second = b;

  return (first->difficulty > second->difficulty) - (first->difficulty < second->difficulty);
}

GPtrArray *
recre_word_pool_select (const GArray *words, RecreLanguage language, RecrePoolLevel level)
{
  g_autoptr (GArray) ranking = g_array_sized_new (FALSE, FALSE, sizeof (Ranked), words->len);
  GPtrArray *selection = g_ptr_array_new ();

  for (guint i = 0; i < words->len; i++)
    {
      const RecreRatedWord *word = &g_array_index (words, RecreRatedWord, i);
      Ranked ranked = { word, level == RECRE_POOL_MIXED ? 0 : rate (word, language) };

      g_array_append_val (ranking, ranked);
    }
  g_array_sort (ranking, compare_ranked);

  for (guint i = 0; i < ranking->len; i++)
    if (level == RECRE_POOL_MIXED
        || level == RECRE_POOL_EASY + i * RECRE_POOL_N_LEVELS / ranking->len)
      g_ptr_array_add (selection, (gpointer) g_array_index (ranking, Ranked, i).word);
  return selection;
}

const RecreRatedWord *
recre_word_pool_draw (const GArray *words, const char *name, RecreLanguage language,
                      RecrePoolLevel level, RecreStore *store, RecreRandom *random)
{
  g_autoptr (GPtrArray) selection = recre_word_pool_select (words, language, level);
  g_autofree const char **items = g_new0 (const char *, selection->len + 1);
  g_autofree char *set = g_strdup_printf ("pendu/drawn/%s/%s/%u", recre_language_to_code (language),
                                          name, (guint) level);
  guint index = 0;

  for (guint i = 0; i < selection->len; i++)
    items[i] = ((const RecreRatedWord *) selection->pdata[i])->word;

  const char *drawn = recre_store_draw (store, set, items, random);

  while (items[index] != drawn)
    index++;
  return selection->pdata[index];
}
