/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-constraint.h"
#include "games/motus/solver/recre-motus-entropy.h"

#include "recre-test-solver.h"

#include <math.h>

static void
assert_marks_like_the_game (const RecreMotusLexicon *lexicon, const RecreMotusKernel *kernel)
{
  g_autoptr (RecreMotusScorer) scorer = recre_motus_scorer_new (lexicon, kernel);
  g_autofree guint32 *words = recre_motus_subset_new_range (lexicon->n_words);

  recre_motus_scorer_aim (scorer, (RecreMotusSubset){ words, lexicon->n_answers });
  for (guint guess = 0; guess < lexicon->n_words; guess++)
    {
      const char *letters = lexicon->words[guess].letters;
      guint lane = guess % RECRE_MOTUS_BLOCK_SIZE;

      if (lane == 0)
        recre_motus_scorer_mark (
            scorer, recre_motus_scorer_pack (scorer, &words[guess], lexicon->n_words - guess));
      for (guint answer = 0; answer < lexicon->n_answers; answer++)
        if (recre_motus_targets_get_pattern (&scorer->targets, answer, lane)
            != recre_test_get_pattern (lexicon->words[answer].letters, letters))
          g_error ("%s is marked wrongly for %s", letters, lexicon->words[answer].letters);
    }
}

static gboolean
skip_unless_supported (const RecreMotusKernel *kernel)
{
  if (!kernel->is_supported ())
    g_test_skip ("This processor lacks the instructions");
  return !kernel->is_supported ();
}

static void
test_random_words (gconstpointer kernel)
{
  static const guint alphabets[] = { 2, 3, 6, RECRE_N_LETTERS };
  RecreRandom random = recre_random_seeded (1);

  if (skip_unless_supported (kernel))
    return;

  for (guint length = 1; length <= RECRE_WORD_MAX_LENGTH; length++)
    for (gsize i = 0; i < G_N_ELEMENTS (alphabets); i++)
      {
        g_autoptr (RecreMotusLexicon) lexicon =
            recre_test_new_lexicon (length, alphabets[i], 200, 100, &random);

        assert_marks_like_the_game (lexicon, kernel);
      }
}

/* Every pair of the usual length, or of every length with “-m thorough”. */
static void
test_dictionaries (gconstpointer kernel)
{
  if (skip_unless_supported (kernel))
    return;

  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);

  for (guint i = 0; i < languages->len; i++)
    for (guint length = RECRE_WORD_MIN_LENGTH; length <= RECRE_WORD_MAX_LENGTH; length++)
      if (length == RECRE_MOTUS_DEFAULT_LENGTH || g_test_thorough ())
        {
          g_autoptr (RecreDictionary) dictionary =
              recre_test_open_dictionary (g_array_index (languages, RecreLanguage, i));
          g_autoptr (RecreMotusLexicon) lexicon =
              recre_motus_lexicon_new_from_dictionary (dictionary, length, 0);

          g_assert_cmpuint (lexicon->n_words, ==,
                            recre_dictionary_count (dictionary, RECRE_WORDS_ACCEPTED, length));
          assert_marks_like_the_game (lexicon, kernel);
        }
}

typedef struct
{
  guint n_groups;
  guint crowding;
  double bits;
} Measures;

static Measures
measure_plainly (const RecreMotusLexicon *lexicon, guint guess)
{
  static guint sizes[RECRE_MOTUS_MAX_PATTERNS];
  g_autofree guint *patterns = g_new (guint, lexicon->n_answers);
  Measures measures = { 0 };

  for (guint i = 0; i < lexicon->n_answers; i++)
    {
      patterns[i] =
          recre_test_get_pattern (lexicon->words[i].letters, lexicon->words[guess].letters);
      measures.n_groups += sizes[patterns[i]] == 0;
      measures.crowding += sizes[patterns[i]]++ >= 2;
    }
  for (guint i = 0; i < lexicon->n_answers; i++)
    measures.bits += log2 ((double) lexicon->n_answers / sizes[patterns[i]]) / lexicon->n_answers;
  for (guint i = 0; i < lexicon->n_answers; i++)
    sizes[patterns[i]] = 0;
  return measures;
}

static void
assert_splits (const RecreMotusLexicon *lexicon, const RecreMotusKernel *kernel)
{
  g_autoptr (RecreMotusScorer) scorer = recre_motus_scorer_new (lexicon, kernel);
  g_autofree guint32 *words = recre_motus_subset_new_range (lexicon->n_words);
  const RecreMotusPlane *block = recre_motus_scorer_pack (scorer, words, lexicon->n_words);
  RecreMotusSplit best = { 0 };
  RecreMotusSplits splits;

  recre_motus_scorer_aim (scorer, (RecreMotusSubset){ words, lexicon->n_answers });
  g_assert_true (recre_motus_scorer_split (scorer, block, best, &splits));

  for (guint lane = 0; lane < MIN (lexicon->n_words, RECRE_MOTUS_BLOCK_SIZE); lane++)
    {
      Measures expected = measure_plainly (lexicon, lane);

      g_assert_cmpuint (splits.n_groups.lanes[lane], ==, expected.n_groups);
      g_assert_cmpuint (splits.crowding.lanes[lane], ==, expected.crowding);
      if (expected.n_groups > best.n_groups
          || (expected.n_groups == best.n_groups && expected.crowding < best.crowding))
        best = (RecreMotusSplit){ expected.n_groups, expected.crowding };
    }

  g_assert_false (recre_motus_scorer_split (scorer, block, best, &splits));
  best.crowding++;
  g_assert_true (recre_motus_scorer_split (scorer, block, best, &splits));
}

static void
test_splits (gconstpointer kernel)
{
  static const guint sizes[] = { 1, 2, 7, 130, RECRE_MOTUS_KERNEL_MAX_ANSWERS };
  RecreRandom random = recre_random_seeded (2);

  if (skip_unless_supported (kernel))
    return;

  for (guint length = 1; length <= RECRE_WORD_MAX_LENGTH; length++)
    for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
      {
        g_autoptr (RecreMotusLexicon) lexicon =
            recre_test_new_lexicon (length, i % 2 ? 5 : RECRE_N_LETTERS, sizes[i / 2], 60, &random);

        assert_splits (lexicon, kernel);
      }
}

static void
assert_ranking (const RecreMotusLexicon *lexicon)
{
  g_autoptr (RecreMotusScorer) scorer =
      recre_motus_scorer_new (lexicon, recre_motus_kernel_get_default ());
  g_autofree guint32 *words = recre_motus_subset_new_range (lexicon->n_words);
  const RecreMotusSubset answers = { words, lexicon->n_answers };
  const RecreMotusSubset guesses = { words, lexicon->n_words };
  g_autoptr (GArray) all = recre_motus_entropy_rank (scorer, answers, guesses, G_MAXINT);
  g_autoptr (GArray) top = recre_motus_entropy_rank (scorer, answers, guesses, 3);

  g_assert_cmpuint (all->len, ==, lexicon->n_words);
  for (guint i = 0; i < all->len; i++)
    {
      const RecreMotusRating *rating = &g_array_index (all, RecreMotusRating, i);
      Measures expected = measure_plainly (lexicon, rating->word);

      g_assert_cmpfloat_with_epsilon (rating->bits, expected.bits, 1e-8);
      g_assert_cmpuint (rating->n_groups, ==, expected.n_groups);
      g_assert_true (i == 0 || rating[-1].bits >= rating->bits);
    }

  /* The short ranking skips most guesses, and must lose none of the best. */
  g_assert_cmpmem (top->data, top->len * sizeof (RecreMotusRating), all->data,
                   3 * sizeof (RecreMotusRating));
}

static void
test_ranking (void)
{
  RecreRandom random = recre_random_seeded (3);

  for (guint length = 1; length <= RECRE_WORD_MAX_LENGTH; length++)
    for (guint n_letters = 4; n_letters <= RECRE_N_LETTERS; n_letters += 11)
      {
        g_autoptr (RecreMotusLexicon) lexicon =
            recre_test_new_lexicon (length, n_letters, 300, 500, &random);

        assert_ranking (lexicon);
      }
}

/* Plays random words in hard mode, and compares each verdict with the game's. */
static void
assert_hard_mode_like_the_game (const RecreMotusLexicon *lexicon, const char *answer)
{
  g_autoptr (RecreMotus) game = recre_test_new_game (answer, RECRE_MOTUS_HARD);
  RecreMotusConstraint constraint = { 0 };

  for (guint32 word = 0; word < lexicon->n_words; word++)
    {
      const char *guess = lexicon->words[word].letters;
      guint32 allowed;
      guint count = recre_motus_constraint_filter (&constraint, lexicon,
                                                   (RecreMotusSubset){ &word, 1 }, &allowed);

      g_assert_cmpuint (count, ==, recre_motus_guess (game, guess, NULL));
      if (count == 0)
        continue;

      guint n_rows = recre_motus_get_n_rows (game);

      if (n_rows == RECRE_MOTUS_TRIES || g_str_equal (guess, answer))
        return;
      recre_motus_constraint_add (&constraint, guess,
                                  recre_motus_get_row (game, n_rows - 1)->marks);
    }
}

static void
test_hard_mode (void)
{
  RecreRandom random = recre_random_seeded (4);

  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (RecreMotusLexicon) lexicon = recre_test_new_lexicon (
          RECRE_WORD_MIN_LENGTH + i % RECRE_WORD_N_LENGTHS, 3 + i % 5, 200, 0, &random);

      assert_hard_mode_like_the_game (lexicon, lexicon->words[lexicon->n_words - 1].letters);
    }
}

static void
add_kernel_test (const RecreMotusKernel *kernel, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/kernels/%s/%s", kernel->name, name);

  g_test_add_data_func (path, kernel, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const RecreMotusKernel *const *kernel = recre_motus_kernels; *kernel != NULL; kernel++)
    {
      add_kernel_test (*kernel, "random-words", test_random_words);
      add_kernel_test (*kernel, "dictionaries", test_dictionaries);
      add_kernel_test (*kernel, "splits", test_splits);
    }
  g_test_add_func ("/kernels/ranking", test_ranking);
  g_test_add_func ("/kernels/hard-mode", test_hard_mode);
  return g_test_run ();
}
