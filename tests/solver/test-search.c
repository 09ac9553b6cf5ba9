/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-solver.h"
#include "games/motus/solver/recre-motus-strategy.h"
#include "recre-test-solver.h"
#include "tests/recre-test-languages.h"

#define N_TRIALS 250

/* A set of at most 32 words, a bit each. */
typedef guint32 Words;

typedef struct
{
  const RecreMotusLexicon *lexicon;
  gboolean hard;
} Rules;

static RecreMotusCost find_least_cost (Rules rules, Words answers, Words guesses, guint tries);

static const char *
spell (Rules rules, guint word)
{
  return rules.lexicon->words[word].letters;
}

static Words
get_first_words (guint count)
{
  return (1U << count) - 1;
}

/* Hard mode, put another way: the marked letters of the last guess are all in the next one, and
 * those that were well placed have not moved. */
static gboolean
may_follow (const char *next, const char *guess, const char *answer)
{
  RecreMark marks[RECRE_WORD_MAX_LENGTH];
  char unspent[RECRE_WORD_MAX_LENGTH + 1];

  recre_marks_score (answer, guess, marks);
  g_strlcpy (unspent, next, sizeof unspent);
  for (guint i = 0; guess[i] != '\0'; i++)
    {
      char *copy = strchr (unspent, guess[i]);

      if (marks[i] == RECRE_MARK_ABSENT)
        continue;
      if (copy == NULL || (marks[i] == RECRE_MARK_PLACED && next[i] != guess[i]))
        return FALSE;
      *copy = '-';
    }
  return TRUE;
}

static Words
keep_alike (Rules rules, Words answers, const char *guess, const char *answer)
{
  guint pattern = recre_test_get_pattern (answer, guess);

  for (Words rest = answers; rest != 0; rest &= rest - 1)
    if (recre_test_get_pattern (spell (rules, __builtin_ctz (rest)), guess) != pattern)
      answers &= ~(1U << __builtin_ctz (rest));
  return answers;
}

static Words
keep_allowed (Rules rules, Words guesses, const char *guess, const char *answer)
{
  for (Words rest = guesses; rules.hard && rest != 0; rest &= rest - 1)
    if (!may_follow (spell (rules, __builtin_ctz (rest)), guess, answer))
      guesses &= ~(1U << __builtin_ctz (rest));
  return guesses;
}

static RecreMotusCost
find_cost_of_guess (Rules rules, Words answers, Words guesses, guint tries, guint guess)
{
  const char *played = spell (rules, guess);
  RecreMotusCost cost = __builtin_popcount (answers);

  for (Words rest = answers & ~(1U << guess); rest != 0;)
    {
      const char *answer = spell (rules, __builtin_ctz (rest));
      Words alike = keep_alike (rules, rest, played, answer);

      /* Playing a word that teaches nothing only spends a try. */
      if (alike == answers)
        return RECRE_MOTUS_COST_INFINITE;
      cost +=
          find_least_cost (rules, alike, keep_allowed (rules, guesses, played, answer), tries - 1);
      rest &= ~alike;
    }
  return cost;
}

/* Tries every guess at every turn. */
static RecreMotusCost
find_least_cost (Rules rules, Words answers, Words guesses, guint tries)
{
  RecreMotusCost least = RECRE_MOTUS_COST_INFINITE;

  if (tries == 0)
    return __builtin_popcount (answers) * RECRE_MOTUS_COST_LOSS;
  if (__builtin_popcount (answers) == 1)
    return 1;

  for (Words rest = guesses; rest != 0; rest &= rest - 1)
    {
      RecreMotusCost cost =
          find_cost_of_guess (rules, answers, guesses, tries, __builtin_ctz (rest));

      least = MIN (least, cost);
    }
  return least;
}

/* The answers differ by a letter or two, like “match” and “patch”: that is where tries run out. */
static RecreMotusLexicon *
new_small_lexicon (guint trial, RecreRandom *random)
{
  guint length = 2 + trial % 7;
  guint n_letters = 3 + recre_random_below (random, 8);
  guint n_free = 1 + recre_random_below (random, 3);
  g_autoptr (RecreMotusLexicon) drawn = recre_test_new_lexicon (length, n_letters, 11, 4, random);
  g_autoptr (GString) answers = g_string_new (NULL);
  g_autoptr (GString) guesses = g_string_new (NULL);

  for (guint word = 0; word < drawn->n_words; word++)
    for (guint i = 0; i < length; i++)
      if (word < drawn->n_answers)
        g_string_append_c (answers, drawn->words[length - i <= n_free ? word : 0].letters[i]);
      else
        g_string_append_c (guesses, drawn->words[word].letters[i]);
  return recre_motus_lexicon_new (length, answers->str, guesses->str);
}

static RecreMotusChoice
choose (Rules rules, guint tries)
{
  static const RecreMotusRound rounds[] = { { 1, 1 }, { 3, 2 }, { 32, 32 } };
  g_autoptr (RecreMotusSolver) solver =
      recre_motus_solver_new (rules.lexicon, rules.hard, NULL, NULL);
  g_autofree guint32 *answers = recre_motus_subset_new_range (rules.lexicon->n_answers);
  g_auto (RecreMotusPool) pool = { 0 };
  const RecreMotusSituation start = { { answers, rules.lexicon->n_answers }, tries, &pool };

  return recre_motus_solver_choose (
      solver, &start, (RecreMotusEffort){ rounds, G_N_ELEMENTS (rounds), G_MAXUINT64 });
}

static void
test_choice (gconstpointer hard)
{
  RecreRandom random = recre_random_seeded (5);
  guint n_with_losses = 0;

  for (guint trial = 0; trial < N_TRIALS; trial++)
    {
      g_autoptr (RecreMotusLexicon) lexicon = new_small_lexicon (trial, &random);
      const Rules rules = { lexicon, GPOINTER_TO_INT (hard) };
      Words answers = get_first_words (lexicon->n_answers);
      Words guesses = get_first_words (lexicon->n_words);
      guint tries = 1 + trial % 4;
      RecreMotusChoice choice = choose (rules, tries);

      g_assert_cmpuint (choice.cost, ==, find_least_cost (rules, answers, guesses, tries));
      g_assert_cmpuint (choice.cost, ==,
                        find_cost_of_guess (rules, answers, guesses, tries, choice.guess));

      /* The answers come first, so this is the rule for ties. */
      for (guint guess = 0; guess < choice.guess; guess++)
        g_assert_cmpuint (find_cost_of_guess (rules, answers, guesses, tries, guess), >,
                          choice.cost);
      n_with_losses += tries > 2 && choice.cost >= RECRE_MOTUS_COST_LOSS;
    }
  g_assert_cmpuint (n_with_losses, >, 0);
}

/* Two answers get the same next guess for as long as they have had the same marks. */
static void
assert_fair (Rules rules, const GArray *path, const GArray *other)
{
  const char *answer = spell (rules, g_array_index (path, guint32, path->len - 1));
  const char *other_answer = spell (rules, g_array_index (other, guint32, other->len - 1));

  for (guint i = 0; i < MIN (path->len, other->len); i++)
    {
      const char *guess = spell (rules, g_array_index (path, guint32, i));

      g_assert_cmpstr (guess, ==, spell (rules, g_array_index (other, guint32, i)));
      if (recre_test_get_pattern (answer, guess) != recre_test_get_pattern (other_answer, guess))
        return;
    }
}

static void
assert_playable (Rules rules, const RecreMotusStrategy *strategy)
{
  guint total = 0;
  guint worst = 0;

  for (guint answer = 0; answer < rules.lexicon->n_answers; answer++)
    {
      const GArray *path = g_ptr_array_index (strategy->paths, answer);
      const guint32 *guesses = &g_array_index (path, guint32, 0);

      g_assert_cmpuint (guesses[0], ==, strategy->first);
      g_assert_cmpuint (guesses[path->len - 1], ==, answer);
      for (guint i = 1; rules.hard && i < path->len; i++)
        g_assert_true (may_follow (spell (rules, guesses[i]), spell (rules, guesses[i - 1]),
                                   spell (rules, answer)));
      for (guint other = 0; other < answer; other++)
        assert_fair (rules, path, g_ptr_array_index (strategy->paths, other));
      total += path->len;
      worst = MAX (worst, path->len);
    }
  g_assert_cmpuint (strategy->total, ==, total);
  g_assert_cmpuint (strategy->worst, ==, worst);
}

static void
test_strategy (gconstpointer hard)
{
  RecreRandom random = recre_random_seeded (6);

  for (guint trial = 0; trial < N_TRIALS / 4; trial++)
    {
      g_autoptr (RecreMotusLexicon) lexicon = new_small_lexicon (trial, &random);
      const Rules rules = { lexicon, GPOINTER_TO_INT (hard) };
      Words answers = get_first_words (lexicon->n_answers);
      Words guesses = get_first_words (lexicon->n_words);
      guint tries = 3 + trial % 2;
      RecreMotusCost least = find_least_cost (rules, answers, guesses, tries);
      g_autoptr (RecreMotusStrategy) strategy =
          recre_motus_strategy_new (lexicon, RECRE_MOTUS_NO_WORD, rules.hard, tries);

      g_assert_cmpint (strategy->worst <= tries, ==, least < RECRE_MOTUS_COST_LOSS);
      if (least >= RECRE_MOTUS_COST_LOSS)
        least = find_least_cost (rules, answers, guesses, lexicon->n_answers);
      g_assert_cmpuint (strategy->total, ==, least);
      assert_playable (rules, strategy);
    }
}

/* The opener leaves more answers than the vector code counts, and the guesses fill many blocks. */
static void
test_large_strategy (gconstpointer hard)
{
  g_autoptr (RecreDictionary) dictionary = recre_test_open_dictionary (ENGLISH);
  g_autoptr (RecreMotusLexicon) lexicon =
      recre_motus_lexicon_new_from_dictionary (dictionary, 6, 0);
  const Rules rules = { lexicon, GPOINTER_TO_INT (hard) };
  guint32 first = recre_motus_lexicon_find (lexicon, "puzzle");
  g_autoptr (RecreMotusStrategy) strategy =
      recre_motus_strategy_new (lexicon, first, rules.hard, RECRE_MOTUS_TRIES);

  g_assert_cmpuint (strategy->first, ==, first);
  g_assert_cmpuint (strategy->worst, <=, RECRE_MOTUS_TRIES);
  assert_playable (rules, strategy);
}

/* With no work allowed, the solver must still end with a whole strategy. */
static void
test_haste (void)
{
  static const RecreMotusRound round = { 8, 8 };
  g_autoptr (RecreDictionary) dictionary = recre_test_open_dictionary (ENGLISH);
  g_autoptr (RecreMotusLexicon) lexicon =
      recre_motus_lexicon_new_from_dictionary (dictionary, 5, 0);
  g_autoptr (RecreMotusSolver) solver = recre_motus_solver_new (lexicon, FALSE, NULL, NULL);
  g_autofree guint32 *answers = recre_motus_subset_new_range (lexicon->n_answers);
  g_auto (RecreMotusPool) pool = { 0 };
  const RecreMotusSituation start = { { answers, lexicon->n_answers },
                                      RECRE_MOTUS_UNLIMITED_TRIES,
                                      &pool };
  RecreMotusCost hasty =
      recre_motus_solver_rate (solver, &start, "fuzzy", (RecreMotusEffort){ &round, 1, 1 });
  RecreMotusCost careful = recre_motus_solver_rate (solver, &start, "fuzzy",
                                                    (RecreMotusEffort){ &round, 1, G_MAXUINT64 });

  g_assert_cmpuint (hasty, <, 5 * lexicon->n_answers);
  g_assert_cmpuint (careful, <, hasty);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/search/choice", GINT_TO_POINTER (FALSE), test_choice);
  g_test_add_data_func ("/search/strategy", GINT_TO_POINTER (FALSE), test_strategy);
  g_test_add_data_func ("/search/large", GINT_TO_POINTER (FALSE), test_large_strategy);
  g_test_add_data_func ("/search/hard/choice", GINT_TO_POINTER (TRUE), test_choice);
  g_test_add_data_func ("/search/hard/strategy", GINT_TO_POINTER (TRUE), test_strategy);
  g_test_add_data_func ("/search/hard/large", GINT_TO_POINTER (TRUE), test_large_strategy);
  g_test_add_func ("/search/haste", test_haste);
  return g_test_run ();
}
