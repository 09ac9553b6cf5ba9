/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-pool.h"

#define WORK_TO_FILTER_WORD 1

void
recre_motus_pool_clear (RecreMotusPool *self)
{
  g_clear_pointer (&self->words, g_free);
  g_clear_pointer (&self->blocks, g_aligned_free);
}

static void
list_words (RecreMotusPool *self, RecreMotusScorer *scorer)
{
  RecreMotusSubset wider;

  if (self->parent != NULL || self->among.size > 0)
    {
      wider =
          self->parent != NULL ? recre_motus_pool_get_words (self->parent, scorer) : self->among;
      self->words = g_new (guint32, wider.size);
    }
  else
    {
      self->words = recre_motus_subset_new_range (scorer->lexicon->n_words);
      wider = (RecreMotusSubset){ self->words, scorer->lexicon->n_words };
    }

  self->size =
      recre_motus_constraint_filter (&self->constraint, scorer->lexicon, wider, self->words);
  scorer->work += (guint64) wider.size * WORK_TO_FILTER_WORD;
}

RecreMotusSubset
recre_motus_pool_get_words (RecreMotusPool *self, RecreMotusScorer *scorer)
{
  if (self->words == NULL)
    list_words (self, scorer);
  return (RecreMotusSubset){ self->words, self->size };
}

const RecreMotusPlane *
recre_motus_pool_get_blocks (RecreMotusPool *self, RecreMotusScorer *scorer)
{
  RecreMotusSubset guesses = recre_motus_pool_get_words (self, scorer);

  if (self->blocks == NULL)
    self->blocks = recre_motus_scorer_new_blocks (scorer, guesses.words, guesses.size);
  return self->blocks;
}
