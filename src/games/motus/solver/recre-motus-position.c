/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-position.h"

#include <string.h>

#define WORK_PER_TRY 5000000

/* A known word may cost one try more in so many games. */
#define GAMES_PER_SPARE_TRY 20

static gboolean
fits (const RecreMotusWord *word, guint length, const RecreMotusRow *rows, guint n_rows)
{
  RecreMark marks[RECRE_WORD_MAX_LENGTH];

  for (guint i = 0; i < n_rows; i++)
    {
      recre_marks_score (word->letters, rows[i].letters, marks);
      if (memcmp (marks, rows[i].marks, length * sizeof *marks) != 0)
        return FALSE;
    }
  return TRUE;
}

/* Looks among the first @n_words of the lexicon, and tells whether any fits. */
static gboolean
find_suspects (RecreMotusPosition *self, guint n_words, const RecreMotusRow *rows, guint n_rows)
{
  guint size = 0;

  self->words = g_renew (guint32, self->words, n_words);
  for (guint32 i = 0; i < n_words; i++)
    if (fits (&self->lexicon->words[i], self->lexicon->length, rows, n_rows))
      self->words[size++] = i;
  self->situation.answers = (RecreMotusSubset){ self->words, size };
  return size > 0;
}

RecreMotusPosition *
recre_motus_position_new (const RecreMotusLexicon *lexicon, gboolean hard,
                          const RecreMotusRow *rows, guint n_rows)
{
  RecreMotusPosition *self = g_new0 (RecreMotusPosition, 1);

  self->lexicon = lexicon;
  self->situation.pool = &self->pool;
  self->situation.tries_left =
      n_rows < RECRE_MOTUS_TRIES ? RECRE_MOTUS_TRIES - n_rows : RECRE_MOTUS_UNLIMITED_TRIES;

  for (guint i = 0; hard && i < n_rows; i++)
    recre_motus_constraint_add (&self->pool.constraint, rows[i].letters, rows[i].marks);

  if (find_suspects (self, lexicon->n_answers, rows, n_rows))
    self->suspects = RECRE_MOTUS_SUSPECTS_ANSWERS;
  else if (find_suspects (self, lexicon->n_words, rows, n_rows))
    self->suspects = RECRE_MOTUS_SUSPECTS_ACCEPTED;
  else
    self->suspects = RECRE_MOTUS_SUSPECTS_NONE;
  return self;
}

void
recre_motus_position_free (RecreMotusPosition *self)
{
  recre_motus_pool_clear (&self->pool);
  g_free (self->words);
  g_free (self);
}

void
recre_motus_position_make_strict (RecreMotusPosition *self)
{
  self->pool = (RecreMotusPool){ .among = self->situation.answers, .is_strict = TRUE };
}

RecreMotusChoice
recre_motus_position_advise (const RecreMotusPosition *self, RecreMotusSolver *solver)
{
  RecreMotusEffort effort = recre_motus_position_get_effort (self);

  if (self->pool.is_strict || self->lexicon->n_answers == 0)
    return recre_motus_solver_choose (solver, &self->situation, effort);

  g_autofree guint32 *answers = recre_motus_subset_new_range (self->lexicon->n_answers);
  g_auto (RecreMotusPool) known = { .among = { answers, self->lexicon->n_answers },
                                    .constraint = self->pool.constraint };

  return recre_motus_solver_prefer (solver, &self->situation, &known,
                                    self->situation.answers.size / GAMES_PER_SPARE_TRY, effort);
}

RecreMotusEffort
recre_motus_position_get_effort (const RecreMotusPosition *self)
{
  static const RecreMotusRound rounds[] = { { 1, 1 }, { 8, 16 }, { 64, 48 } };
  guint64 tries = MIN (self->situation.tries_left, RECRE_MOTUS_TRIES);

  return (RecreMotusEffort){ rounds, G_N_ELEMENTS (rounds), tries * WORK_PER_TRY };
}
