/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-freecell-search.h"

#include "games/patience/solver/recre-freecell-position.h"

#include <string.h>

#define N_COSTS 4096
#define FIRST_NODES 256
#define POSITIONS_BETWEEN_CHECKS 1024

typedef struct
{
  guint limit; /* of positions */
  RecreFreecellWeights weights;
} Pass;

/* Weights were fitted to deals from 2,000,000 up: those of each pass to the deals that the earlier
 * ones leave. */
static const Pass passes[] = {
  { 500, { 11, 9, 11, 11, 3, 0, 1, 1, 2, 18, 14, { 21, 14, 2, 1 }, 9, 4 } },
  { 500000, { 4, 9, 6, 8, 3, 0, 1, 1, 3, 19, 11, { 27, 13, 3, 1 }, 8, 5 } },
};

static const Pass short_pass = { 20000,
                                 { 16, 9, 11, 11, 3, 0, 1, 1, 2, 18, 14, { 21, 14, 2, 1 }, 9, 4 } };

/* A move that waits its turn. Its position is only made when that comes. */
typedef struct
{
  guint next; /* of the same cost. Nodes and candidates count from 1, so that 0 is none */
  guint parent;
  RecreFreecellMove move;
} Candidate;

typedef struct
{
  RecreFreecellPosition position;
  guint origin; /* the candidate that led here */
  guint hash;
} Node;

typedef struct
{
  const RecreFreecellWeights *weights;

  Node *nodes;
  guint n_nodes, max_nodes;
  guint *table; /* of nodes by hash, twice as long as they can be */

  Candidate *candidates;
  guint n_candidates, max_candidates;
  guint by_cost[N_COSTS]; /* the newest candidate of each cost */
  guint lowest_cost;
} Search;

/* Where @node is in the table, or one with its position, or else where it should go. */
static guint *
find_slot (const Search *search, const Node *node)
{
  for (guint index = node->hash;; index++)
    {
      guint *slot = &search->table[index & (2 * search->max_nodes - 1)];
      const Node *other = &search->nodes[*slot];

      if (*slot == 0
          || (other->hash == node->hash
              && memcmp (other->position.under, node->position.under, RECRE_N_CARDS) == 0))
        return slot;
    }
}

static void
reserve_nodes (Search *search, guint max_nodes)
{
  search->max_nodes = max_nodes;
  search->nodes = g_renew (Node, search->nodes, max_nodes);
  g_free (search->table);
  search->table = g_new0 (guint, 2 * max_nodes);
  for (guint i = 1; i < search->n_nodes; i++)
    *find_slot (search, &search->nodes[i]) = i;
}

static void
queue_moves (Search *search, guint parent)
{
  RecreFreecellChoice choices[RECRE_TABLEAU_MAX_MOVES];
  guint n_choices =
      recre_freecell_position_list (&search->nodes[parent].position, search->weights, choices);

  if (search->n_candidates + n_choices > search->max_candidates)
    {
      search->max_candidates = 2 * search->max_candidates + 8 * FIRST_NODES;
      search->candidates = g_renew (Candidate, search->candidates, search->max_candidates);
    }

  for (guint i = 0; i < n_choices; i++)
    {
      guint cost = CLAMP (choices[i].cost, 0, N_COSTS - 1);

      search->candidates[search->n_candidates] =
          (Candidate){ search->by_cost[cost], parent, choices[i].move };
      search->by_cost[cost] = search->n_candidates++;
      search->lowest_cost = MIN (search->lowest_cost, cost);
    }
}

/* Keeps the node that was written after the last one, unless its position is known. */
static void
keep_if_new (Search *search)
{
  Node *node = &search->nodes[search->n_nodes];

  node->hash = recre_freecell_position_hash (&node->position) >> 32;

  guint *slot = find_slot (search, node);

  if (*slot != 0)
    return;

  *slot = search->n_nodes;
  queue_moves (search, search->n_nodes++);
  if (search->n_nodes == search->max_nodes)
    reserve_nodes (search, 2 * search->max_nodes);
}

/* Writes the node of the cheapest candidate after the last one. Returns FALSE if there is none. */
static gboolean
play_cheapest (Search *search)
{
  guint cost = search->lowest_cost;

  while (search->by_cost[cost] == 0)
    if (++cost == N_COSTS)
      return FALSE;

  const Candidate *candidate = &search->candidates[search->by_cost[cost]];
  Node *node = &search->nodes[search->n_nodes];

  node->origin = search->by_cost[cost];
  node->position = search->nodes[candidate->parent].position;
  recre_freecell_position_play (&node->position, candidate->move, search->weights);
  search->by_cost[cost] = candidate->next;
  search->lowest_cost = cost;
  return TRUE;
}

static RecrePatienceVerdict
explore (Search *search, guint limit, GCancellable *cancellable)
{
  while (!recre_freecell_position_is_won (&search->nodes[search->n_nodes].position))
    {
      if (search->n_nodes >= limit
          || (search->n_nodes % POSITIONS_BETWEEN_CHECKS == 1
              && g_cancellable_is_cancelled (cancellable)))
        return RECRE_PATIENCE_UNKNOWN;

      keep_if_new (search);
      if (!play_cheapest (search))
        return RECRE_PATIENCE_LOST;
    }
  return RECRE_PATIENCE_WINNABLE;
}

static void
trace_route (const Search *search, GArray *route)
{
  for (const Node *node = &search->nodes[search->n_nodes]; node->origin != 0;)
    {
      const Candidate *origin = &search->candidates[node->origin];

      node = &search->nodes[origin->parent];

      RecrePatienceStep step = recre_freecell_position_get_step (&node->position, origin->move);

      g_array_prepend_val (route, step);
    }
}

static RecrePatienceVerdict
run_pass (const RecreTableau *tableau, const Pass *pass, GArray *route, GCancellable *cancellable)
{
  Search search = {
    .weights = &pass->weights, .n_nodes = 1, .n_candidates = 1, .lowest_cost = N_COSTS - 1
  };

  reserve_nodes (&search, FIRST_NODES);
  search.nodes[1] = (Node){ recre_freecell_position_read (tableau, &pass->weights) };

  RecrePatienceVerdict verdict = explore (&search, pass->limit, cancellable);

  if (verdict == RECRE_PATIENCE_WINNABLE && route != NULL)
    trace_route (&search, route);
  g_free (search.nodes);
  g_free (search.table);
  g_free (search.candidates);
  return verdict;
}

RecrePatienceVerdict
recre_freecell_search (const RecreTableau *tableau, RecrePatienceEffort effort, GArray *route,
                       GCancellable *cancellable)
{
  gsize n_passes = G_N_ELEMENTS (passes) - (effort == RECRE_PATIENCE_GLANCE);
  RecrePatienceVerdict verdict = RECRE_PATIENCE_UNKNOWN;

  for (gsize i = 0; i < n_passes && verdict == RECRE_PATIENCE_UNKNOWN; i++)
    verdict = run_pass (tableau, &passes[i], route, cancellable);
  return verdict;
}

RecrePatienceVerdict
recre_freecell_search_short (const RecreTableau *tableau, GArray *route, GCancellable *cancellable)
{
  return run_pass (tableau, &short_pass, route, cancellable);
}
