/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-search.h"

#include "core/recre-random.h"
#include "games/motus/solver/recre-motus-partition.h"
#include "games/motus/solver/recre-motus-shortlist.h"

#define WORK_TO_RECALL 100

/* Each guess tried on a large set costs a whole search, and few of them come close. */
#define LARGE_SET_NARROWING 8

/* What is known of a situation. */
typedef struct
{
  guint64 key;
  RecreMotusCost floor;       /* no strategy costs less */
  RecreMotusCost width_floor; /* nor does any that a search of that width finds */
  RecreMotusCost cost;        /* of the best strategy found */
  guint32 guess;              /* its first guess */
  guint width;
} Memo;

struct _RecreMotusSearch
{
  RecreMotusScorer *scorer;
  gboolean hard;
  RecreMotusSearchWatch watch;
  gpointer watch_data;
  GHashTable *memos;
  guint width;
  RecreMotusPace pace;
};

static RecreMotusCost solve (RecreMotusSearch *self, const RecreMotusSituation *situation,
                             RecreMotusCost ceiling);

RecreMotusSearch *
recre_motus_search_new (RecreMotusScorer *scorer, gboolean hard, RecreMotusSearchWatch watch,
                        gpointer watch_data)
{
  RecreMotusSearch *self = g_new0 (RecreMotusSearch, 1);

  self->scorer = scorer;
  self->hard = hard;
  self->watch = watch;
  self->watch_data = watch_data;
  self->memos = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  return self;
}

void
recre_motus_search_free (RecreMotusSearch *self)
{
  g_hash_table_unref (self->memos);
  g_free (self);
}

static guint64
mix (guint64 key, guint64 value)
{
  RecreRandom random = { key ^ value };

  return recre_random_next (&random);
}

/* Situations are told apart by 64 bits: among a million of them, the odds that two are confused
 * are one in thirty million. */
static guint64
make_key (const RecreMotusSituation *situation)
{
  const RecreMotusConstraint *constraint = &situation->pool->constraint;
  guint64 key = mix (0, situation->tries_left);

  key = mix (mix (key, constraint->value.halves[0]), constraint->value.halves[1]);
  for (guint32 rest = constraint->repeated; rest != 0; rest &= rest - 1)
    key = mix (mix (key, rest), constraint->n_copies[__builtin_ctz (rest)]);
  for (guint i = 0; i < situation->answers.size; i++)
    key = mix (key, situation->answers.words[i]);
  return key;
}

static Memo *
recall (RecreMotusSearch *self, const RecreMotusSituation *situation)
{
  guint64 key = make_key (situation);
  Memo *memo = g_hash_table_lookup (self->memos, &key);

  if (memo == NULL)
    {
      memo = g_new (Memo, 1);
      *memo = (Memo){
        .key = key,
        .floor = recre_motus_cost_floor (situation->answers.size, situation->tries_left),
        .cost = RECRE_MOTUS_COST_INFINITE,
        .guess = RECRE_MOTUS_NO_WORD,
      };
      g_hash_table_add (self->memos, memo);
    }
  self->scorer->work += WORK_TO_RECALL;
  return memo;
}

static const char *
get_letters (const RecreMotusSearch *self, guint32 word)
{
  return self->scorer->lexicon->words[word].letters;
}

static guint
spend_try (guint tries_left)
{
  return tries_left == RECRE_MOTUS_UNLIMITED_TRIES ? tries_left : tries_left - 1;
}

/* The situation once @guess has left @group. It may need a narrower pool, made in @spare. */
static RecreMotusSituation
follow (const RecreMotusSearch *self, const RecreMotusSituation *situation, const char *guess,
        RecreMotusSubset group, RecreMotusPool *spare)
{
  RecreMotusSituation next = { group, spend_try (situation->tries_left), situation->pool };
  RecreMark marks[RECRE_WORD_MAX_LENGTH];

  if (situation->pool->is_strict)
    {
      *spare = (RecreMotusPool){ .among = group, .is_strict = TRUE };
      next.pool = spare;
    }
  if (!self->hard || situation->pool->is_strict)
    return next;

  recre_marks_score (get_letters (self, group.words[0]), guess, marks);
  spare->parent = situation->pool;
  spare->constraint = situation->pool->constraint;
  if (recre_motus_constraint_add (&spare->constraint, guess, marks))
    next.pool = spare;
  return next;
}

/* Starts from the floor of each group, and replaces them by true costs while the total stays under
 * @ceiling. Small groups go first: they are cheap, and leave the large ones a tight ceiling. */
static RecreMotusCost
rate (RecreMotusSearch *self, const RecreMotusSituation *situation, const char *guess,
      RecreMotusCost ceiling)
{
  g_auto (RecreMotusPartition) partition =
      recre_motus_partition_make (self->scorer, situation->answers, guess);
  guint tries_left = spend_try (situation->tries_left);
  RecreMotusCost total = situation->answers.size;

  for (guint i = 0; i < partition.n_groups; i++)
    total += recre_motus_cost_floor (partition.groups[i].size, tries_left);

  for (guint i = 0; i < partition.n_groups && total < ceiling; i++)
    {
      RecreMotusSubset group = partition.groups[i];

      if (recre_motus_cost_is_plain (group.size, tries_left))
        continue;

      g_auto (RecreMotusPool) spare = { 0 };
      RecreMotusSituation next = follow (self, situation, guess, group, &spare);

      total -= recre_motus_cost_floor (group.size, tries_left);
      total += solve (self, &next, ceiling - total);
    }
  return total;
}

static guint
get_width (const RecreMotusSearch *self, guint n_answers)
{
  if (n_answers <= RECRE_MOTUS_KERNEL_MAX_ANSWERS)
    return self->width;
  return MAX (1, self->width / LARGE_SET_NARROWING);
}

static void
explore (RecreMotusSearch *self, const RecreMotusSituation *situation, Memo *memo,
         RecreMotusCost ceiling)
{
  g_auto (RecreMotusShortlist) list =
      self->pace == RECRE_MOTUS_PACE_HURRY
          ? recre_motus_shortlist_make_in_haste (self->scorer, situation, ceiling)
          : recre_motus_shortlist_make (self->scorer, situation,
                                        get_width (self, situation->answers.size), ceiling);

  memo->floor = MAX (memo->floor, list.floor);
  for (guint i = 0; i < list.size && self->pace != RECRE_MOTUS_PACE_STOP; i++)
    {
      const RecreMotusCandidate *candidate = &list.candidates[i];
      RecreMotusCost cost = candidate->floor;

      if (cost < ceiling && !candidate->is_exact)
        cost = rate (self, situation, get_letters (self, candidate->word), ceiling);
      if (cost < ceiling)
        {
          memo->cost = ceiling = cost;
          memo->guess = candidate->word;
        }
    }

  if (self->pace == RECRE_MOTUS_PACE_FULL)
    {
      memo->width = self->width;
      memo->width_floor = ceiling;
    }
}

/* The least cost found for @situation, or @ceiling if none is under it. */
static RecreMotusCost
solve (RecreMotusSearch *self, const RecreMotusSituation *situation, RecreMotusCost ceiling)
{
  Memo *memo = recall (self, situation);
  RecreMotusCost to_beat = MIN (ceiling, memo->cost);

  if (memo->floor < to_beat && (memo->width < self->width || memo->width_floor < to_beat))
    {
      self->pace = self->watch (self->watch_data);
      if (self->pace != RECRE_MOTUS_PACE_STOP)
        explore (self, situation, memo, to_beat);
    }
  return MIN (ceiling, memo->cost);
}

RecreMotusCost
recre_motus_search_rate (RecreMotusSearch *self, const RecreMotusSituation *situation,
                         const char *guess, guint width, RecreMotusCost ceiling)
{
  g_return_val_if_fail (situation->tries_left > 0 && width > 0, ceiling);

  self->width = width;
  return rate (self, situation, guess, ceiling);
}

typedef struct
{
  RecreMotusSearch *search;
  GArray *path;
  RecreMotusPathFunc func;
  gpointer data;
} Walk;

static void
walk_from (const Walk *walk, const RecreMotusSituation *situation, guint32 guess)
{
  RecreMotusSearch *self = walk->search;
  const char *letters = get_letters (self, guess);
  g_auto (RecreMotusPartition) partition =
      recre_motus_partition_make (self->scorer, situation->answers, letters);

  g_array_append_val (walk->path, guess);
  if (recre_motus_subset_contains (situation->answers, guess))
    walk->func (&g_array_index (walk->path, guint32, 0), walk->path->len, walk->data);

  for (guint i = 0; i < partition.n_groups; i++)
    {
      g_auto (RecreMotusPool) spare = { 0 };
      RecreMotusSituation next = follow (self, situation, letters, partition.groups[i], &spare);

      walk_from (walk, &next,
                 recre_motus_cost_is_plain (next.answers.size, next.tries_left)
                     ? next.answers.words[0]
                     : recall (self, &next)->guess);
    }
  g_array_set_size (walk->path, walk->path->len - 1);
}

void
recre_motus_search_walk (RecreMotusSearch *self, const RecreMotusSituation *situation,
                         guint32 guess, RecreMotusPathFunc func, gpointer data)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (guint32));
  const Walk walk = { self, path, func, data };

  walk_from (&walk, situation, guess);
}
