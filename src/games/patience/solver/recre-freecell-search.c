/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-freecell-search.h"

#include "games/patience/solver/recre-freecell-position.h"
#include "games/patience/solver/recre-key-table.h"

#include <string.h>

#define N_COSTS 2048
#define VISIT_BITS 12
#define FIRST_NODES 256
#define FIRST_CANDIDATES (8 * RECRE_TABLEAU_MAX_MOVES)
#define MOST_NODES 500000
#define POSITIONS_BETWEEN_CHECKS 1024

typedef struct
{
  guint limit; /* of positions */
  RecreFreecellWeights weights;
} Pass;

/* Fitted to the deals from 2,000,000 up, for the fewest positions searched. */
static const Pass first_pass = {
  .limit = 2000,
  .weights = { .step = 11,
               .away = 6,
               .loose = 16,
               .blocking = 7,
               .carried = 4,
               .low_bottom = 2,
               .cover = 4,
               .cell = 32,
               .column = 17,
               .cramped = { 33, 11, 0, 1 },
               .uncovering = 13,
               .hasty = 4,
               .boredom = 4 },
};

static const Pass short_pass = {
  .limit = 20000,
  .weights = { .step = 16,
               .away = 9,
               .loose = 11,
               .blocking = 8,
               .carried = 3,
               .low_bottom = 1,
               .cover = 2,
               .cell = 18,
               .column = 14,
               .cramped = { 21, 14, 2, 1 },
               .uncovering = 9,
               .hasty = 4,
               .boredom = 1 },
};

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

  guint16 visits[1 << VISIT_BITS]; /* by a hash of the cards that are loose and home */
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

/* Positions with the same cards loose and home are shuffles of one another. Each costs more than
 * the last, or else a promising dead end with many shuffles would hold the search. */
static int
count_visit (Search *search, const RecreFreecellPosition *position)
{
  guint64 hash = (position->loose ^ position->home << 9) * RECRE_GOLDEN_RATIO;

  return search->visits[hash >> (64 - VISIT_BITS)]++;
}

static void
queue_moves (Search *search, guint parent)
{
  RecreFreecellChoice choices[RECRE_TABLEAU_MAX_MOVES];
  const RecreFreecellPosition *position = &search->nodes[parent].position;
  guint n_choices = recre_freecell_position_list (position, search->weights, choices);
  int boredom = count_visit (search, position) * search->weights->boredom;

  if (search->n_candidates + n_choices > search->max_candidates)
    {
      search->max_candidates *= 2;
      search->candidates = g_renew (Candidate, search->candidates, search->max_candidates);
    }

  for (guint i = 0; i < n_choices; i++)
    {
      guint cost = CLAMP (choices[i].cost + boredom, 0, N_COSTS - 1);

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
    .weights = &pass->weights,
    .n_nodes = 1,
    .candidates = g_new (Candidate, FIRST_CANDIDATES),
    .n_candidates = 1,
    .max_candidates = FIRST_CANDIDATES,
    .lowest_cost = N_COSTS - 1,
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

static RecreFreecellWeights
draw_weights (RecreRandom *random)
{
  RecreFreecellWeights weights = {
    .step = 2, .cramped = { 20, 10 }, .uncovering = 4, .boredom = 2
  };

  weights.away = (int) recre_random_below (random, 12);
  weights.loose = (int) recre_random_below (random, 24);
  weights.blocking = (int) recre_random_below (random, 12);
  weights.carried = (int) recre_random_below (random, 4);
  weights.low_bottom = (int) recre_random_below (random, 5);
  weights.cover = (int) recre_random_below (random, 5);
  weights.cell = 10 + (int) recre_random_below (random, 20);
  weights.column = 10 + (int) recre_random_below (random, 20);
  weights.hasty = (int) recre_random_below (random, 20);
  return weights;
}

/* A search that strays into a large dead end seldom gets out, but one with other weights seldom
 * strays into the same. Every pass tries every move, so any that runs out of them proves a loss. */
RecrePatienceVerdict
recre_freecell_search (const RecreTableau *tableau, RecrePatienceEffort effort, GArray *route,
                       GCancellable *cancellable)
{
  RecrePatienceVerdict verdict = run_pass (tableau, &first_pass, route, cancellable);
  RecreRandom random = recre_random_seeded (0);

  if (effort == RECRE_PATIENCE_GLANCE)
    return verdict;

  for (guint limit = first_pass.limit; verdict == RECRE_PATIENCE_UNKNOWN && limit < MOST_NODES;
       limit += limit / 2)
    verdict = run_pass (tableau, &(Pass){ limit, draw_weights (&random) }, route, cancellable);
  return verdict;
}

RecrePatienceVerdict
recre_freecell_search_short (const RecreTableau *tableau, GArray *route, GCancellable *cancellable)
{
  return run_pass (tableau, &short_pass, route, cancellable);
}
