/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-promise.h"

#include <math.h>

/* Promises are rounded to steps, to be sorted by counting. A mark tells less than two bits. */
#define STEPS_PER_BIT 64
#define N_STEPS (2 * RECRE_WORD_MAX_LENGTH * STEPS_PER_BIT)

#define N_PLACINGS (1 << RECRE_WORD_MAX_LENGTH)
#define WORK_TO_PROMISE_LETTER 6

/* A placing is the set of positions where a letter stands in a word. */
typedef struct
{
  guint n_placings;
  guint16 placings[N_PLACINGS]; /* those that answers have, in no order */
  guint n_answers[N_PLACINGS];  /* for each placing */
  float bits[N_PLACINGS];       /* for each placing in a guess; 0 until it is needed */
} Letter;

static void
count_placings (Letter *letters, const RecreMotusLexicon *lexicon, RecreMotusSubset answers)
{
  for (guint i = 0; i < answers.size; i++)
    {
      guint16 places[RECRE_N_LETTERS];

      recre_motus_word_locate_letters (&lexicon->words[answers.words[i]], places);
      for (guint letter = 0; letter < RECRE_N_LETTERS; letter++)
        if (letters[letter].n_answers[places[letter]]++ == 0)
          letters[letter].placings[letters[letter].n_placings++] = places[letter];
    }
}

/* The marks of a letter come down to which copies are well placed and how many are misplaced. */
static guint
get_outcome (guint in_guess, guint in_answer)
{
  guint n_misplaced = 0;

  for (guint spare = in_answer & ~in_guess, wrong = in_guess & ~in_answer; spare != 0 && wrong != 0;
       spare &= spare - 1, wrong &= wrong - 1)
    n_misplaced++;
  return n_misplaced * N_PLACINGS + (in_guess & in_answer);
}

static float
measure_letter (const Letter *letter, guint in_guess, guint n_answers, guint32 *tally)
{
  double bits = FLT_MIN; /* not 0, which stands for unknown */

  for (guint i = 0; i < letter->n_placings; i++)
    tally[get_outcome (in_guess, letter->placings[i])] += letter->n_answers[letter->placings[i]];

  for (guint i = 0; i < letter->n_placings; i++)
    {
      guint32 *count = &tally[get_outcome (in_guess, letter->placings[i])];
      double share = (double) *count / n_answers;

      if (*count > 0)
        bits -= share * log2 (share);
      *count = 0;
    }
  return (float) bits;
}

/* Counts from the top, and leaves at least one step of margin for the errors of rounding. */
static guint
get_step (Letter *letters, const RecreMotusWord *guess, guint n_answers, guint32 *tally)
{
  guint16 places[RECRE_N_LETTERS];
  float bits = 0;

  recre_motus_word_locate_letters (guess, places);
  for (guint32 rest = guess->alphabet; rest != 0; rest &= rest - 1)
    {
      Letter *letter = &letters[__builtin_ctz (rest)];
      guint placing = places[__builtin_ctz (rest)];

      if (letter->bits[placing] == 0)
        letter->bits[placing] = measure_letter (letter, placing, n_answers, tally);
      bits += letter->bits[placing];
    }
  return N_STEPS - 2 - (guint) (bits * STEPS_PER_BIT);
}

void
recre_motus_promise_sort (RecreMotusScorer *scorer, RecreMotusSubset answers,
                          RecreMotusSubset guesses, guint32 *sorted, float *promises)
{
  const RecreMotusLexicon *lexicon = scorer->lexicon;
  g_autofree Letter *letters = g_new0 (Letter, RECRE_N_LETTERS);
  g_autofree guint16 *steps = g_new (guint16, guesses.size);
  guint starts[N_STEPS + 1] = { 0 };

  count_placings (letters, lexicon, answers);
  for (guint i = 0; i < guesses.size; i++)
    {
      steps[i] = get_step (letters, &lexicon->words[guesses.words[i]], answers.size, scorer->tally);
      starts[steps[i] + 1]++;
    }

  for (guint step = 1; step < N_STEPS; step++)
    starts[step] += starts[step - 1];
  for (guint i = 0; i < guesses.size; i++)
    {
      guint rank = starts[steps[i]]++;

      sorted[rank] = guesses.words[i];
      promises[rank] = (float) (N_STEPS - steps[i]) / STEPS_PER_BIT;
    }
  scorer->work += (guint64) guesses.size * lexicon->length * WORK_TO_PROMISE_LETTER;
}
