/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player waits for, level by level: a deal, then the plan behind the first hint. It also
 * gives the length of the hints, and how often the novice wins those deals on new tries. */

#include "games/patience/solver/recre-patience-dealer.h"
#include "games/patience/solver/recre-patience-novice.h"
#include "games/patience/solver/recre-patience-plan.h"

#include <stdio.h>
#include <time.h>

#define N_DEALS 100
#define N_TRIES 20

typedef struct
{
  double total, longest; /* in milliseconds of processor time */
} Timing;

static void
add_time (Timing *timing, clock_t start)
{
  double time = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

  timing->total += time;
  timing->longest = MAX (timing->longest, time);
}

static void
follow (const RecrePatiencePlan *plan, RecreTableau *tableau, guint *n_moves, guint *n_turns)
{
  RecreTableauMove move;

  while (recre_patience_plan_find_hint (plan, tableau, &move))
    {
      *n_moves += move.to < RECRE_TABLEAU_FOUNDATION;
      *n_turns += recre_tableau_move_is_turn (move);
      recre_tableau_apply (tableau, move);
    }
  if (!recre_tableau_is_won (tableau))
    g_error ("The hints do not win");
}

static void
measure (RecreTableauRules rules, RecrePatienceLevel level)
{
  RecreRandom random = recre_random_seeded (level);
  Timing dealing = { 0 }, planning = { 0 };
  guint n_wins = 0, n_moves = 0, n_turns = 0;

  for (guint i = 0; i < N_DEALS; i++)
    {
      clock_t start = clock ();
      RecreTableau tableau =
          recre_tableau_deal_number (rules, recre_patience_pick_deal (rules, level, &random, NULL));

      add_time (&dealing, start);
      for (guint j = 0; j < N_TRIES; j++)
        n_wins += recre_patience_novice_wins (&tableau, &random);

      start = clock ();

      g_autoptr (RecrePatiencePlan) plan = recre_patience_plan_new (&tableau, NULL, NULL);

      add_time (&planning, start);
      follow (plan, &tableau, &n_moves, &n_turns);
    }
  printf ("deal %4.1f ms (at most %2.0f)  plan %4.1f ms (at most %3.0f)  %4.1f moves  %5.1f turns  "
          "novice wins %2.0f%%\n",
          dealing.total / N_DEALS, dealing.longest, planning.total / N_DEALS, planning.longest,
          (double) n_moves / N_DEALS, (double) n_turns / N_DEALS,
          100.0 * n_wins / (N_DEALS * N_TRIES));
}

int
main (void)
{
  static const char *const games[] = { "freecell", "draw 1", "draw 3" };
  static const char *const levels[] = { "easy", "medium", "hard" };

  for (RecreTableauRules rules = 0; rules < G_N_ELEMENTS (games); rules++)
    for (RecrePatienceLevel level = 0; level < G_N_ELEMENTS (levels); level++)
      {
        printf ("%-9s%-7s", games[rules], levels[level]);
        measure (rules, level);
      }
  return 0;
}
