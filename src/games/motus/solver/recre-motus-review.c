/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-review.h"

#include "games/motus/solver/recre-motus-partition.h"

#include <math.h>

/* Each row takes two searches: one for the coach's guess, and one for the player's. */
#define SEARCHES_PER_ROW 2

typedef struct
{
  const RecreMotusBoard *board;
  RecreMotusProgressFunc progress;
  gpointer progress_data;
  guint n_searches_done;
} Reviewer;

static gboolean
report_progress (double fraction, gpointer data)
{
  const Reviewer *self = data;

  return self->progress ((self->n_searches_done + fraction)
                             / (SEARCHES_PER_ROW * self->board->n_rows),
                         self->progress_data);
}

static gboolean
is_win (const RecreMotusRow *row)
{
  for (guint i = 0; row->letters[i] != '\0'; i++)
    if (row->marks[i] != RECRE_MARK_PLACED)
      return FALSE;
  return TRUE;
}

/* A lost game counts for one try more than the grid has. */
static gint64
count_tries (RecreMotusCost cost)
{
  return (gint64) (cost % RECRE_MOTUS_COST_LOSS + cost / RECRE_MOTUS_COST_LOSS);
}

/* Rounded down, so that only a guess as good as the coach's gets full marks. */
static guint
measure_skill (RecreMotusCost played, RecreMotusCost best, guint n_answers)
{
  if (played <= best)
    return RECRE_MOTUS_REVIEW_MAX_SCORE;

  gint64 n_found = n_answers - (gint64) (played / RECRE_MOTUS_COST_LOSS);
  gint64 n_findable = n_answers - (gint64) (best / RECRE_MOTUS_COST_LOSS);
  gint64 merit = n_answers - CLAMP (count_tries (played) - count_tries (best), 0, n_answers);

  return RECRE_MOTUS_REVIEW_MAX_SCORE * merit * n_found / (n_answers * n_findable);
}

static guint
measure_luck (const RecreMotusReviewStep *step, const RecreMotusPosition *before,
              RecreMotusScorer *scorer)
{
  /* The word was none of those that there was reason to expect. */
  if (step->suspects_after != step->suspects_before)
    return 0;

  g_auto (RecreMotusPartition) partition =
      recre_motus_partition_make (scorer, before->situation.answers, step->row.letters);
  guint n_left = is_win (&step->row) ? 0 : step->n_after;
  double n_worse = n_left == 0 ? 0.5 : 0; /* a win ties with itself, and is in no group */

  for (guint i = 0; i < partition.n_groups; i++)
    {
      guint size = partition.groups[i].size;

      if (size >= n_left)
        n_worse += size > n_left ? size : size / 2.0;
    }
  return lround (RECRE_MOTUS_REVIEW_MAX_SCORE * n_worse / step->n_before);
}

/* The player's guess is searched no wider than the coach's was, so that the costs compare. */
static RecreMotusCost
rate_played (RecreMotusSolver *solver, const RecreMotusPosition *before, const char *guess,
             RecreMotusChoice choice)
{
  RecreMotusEffort effort = recre_motus_position_get_effort (before);

  if (g_str_equal (guess, before->lexicon->words[choice.guess].letters))
    return choice.cost;

  effort.n_rounds = choice.n_rounds;
  effort.work /= 2;
  return recre_motus_solver_rate (solver, &before->situation, guess, effort);
}

/* Returns FALSE if it is cancelled. */
static gboolean
judge (Reviewer *self, RecreMotusReviewStep *step, const RecreMotusPosition *before)
{
  g_autoptr (RecreMotusSolver) solver =
      recre_motus_solver_new (before->lexicon, self->board->hard, report_progress, self);
  RecreMotusChoice choice = recre_motus_position_advise (before, solver);

  if (choice.guess == RECRE_MOTUS_NO_WORD)
    return FALSE;

  g_strlcpy (step->coach_guess, before->lexicon->words[choice.guess].letters,
             sizeof step->coach_guess);
  if (is_win (&step->row) && step->suspects_after != step->suspects_before)
    return TRUE;

  self->n_searches_done++;

  RecreMotusCost played = rate_played (solver, before, step->row.letters, choice);

  if (played == RECRE_MOTUS_COST_INFINITE)
    return FALSE;

  step->is_rated = TRUE;
  step->skill = measure_skill (played, choice.cost, step->n_before);
  step->luck = measure_luck (step, before, recre_motus_solver_get_scorer (solver));
  return TRUE;
}

static GStrv
spell_suspects (const RecreMotusPosition *position, RecreDictionary *dictionary)
{
  RecreMotusSubset suspects = position->situation.answers;
  GStrv words = g_new0 (char *, suspects.size + 1);

  for (guint i = 0; i < suspects.size; i++)
    words[i] =
        recre_dictionary_spell (dictionary, position->lexicon->words[suspects.words[i]].letters);
  return words;
}

static void
describe (RecreMotusReviewStep *step, const RecreMotusPosition *before,
          const RecreMotusPosition *after, RecreDictionary *dictionary)
{
  step->suspects_before = before->suspects;
  step->suspects_after = after->suspects;
  step->n_before = before->situation.answers.size;
  step->n_after = after->situation.answers.size;
  step->remaining = spell_suspects (after, dictionary);

  /* The game accepts its own word, even one that the dictionary lacks. */
  if (is_win (&step->row) && step->n_after == 0)
    {
      g_strfreev (step->remaining);
      step->remaining = g_strdupv ((char *[]){ step->row.letters, NULL });
      step->n_after = 1;
    }
}

RecreMotusReview *
recre_motus_review_new (const RecreMotusBoard *board, RecreMotusProgressFunc progress,
                        gpointer data)
{
  g_autoptr (RecreMotusLexicon) lexicon = recre_motus_board_new_lexicon (board);
  g_autoptr (RecreMotusPosition) before = recre_motus_board_new_position (board, lexicon, 0);
  g_autoptr (RecreMotusReview) self = g_new0 (RecreMotusReview, 1);

  for (guint i = 0; i < board->n_rows; i++)
    {
      g_autoptr (RecreMotusPosition) after = recre_motus_board_new_position (board, lexicon, i + 1);
      Reviewer reviewer = { board, progress, data, i * SEARCHES_PER_ROW };
      RecreMotusReviewStep *step = &self->steps[self->n_steps++];

      step->row = board->rows[i];
      describe (step, before, after, board->dictionary);
      if (before->suspects != RECRE_MOTUS_SUSPECTS_NONE && !judge (&reviewer, step, before))
        return NULL;

      recre_motus_position_free (before);
      before = g_steal_pointer (&after);
    }
  return g_steal_pointer (&self);
}

void
recre_motus_review_free (RecreMotusReview *self)
{
  for (guint i = 0; i < self->n_steps; i++)
    g_strfreev (self->steps[i].remaining);
  g_free (self);
}
