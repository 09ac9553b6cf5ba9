/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-scorer.h"

#include <string.h>

G_STATIC_ASSERT (RECRE_WORD_MAX_LENGTH <= RECRE_MOTUS_MAX_PLANES * RECRE_MOTUS_PLANE_LENGTH);

/* The work of each step, for one plane. */
enum
{
  WORK_TO_PACK_GUESS = 8,
  WORK_TO_AIM_AT_ANSWER = 40,
  WORK_TO_VALUE_TERM = 2,
  WORK_TO_ADD_TERMS = 2,
  PAIRS_PER_WORK = 2,
};

static gpointer
new_aligned (gsize count, gsize size)
{
  return g_aligned_alloc0 (count, size, RECRE_MOTUS_BLOCK_SIZE);
}

RecreMotusScorer *
recre_motus_scorer_new (const RecreMotusLexicon *lexicon, const RecreMotusKernel *kernel)
{
  RecreMotusScorer *self = g_new0 (RecreMotusScorer, 1);

  self->lexicon = lexicon;
  self->kernel = kernel;
  self->targets.n_planes = lexicon->length > RECRE_MOTUS_PLANE_LENGTH ? RECRE_MOTUS_MAX_PLANES : 1;
  self->tally = g_new0 (guint32, RECRE_MOTUS_MAX_PATTERNS);
  self->term_indices = g_new0 (guint16, RECRE_N_LETTERS << lexicon->length);
  self->block = new_aligned (self->targets.n_planes, sizeof (RecreMotusPlane));
  return self;
}

static void
free_targets (const RecreMotusTargets *targets)
{
  g_free (targets->terms);
  g_free (targets->sums);
  g_aligned_free (targets->values);
  g_aligned_free (targets->patterns);
}

void
recre_motus_scorer_free (RecreMotusScorer *self)
{
  free_targets (&self->targets);
  g_free (self->tally);
  g_free (self->term_indices);
  g_aligned_free (self->block);
  g_free (self);
}

static void
pack_word (RecreMotusPlane *block, guint lane, const RecreMotusWord *word, guint length)
{
  guint32 seen = 0;

  for (guint i = 0; i < length; i++)
    {
      RecreMotusPlane *plane = &block[i / RECRE_MOTUS_PLANE_LENGTH];
      guint letter = word->letters[i] - 'a';

      plane->letters[i % RECRE_MOTUS_PLANE_LENGTH].lanes[lane] = word->letters[i];
      plane->first_copy[letter].lanes[lane] |=
          (~seen >> letter & 1) * recre_motus_plane_weights[i % RECRE_MOTUS_PLANE_LENGTH];
      seen |= 1U << letter;
    }
}

static void
pack_words (RecreMotusScorer *self, RecreMotusPlane *blocks, const guint32 *guesses,
            guint n_guesses)
{
  guint n_planes = self->targets.n_planes;

  for (guint i = 0; i < n_guesses; i++)
    pack_word (&blocks[i / RECRE_MOTUS_BLOCK_SIZE * n_planes], i % RECRE_MOTUS_BLOCK_SIZE,
               &self->lexicon->words[guesses[i]], self->lexicon->length);
  self->work += (guint64) n_guesses * n_planes * WORK_TO_PACK_GUESS;
}

RecreMotusPlane *
recre_motus_scorer_new_blocks (RecreMotusScorer *self, const guint32 *guesses, guint n_guesses)
{
  guint n_blocks = (n_guesses + RECRE_MOTUS_BLOCK_SIZE - 1) / RECRE_MOTUS_BLOCK_SIZE;
  RecreMotusPlane *blocks =
      new_aligned (n_blocks * self->targets.n_planes, sizeof (RecreMotusPlane));

  pack_words (self, blocks, guesses, n_guesses);
  return blocks;
}

const RecreMotusPlane *
recre_motus_scorer_pack (RecreMotusScorer *self, const guint32 *guesses, guint n_guesses)
{
  memset (self->block, 0, self->targets.n_planes * sizeof (RecreMotusPlane));
  pack_words (self, self->block, guesses, MIN (n_guesses, RECRE_MOTUS_BLOCK_SIZE));
  return self->block;
}

static void
reserve (RecreMotusScorer *self, guint n_answers)
{
  RecreMotusTargets *targets = &self->targets;
  guint length = self->lexicon->length;
  guint n_terms = 1 + MIN (n_answers * length, (guint) RECRE_N_LETTERS << length);

  free_targets (targets);
  targets->terms = g_new (RecreMotusTerm, n_terms);
  targets->sums = g_new (guint16, n_answers * targets->n_planes * RECRE_MOTUS_PLANE_LENGTH);
  targets->values = new_aligned (n_terms * targets->n_planes, sizeof (RecreMotusLanes));
  targets->patterns = new_aligned (n_answers * targets->n_planes, sizeof (RecreMotusLanes));
  self->capacity = n_answers;
}

static guint16
intern_term (RecreMotusScorer *self, guint letter, guint places)
{
  guint16 *index = &self->term_indices[places * RECRE_N_LETTERS + letter];

  if (*index == 0)
    {
      *index = self->targets.n_terms++;
      self->targets.terms[*index] =
          (RecreMotusTerm){ (char) ('a' + letter), __builtin_popcount (places), places };
    }
  return *index;
}

static void
forget_terms (RecreMotusScorer *self)
{
  for (guint i = 1; i < self->targets.n_terms; i++)
    {
      RecreMotusTerm term = self->targets.terms[i];

      self->term_indices[term.places * RECRE_N_LETTERS + term.letter - 'a'] = 0;
    }
  self->targets.n_terms = 1;
}

void
recre_motus_scorer_aim (RecreMotusScorer *self, RecreMotusSubset answers)
{
  RecreMotusTargets *targets = &self->targets;
  gsize sum_size = targets->n_planes * RECRE_MOTUS_PLANE_LENGTH;

  forget_terms (self);
  if (answers.size > self->capacity)
    reserve (self, answers.size);
  targets->n_answers = answers.size;

  for (guint i = 0; i < answers.size; i++)
    {
      guint16 places[RECRE_N_LETTERS];
      guint16 *sum = memset (&targets->sums[i * sum_size], 0, sum_size * sizeof *sum);
      const RecreMotusWord *word = &self->lexicon->words[answers.words[i]];

      recre_motus_word_locate_letters (word, places);
      for (guint32 rest = word->alphabet; rest != 0; rest &= rest - 1)
        *sum++ = intern_term (self, __builtin_ctz (rest), places[__builtin_ctz (rest)]);
    }
  self->work += (guint64) answers.size * targets->n_planes * WORK_TO_AIM_AT_ANSWER;
}

void
recre_motus_scorer_mark (RecreMotusScorer *self, const RecreMotusPlane *block)
{
  const RecreMotusTargets *targets = &self->targets;

  self->kernel->mark (targets, block);
  self->work += (guint64) targets->n_planes
                * (targets->n_terms * WORK_TO_VALUE_TERM + targets->n_answers * WORK_TO_ADD_TERMS);
}

gboolean
recre_motus_scorer_split (RecreMotusScorer *self, const RecreMotusPlane *block, RecreMotusSplit bar,
                          RecreMotusSplits *splits)
{
  const RecreMotusTargets *targets = &self->targets;
  guint n_pairs = targets->n_answers * (targets->n_answers - 1) / 2;

  recre_motus_scorer_mark (self, block);
  self->work += targets->n_planes * n_pairs / PAIRS_PER_WORK;
  return self->kernel->split (targets, bar, splits);
}
