/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-shortlist.h"

#include "games/motus/solver/recre-motus-entropy.h"

/* How many guesses are marked against a large set of answers. */
#define SURVEY_SIZE 1024

/* In a large set, one bit more for each of so many answers is worth about one more group. */
#define ANSWER_BITS_PER_GROUP 20

typedef struct
{
  RecreMotusScorer *scorer;
  const RecreMotusSituation *situation;
  RecreMotusShortlist *list;
  guint width;
  RecreMotusCost ceiling;
} Scan;

static gboolean
comes_before (const RecreMotusCandidate *candidate, const RecreMotusCandidate *other)
{
  if (candidate->floor != other->floor)
    return candidate->floor < other->floor;
  return candidate->crowding < other->crowding;
}

static const RecreMotusCandidate *
get_last_if_full (const Scan *self)
{
  return self->list->size == self->width ? &self->list->candidates[self->width - 1] : NULL;
}

static gboolean
deserves_place (const Scan *self, const RecreMotusCandidate *candidate)
{
  const RecreMotusCandidate *last = get_last_if_full (self);

  return candidate->floor < self->ceiling && (last == NULL || comes_before (candidate, last));
}

static void
insert (Scan *self, const RecreMotusCandidate *candidate)
{
  RecreMotusShortlist *list = self->list;
  guint rank = list->size < self->width ? list->size++ : list->size - 1;

  for (; rank > 0 && comes_before (candidate, &list->candidates[rank - 1]); rank--)
    list->candidates[rank] = list->candidates[rank - 1];
  list->candidates[rank] = *candidate;

  /* Groups of one or two cost their floor: only a lower floor matters from now on. */
  if (candidate->is_exact)
    self->ceiling = candidate->floor;
}

/* Raises @bar to the best split that deserves no place. Returns FALSE if none would deserve one. */
static gboolean
raise_bar (const Scan *self, gboolean can_win, RecreMotusSplit *bar)
{
  const RecreMotusCandidate *last = get_last_if_full (self);

  for (guint n_groups = bar->n_groups; n_groups <= self->situation->answers.size; n_groups++)
    {
      const RecreMotusCandidate ideal = {
        .floor = recre_motus_cost_floor_of_split (self->situation, n_groups, can_win),
      };

      if (deserves_place (self, &ideal))
        {
          gboolean tied = last != NULL && last->floor == ideal.floor;

          *bar = (RecreMotusSplit){ n_groups, tied ? last->crowding : G_MAXUINT8 };
          return TRUE;
        }
    }
  return FALSE;
}

static void
take_lanes (Scan *self, RecreMotusSubset guesses, const RecreMotusSplits *splits,
            RecreMotusSplit bar, gboolean can_win)
{
  for (guint lane = 0; lane < guesses.size; lane++)
    {
      RecreMotusSplit split = { splits->n_groups.lanes[lane], splits->crowding.lanes[lane] };

      if (split.n_groups < bar.n_groups)
        continue;

      const RecreMotusCandidate candidate = {
        .floor = recre_motus_cost_floor_of_split (self->situation, split.n_groups, can_win),
        .word = guesses.words[lane],
        .crowding = split.crowding,
        .is_exact = split.crowding == 0 || self->situation->tries_left == 2,
        .can_win = can_win,
      };

      if (deserves_place (self, &candidate)
          && (can_win || !recre_motus_subset_contains (self->situation->answers, candidate.word)))
        insert (self, &candidate);
    }
}

/* Goes through the possible answers if @can_win, and through the rest of the pool if not. */
static void
scan_guesses (Scan *self, gboolean can_win)
{
  RecreMotusScorer *scorer = self->scorer;
  RecreMotusSplit bar = { .n_groups = 2 }; /* a guess that leaves one group teaches nothing */

  if (!raise_bar (self, can_win, &bar))
    return;

  RecreMotusPool *pool = self->situation->pool;
  RecreMotusSubset guesses =
      can_win ? self->situation->answers : recre_motus_pool_get_words (pool, scorer);
  const RecreMotusPlane *blocks = can_win ? NULL : recre_motus_pool_get_blocks (pool, scorer);

  for (guint start = 0; start < guesses.size; start += RECRE_MOTUS_BLOCK_SIZE)
    {
      RecreMotusSubset lanes = { &guesses.words[start],
                                 MIN (guesses.size - start, RECRE_MOTUS_BLOCK_SIZE) };
      const RecreMotusPlane *block =
          can_win ? recre_motus_scorer_pack (scorer, lanes.words, lanes.size)
                  : &blocks[start / RECRE_MOTUS_BLOCK_SIZE * scorer->targets.n_planes];
      RecreMotusSplits splits;

      if (!recre_motus_scorer_split (scorer, block, bar, &splits))
        continue;
      take_lanes (self, lanes, &splits, bar, can_win);
      if (!raise_bar (self, can_win, &bar))
        return;
    }
}

static void
list_for_small_set (Scan *self)
{
  RecreMotusShortlist *list = self->list;

  /* The answers go first: one of them is often good enough to spare the scan of the pool. */
  recre_motus_scorer_aim (self->scorer, self->situation->answers);
  scan_guesses (self, TRUE);
  scan_guesses (self, FALSE);
  list->floor = list->size > 0 ? list->candidates[0].floor : self->ceiling;
}

static int
compare_merits (gconstpointer a, gconstpointer b, gpointer groups_per_bit)
{
  const RecreMotusRating *first = a;
  const RecreMotusRating *second = b;
  double lead = (double) first->n_groups - second->n_groups
                + (first->bits - second->bits) * *(const double *) groups_per_bit;

  if (lead != 0)
    return lead > 0 ? -1 : 1;
  return first->word < second->word ? -1 : 1;
}

static RecreMotusCandidate
make_candidate (const RecreMotusSituation *situation, const RecreMotusRating *rating)
{
  gboolean can_win = recre_motus_subset_contains (situation->answers, rating->word);

  return (RecreMotusCandidate){
    .floor = recre_motus_cost_floor_of_split (situation, rating->n_groups, can_win),
    .word = rating->word,
    .can_win = can_win,
  };
}

static void
list_for_large_set (const Scan *self, RecreMotusSubset guesses, guint survey_size)
{
  const RecreMotusSituation *situation = self->situation;
  RecreMotusShortlist *list = self->list;
  g_autoptr (GArray) ratings =
      recre_motus_entropy_survey (self->scorer, situation->answers, guesses, survey_size);
  double groups_per_bit = (double) situation->answers.size / ANSWER_BITS_PER_GROUP;

  g_array_sort_with_data (ratings, compare_merits, &groups_per_bit);
  for (guint i = 0; i < MIN (ratings->len, self->width); i++)
    {
      const RecreMotusRating *rating = &g_array_index (ratings, RecreMotusRating, i);

      if (rating->n_groups > 1)
        list->candidates[list->size++] = make_candidate (situation, rating);
    }
}

static RecreMotusShortlist
make_empty (const RecreMotusSituation *situation, guint width)
{
  return (RecreMotusShortlist){
    .candidates = g_new (RecreMotusCandidate, width),
    .floor = recre_motus_cost_floor (situation->answers.size, situation->tries_left),
  };
}

RecreMotusShortlist
recre_motus_shortlist_make (RecreMotusScorer *scorer, const RecreMotusSituation *situation,
                            guint width, RecreMotusCost ceiling)
{
  RecreMotusShortlist list = make_empty (situation, width);
  Scan scan = { scorer, situation, &list, width, ceiling };

  if (situation->answers.size <= RECRE_MOTUS_KERNEL_MAX_ANSWERS)
    list_for_small_set (&scan);
  else
    list_for_large_set (&scan, recre_motus_pool_get_words (situation->pool, scorer), SURVEY_SIZE);
  return list;
}

RecreMotusShortlist
recre_motus_shortlist_make_in_haste (RecreMotusScorer *scorer, const RecreMotusSituation *situation,
                                     RecreMotusCost ceiling)
{
  RecreMotusShortlist list = make_empty (situation, 1);
  Scan scan = { scorer, situation, &list, 1, ceiling };

  if (situation->answers.size <= RECRE_MOTUS_KERNEL_MAX_ANSWERS)
    {
      recre_motus_scorer_aim (scorer, situation->answers);
      scan_guesses (&scan, TRUE);
    }
  else
    list_for_large_set (&scan, situation->answers, RECRE_MOTUS_BLOCK_SIZE);
  return list;
}

void
recre_motus_shortlist_clear (RecreMotusShortlist *self)
{
  g_clear_pointer (&self->candidates, g_free);
}
