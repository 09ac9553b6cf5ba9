/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-entropy.h"

#include "games/motus/solver/recre-motus-promise.h"

#include <math.h>
#include <string.h>

/* Sums of logarithms are kept in fixed point, so that equal splits get equal entropies whatever
 * the order of their groups. */
#define FIXED_ONE 4294967296.0

#define WORK_TO_COUNT_PAIR 1

typedef struct
{
  RecreMotusScorer *scorer;
  guint64 *growth; /* what m log m gains when a group of m answers gets one more */
  guint n_guesses;
  guint32 *guesses; /* from the most promising */
  float *promises;  /* in the same order */
  GArray *ratings;  /* of the first guesses */
} Survey;

static guint64
weigh_group (guint size)
{
  return size > 0 ? llround (size * log2 (size) * FIXED_ONE) : 0;
}

static Survey
survey_start (RecreMotusScorer *scorer, RecreMotusSubset answers, RecreMotusSubset guesses)
{
  Survey self = {
    .scorer = scorer,
    .growth = g_new (guint64, answers.size),
    .n_guesses = guesses.size,
    .guesses = g_new (guint32, guesses.size),
    .promises = g_new (float, guesses.size),
    .ratings = g_array_new (FALSE, FALSE, sizeof (RecreMotusRating)),
  };

  for (guint size = 0; size < answers.size; size++)
    self.growth[size] = weigh_group (size + 1) - weigh_group (size);
  recre_motus_promise_sort (scorer, answers, guesses, self.guesses, self.promises);
  recre_motus_scorer_aim (scorer, answers);
  return self;
}

static GArray *
survey_finish (const Survey *self)
{
  g_free (self->growth);
  g_free (self->guesses);
  g_free (self->promises);
  return self->ratings;
}

static void
clear_tally (const RecreMotusTargets *targets, guint lane, guint32 *tally)
{
  if (targets->n_planes == 1)
    memset (tally, 0, RECRE_MOTUS_PLANE_PATTERNS * sizeof *tally);
  else
    for (gsize i = 0; i < targets->n_answers; i++)
      tally[recre_motus_targets_get_pattern (targets, i, lane)] = 0;
}

static RecreMotusRating
rate_lane (const Survey *self, guint lane, guint32 word)
{
  const RecreMotusTargets targets = self->scorer->targets;
  guint32 *tally = self->scorer->tally;
  guint64 weight = 0;
  guint n_groups = 0;

  for (gsize i = 0; i < targets.n_answers; i++)
    {
      guint32 size = tally[recre_motus_targets_get_pattern (&targets, i, lane)]++;

      weight += self->growth[size];
      n_groups += size == 0;
    }
  clear_tally (&targets, lane, tally);
  self->scorer->work += (guint64) targets.n_answers * targets.n_planes * WORK_TO_COUNT_PAIR;

  double total_bits = (double) (weigh_group (targets.n_answers) - weight) / FIXED_ONE;

  return (RecreMotusRating){ word, n_groups, total_bits / targets.n_answers };
}

static void
rate_block (const Survey *self, const guint32 *guesses, guint n_guesses)
{
  recre_motus_scorer_mark (self->scorer,
                           recre_motus_scorer_pack (self->scorer, guesses, n_guesses));
  for (guint lane = 0; lane < n_guesses; lane++)
    {
      RecreMotusRating rating = rate_lane (self, lane, guesses[lane]);

      g_array_append_val (self->ratings, rating);
    }
}

/* Rates the next guesses, until @count of them are rated or none is left. */
static void
rate_up_to (const Survey *self, guint count)
{
  guint end = MIN (count, self->n_guesses);

  for (guint start = self->ratings->len; start < end; start += RECRE_MOTUS_BLOCK_SIZE)
    rate_block (self, &self->guesses[start], MIN (end - start, RECRE_MOTUS_BLOCK_SIZE));
}

static int
compare_ratings (gconstpointer a, gconstpointer b, gpointer words)
{
  const RecreMotusRating *first = a;
  const RecreMotusRating *second = b;
  const RecreMotusWord *word = words;

  if (first->bits != second->bits)
    return first->bits > second->bits ? -1 : 1;
  return strcmp (word[first->word].letters, word[second->word].letters);
}

GArray *
recre_motus_entropy_rank (RecreMotusScorer *scorer, RecreMotusSubset answers,
                          RecreMotusSubset guesses, guint count)
{
  g_return_val_if_fail (answers.size > 0 && guesses.size > 0 && count > 0, NULL);

  Survey survey = survey_start (scorer, answers, guesses);
  GArray *ratings = survey.ratings;

  /* No guess beats its promise, so the rest can be skipped once they promise too little. */
  count = MIN (count, guesses.size);
  do
    {
      rate_up_to (&survey, MAX (count, ratings->len + ratings->len / 4 + RECRE_MOTUS_BLOCK_SIZE));
      g_array_sort_with_data (ratings, compare_ratings, scorer->lexicon->words);
    }
  while (ratings->len < guesses.size
         && survey.promises[ratings->len]
                >= g_array_index (ratings, RecreMotusRating, count - 1).bits);

  return g_array_set_size (survey_finish (&survey), count);
}

GArray *
recre_motus_entropy_survey (RecreMotusScorer *scorer, RecreMotusSubset answers,
                            RecreMotusSubset guesses, guint count)
{
  Survey survey = survey_start (scorer, answers, guesses);

  rate_up_to (&survey, count);
  return survey_finish (&survey);
}
