/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-strategy.h"

#include "games/motus/solver/recre-motus-solver.h"

#define MAX_OPENERS 100

/* The work allowed to compare openers. Larger lists get some for each pair of words. */
#define MIN_OPENER_WORK 125000000
#define OPENER_WORK_PER_PAIR 3

/* Lists of a few thousand words take far less: this only keeps huge ones from running for hours. */
#define MAX_WORK 2000000000

/* How hard to look. */
typedef struct
{
  guint width;
  guint patience; /* multiplies the work allowed to compare openers */
} Breadth;

static const Breadth usual = { .width = 40, .patience = 1 };

/* The number of groups is a poorer guide in hard mode, which also has fewer guesses to scan. */
static const Breadth for_hard_mode = { .width = 200, .patience = 8 };

/* For when the others find no strategy within the limit. */
static const Breadth stubborn = { .width = 600, .patience = 16 };

static RecreMotusChoice
search (RecreMotusSolver *solver, const RecreMotusSituation *start, guint32 first, Breadth breadth)
{
  const RecreMotusLexicon *lexicon = recre_motus_solver_get_scorer (solver)->lexicon;
  guint64 n_pairs = (guint64) lexicon->n_answers * lexicon->n_words;
  guint64 work = MAX (MIN_OPENER_WORK, n_pairs * OPENER_WORK_PER_PAIR) * breadth.patience;

  /* The first round is greedy, so that there is a strategy whenever the work runs out. */
  const RecreMotusRound rounds[] = { { 1, 1 }, { MAX_OPENERS, breadth.width } };
  RecreMotusEffort effort = { rounds, G_N_ELEMENTS (rounds), MIN (work, MAX_WORK) };

  if (first == RECRE_MOTUS_NO_WORD)
    first = recre_motus_solver_choose (solver, start, effort).guess;

  effort.work = MAX_WORK;
  return (RecreMotusChoice){
    .guess = first,
    .cost = recre_motus_solver_rate (solver, start, lexicon->words[first].letters, effort),
  };
}

static void
add_path (const guint32 *guesses, guint n_guesses, gpointer data)
{
  RecreMotusStrategy *self = data;

  g_array_append_vals (g_ptr_array_index (self->paths, guesses[n_guesses - 1]), guesses, n_guesses);
  self->total += n_guesses;
  self->worst = MAX (self->worst, n_guesses);
}

RecreMotusStrategy *
recre_motus_strategy_new (const RecreMotusLexicon *lexicon, guint32 first, gboolean hard,
                          guint max_tries)
{
  g_return_val_if_fail (lexicon->n_answers > 0 && max_tries > 0, NULL);

  RecreMotusStrategy *self = g_new0 (RecreMotusStrategy, 1);
  g_autoptr (RecreMotusSolver) solver = recre_motus_solver_new (lexicon, hard, NULL, NULL);
  g_autofree guint32 *answers = recre_motus_subset_new_range (lexicon->n_answers);
  g_auto (RecreMotusPool) pool = { 0 };
  RecreMotusSituation start = { { answers, lexicon->n_answers }, max_tries, &pool };
  Breadth breadth = hard ? for_hard_mode : usual;
  RecreMotusChoice choice = search (solver, &start, first, breadth);

  if (choice.cost >= RECRE_MOTUS_COST_LOSS)
    choice = search (solver, &start, first, stubborn);
  if (choice.cost >= RECRE_MOTUS_COST_LOSS)
    {
      start.tries_left = RECRE_MOTUS_UNLIMITED_TRIES;
      choice = search (solver, &start, first, breadth);
    }

  self->first = choice.guess;
  self->paths = g_ptr_array_new_full (lexicon->n_answers, (GDestroyNotify) g_array_unref);
  for (guint i = 0; i < lexicon->n_answers; i++)
    g_ptr_array_add (self->paths, g_array_new (FALSE, FALSE, sizeof (guint32)));
  recre_motus_search_walk (recre_motus_solver_get_search (solver), &start, choice.guess, add_path,
                           self);
  return self;
}

void
recre_motus_strategy_free (RecreMotusStrategy *self)
{
  g_ptr_array_unref (self->paths);
  g_free (self);
}
