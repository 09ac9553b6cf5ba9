/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-solver.h"

#include "games/motus/solver/recre-motus-shortlist.h"

/* The share of the work that may go to the preferred guesses. */
#define PREFERRED_SHARE 0.55

struct _RecreMotusSolver
{
  RecreMotusScorer *scorer;
  RecreMotusSearch *search;
  RecreMotusProgressFunc progress;
  gpointer progress_data;

  guint64 allowed_work;
  double share; /* of that work, by the end of the present step */
  gboolean has_result;
  gboolean cancelled;
};

/* A first guess in the running. */
typedef struct
{
  RecreMotusCandidate candidate;
  RecreMotusCost cost; /* the least found so far */
} Contender;

static RecreMotusPace
get_pace (gpointer data)
{
  RecreMotusSolver *self = data;
  double fraction = (double) self->scorer->work / (double) self->allowed_work;

  if (self->progress != NULL && !self->progress (MIN (fraction, 1), self->progress_data))
    self->cancelled = TRUE;

  if (self->cancelled || (fraction >= self->share && self->has_result))
    return RECRE_MOTUS_PACE_STOP;
  return fraction < self->share ? RECRE_MOTUS_PACE_FULL : RECRE_MOTUS_PACE_HURRY;
}

static gboolean
may_go_on (RecreMotusSolver *self)
{
  return get_pace (self) != RECRE_MOTUS_PACE_STOP;
}

RecreMotusSolver *
recre_motus_solver_new (const RecreMotusLexicon *lexicon, gboolean hard,
                        RecreMotusProgressFunc progress, gpointer progress_data)
{
  RecreMotusSolver *self = g_new0 (RecreMotusSolver, 1);

  self->scorer = recre_motus_scorer_new (lexicon, recre_motus_kernel_get_default ());
  self->search = recre_motus_search_new (self->scorer, hard, get_pace, self);
  self->progress = progress;
  self->progress_data = progress_data;
  return self;
}

void
recre_motus_solver_free (RecreMotusSolver *self)
{
  recre_motus_search_free (self->search);
  recre_motus_scorer_free (self->scorer);
  g_free (self);
}

static void
begin (RecreMotusSolver *self, RecreMotusEffort effort)
{
  self->scorer->work = 0;
  self->allowed_work = effort.work;
  self->share = 1;
  self->has_result = FALSE;
}

static int
compare_contenders (gconstpointer a, gconstpointer b)
{
  const Contender *first = a;
  const Contender *second = b;

  if (first->cost != second->cost)
    return first->cost < second->cost ? -1 : 1;
  if (first->cost == RECRE_MOTUS_COST_INFINITE)
    return 0; /* the sort is stable, so they keep the order of the shortlist */
  if (first->candidate.can_win != second->candidate.can_win)
    return first->candidate.can_win ? -1 : 1;
  return first->candidate.word < second->candidate.word ? -1 : 1;
}

static GArray *
list_contenders (RecreMotusSolver *self, const RecreMotusSituation *situation,
                 RecreMotusEffort effort)
{
  GArray *contenders = g_array_new (FALSE, FALSE, sizeof (Contender));
  guint count = effort.rounds[effort.n_rounds - 1].n_guesses;
  g_auto (RecreMotusShortlist) list =
      recre_motus_shortlist_make (self->scorer, situation, count, RECRE_MOTUS_COST_INFINITE);

  for (guint i = 0; i < list.size; i++)
    g_array_append_vals (contenders, &(Contender){ list.candidates[i], RECRE_MOTUS_COST_INFINITE },
                         1);
  return contenders;
}

/* A guess is rated only as far as it takes to learn that it is worse than the best. */
static void
run_round (RecreMotusSolver *self, const RecreMotusSituation *situation, GArray *contenders,
           RecreMotusRound round, RecreMotusCost worst)
{
  RecreMotusCost best = MIN (g_array_index (contenders, Contender, 0).cost, worst);

  for (guint i = 0; i < MIN (round.n_guesses, contenders->len) && may_go_on (self); i++)
    {
      Contender *contender = &g_array_index (contenders, Contender, i);
      const char *guess = self->scorer->lexicon->words[contender->candidate.word].letters;
      RecreMotusCost ceiling = MIN (best + 1, contender->cost);

      if (contender->candidate.floor >= ceiling)
        continue;

      RecreMotusCost cost =
          recre_motus_search_rate (self->search, situation, guess, round.width, ceiling);

      if (cost >= ceiling)
        continue;
      contender->cost = cost;
      best = MIN (best, cost);
      self->has_result = TRUE;
    }
  g_array_sort (contenders, compare_contenders);
}

/* The best first guess in @pool, or no word if none is found that costs @worst at most. */
static RecreMotusChoice
choose_in (RecreMotusSolver *self, const RecreMotusSituation *situation, RecreMotusPool *pool,
           RecreMotusCost worst, RecreMotusEffort effort)
{
  RecreMotusChoice choice = { RECRE_MOTUS_NO_WORD, RECRE_MOTUS_COST_INFINITE, 0 };
  const RecreMotusSituation first = { situation->answers, situation->tries_left, pool };
  g_autoptr (GArray) contenders = list_contenders (self, &first, effort);

  if (contenders->len == 0)
    return choice;

  for (; choice.n_rounds < effort.n_rounds && may_go_on (self); choice.n_rounds++)
    run_round (self, situation, contenders, effort.rounds[choice.n_rounds], worst);

  const Contender *best = &g_array_index (contenders, Contender, 0);

  if (self->cancelled || best->cost > worst)
    return choice;
  return (RecreMotusChoice){ best->candidate.word, best->cost, choice.n_rounds };
}

RecreMotusChoice
recre_motus_solver_choose (RecreMotusSolver *self, const RecreMotusSituation *situation,
                           RecreMotusEffort effort)
{
  const RecreMotusChoice none = { RECRE_MOTUS_NO_WORD, RECRE_MOTUS_COST_INFINITE, 0 };
  RecreMotusSubset answers = situation->answers;

  g_return_val_if_fail (answers.size > 0 && situation->tries_left > 0, none);

  if (recre_motus_cost_is_plain (answers.size, situation->tries_left))
    return (RecreMotusChoice){ answers.words[0],
                               recre_motus_cost_floor (answers.size, situation->tries_left), 1 };

  begin (self, effort);
  return choose_in (self, situation, situation->pool, RECRE_MOTUS_COST_INFINITE, effort);
}

/* The preferred guesses go first: their cost then rules most others out with little search. */
RecreMotusChoice
recre_motus_solver_prefer (RecreMotusSolver *self, const RecreMotusSituation *situation,
                           RecreMotusPool *preferred, RecreMotusCost margin,
                           RecreMotusEffort effort)
{
  if (recre_motus_cost_is_plain (situation->answers.size, situation->tries_left))
    return recre_motus_solver_choose (self, situation, effort);

  begin (self, effort);
  self->share = PREFERRED_SHARE;

  RecreMotusChoice choice =
      choose_in (self, situation, preferred, RECRE_MOTUS_COST_INFINITE, effort);

  self->share = 1;
  if (choice.guess == RECRE_MOTUS_NO_WORD)
    return choose_in (self, situation, situation->pool, RECRE_MOTUS_COST_INFINITE, effort);

  /* No wider than the first search, so that the costs compare. */
  effort.n_rounds = choice.n_rounds;

  RecreMotusChoice other =
      choose_in (self, situation, situation->pool, choice.cost - margin - 1, effort);

  return other.guess != RECRE_MOTUS_NO_WORD || self->cancelled ? other : choice;
}

RecreMotusCost
recre_motus_solver_rate (RecreMotusSolver *self, const RecreMotusSituation *situation,
                         const char *guess, RecreMotusEffort effort)
{
  RecreMotusCost best = RECRE_MOTUS_COST_INFINITE;

  begin (self, effort);
  for (guint i = 0; i < effort.n_rounds && may_go_on (self); i++)
    {
      RecreMotusCost cost =
          recre_motus_search_rate (self->search, situation, guess, effort.rounds[i].width, best);

      best = MIN (best, cost);
      self->has_result = TRUE;
    }
  return self->cancelled ? RECRE_MOTUS_COST_INFINITE : best;
}

RecreMotusScorer *
recre_motus_solver_get_scorer (RecreMotusSolver *self)
{
  return self->scorer;
}

RecreMotusSearch *
recre_motus_solver_get_search (RecreMotusSolver *self)
{
  return self->search;
}
