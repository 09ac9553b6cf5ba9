/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-patience-route.h"

#include "games/patience/recre-tableau-assist.h"

/* A game that follows a route. It passes over the steps that it cannot take, so that dropping a
 * detour's first step drops the way back too. */
typedef struct
{
  RecreTableau tableau;
  guint n_moves;
  GArray *line; /* may be NULL */
} Walk;

GArray *
recre_patience_route_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (RecrePatienceStep));
}

static void
play_one (Walk *walk, RecreTableauMove move)
{
  recre_tableau_apply (&walk->tableau, move);
  walk->n_moves++;
  if (walk->line != NULL)
    g_array_append_val (walk->line, move);
}

static void
play_safe_moves (Walk *walk)
{
  RecreTableauMove move;

  while (recre_tableau_find_safe_move (&walk->tableau, &move))
    play_one (walk, move);
}

static gboolean
try_move (Walk *walk, RecreTableauMove move)
{
  if (!recre_tableau_check (&walk->tableau, move, NULL))
    return FALSE;

  play_one (walk, move);
  play_safe_moves (walk);
  return TRUE;
}

static RecreCardId
get_twin (RecreCardId card)
{
  return (card + RECRE_N_CARDS / 2) % RECRE_N_CARDS;
}

static RecreTableauPlace
find_column_under (const RecreTableau *tableau, RecreCardId top)
{
  for (guint column = 0; column < RECRE_TABLEAU_MAX_COLUMNS; column++)
    {
      const RecrePile *pile = &tableau->piles[column];

      if (pile->length > 0 && pile->cards[pile->length - 1] == top)
        return column;
    }
  return RECRE_TABLEAU_NOWHERE;
}

static RecreTableauPlace
find_target (const RecreTableau *tableau, RecrePatienceStep step)
{
  if (step.base == RECRE_PATIENCE_ON_TABLE)
    return recre_tableau_find_empty (tableau, RECRE_TABLEAU_COLUMN);
  if (step.base == RECRE_PATIENCE_ON_CELL)
    return recre_tableau_find_empty (tableau, RECRE_TABLEAU_CELL);

  if (step.base == RECRE_PATIENCE_ON_FOUNDATION)
    {
      RecreTableauPlace home = recre_tableau_move_home (step.card).to;
      gboolean is_next = tableau->piles[home].length + 1U == recre_card_id_get_value (step.card);

      return is_next ? home : RECRE_TABLEAU_NOWHERE;
    }

  RecreTableauPlace column = find_column_under (tableau, step.base);

  return column != RECRE_TABLEAU_NOWHERE ? column
                                         : find_column_under (tableau, get_twin (step.base));
}

/* Turns the stock until @card shows, or until a whole pass has not shown it. */
static void
turn_to (Walk *walk, RecreCardId card)
{
  for (guint n_passes = 0; n_passes < 2;)
    {
      guint index;
      RecreTableauPlace place = recre_tableau_locate (&walk->tableau, card, &index);

      if (place < RECRE_TABLEAU_STOCK
          || (place == RECRE_TABLEAU_WASTE && index + 1 == walk->tableau.piles[place].length))
        return;

      n_passes += walk->tableau.piles[RECRE_TABLEAU_STOCK].length == 0;
      try_move (walk, RECRE_TABLEAU_TURN);
    }
}

/* Moves what lies on @card to its twin. */
static void
uncover (Walk *walk, RecreCardId card)
{
  guint index;
  RecreTableauPlace place = recre_tableau_locate (&walk->tableau, card, &index);
  const RecrePile *pile = &walk->tableau.piles[place];

  if (place < RECRE_TABLEAU_CELL && index + 1 < pile->length)
    try_move (walk, (RecreTableauMove){ pile->cards[index + 1],
                                        find_column_under (&walk->tableau, get_twin (card)) });
}

/* Returns whether any move was played. */
static gboolean
take_step (Walk *walk, RecrePatienceStep step)
{
  guint n_moves = walk->n_moves;

  if (find_target (&walk->tableau, step) == RECRE_TABLEAU_NOWHERE)
    return FALSE;

  turn_to (walk, step.card);
  if (step.base == RECRE_PATIENCE_ON_FOUNDATION)
    uncover (walk, step.card);
  try_move (walk, (RecreTableauMove){ step.card, find_target (&walk->tableau, step) });
  return walk->n_moves > n_moves;
}

static Walk
start_walk (const RecreTableau *start, GArray *line)
{
  Walk walk = { *start, 0, line };

  play_safe_moves (&walk);
  return walk;
}

void
recre_patience_route_spell (const GArray *route, const RecreTableau *start, GArray *line)
{
  Walk walk = start_walk (start, line);

  for (guint i = 0; i < route->len; i++)
    take_step (&walk, g_array_index (route, RecrePatienceStep, i));
}

/* Takes the steps from @first on, but for @skipped. If that wins in fewer moves than @best, lowers
 * it and returns TRUE. */
static gboolean
finish_sooner (Walk *walk, const GArray *route, guint first, guint skipped, guint *best)
{
  for (guint i = first; i < route->len; i++)
    {
      if (walk->n_moves + RECRE_N_CARDS - recre_tableau_count_home (&walk->tableau) >= *best)
        return FALSE;
      if (i != skipped)
        take_step (walk, g_array_index (route, RecrePatienceStep, i));
    }
  if (!recre_tableau_is_won (&walk->tableau) || walk->n_moves >= *best)
    return FALSE;

  *best = walk->n_moves;
  return TRUE;
}

/* These two change the route at @index if that wins sooner. @so_far has taken the earlier steps. */

static gboolean
drop_step (GArray *route, guint index, const Walk *so_far, guint *best)
{
  Walk walk = *so_far;

  if (!finish_sooner (&walk, route, index, index, best))
    return FALSE;

  g_array_remove_index (route, index);
  return TRUE;
}

static gboolean
bring_forward (GArray *route, guint index, const Walk *so_far, guint *best)
{
  Walk walk = *so_far;

  for (guint later = index + 1; later < route->len; later++)
    {
      RecrePatienceStep step = g_array_index (route, RecrePatienceStep, later);

      if (!take_step (&walk, step))
        continue;
      if (finish_sooner (&walk, route, index, later, best))
        {
          g_array_remove_index (route, later);
          g_array_insert_val (route, index, step);
          return TRUE;
        }
      walk = *so_far;
    }
  return FALSE;
}

static RecrePatienceStep
get_step (const RecreTableau *tableau, RecreTableauMove move)
{
  const RecrePile *pile = &tableau->piles[move.to];
  RecrePatienceStep step = { move.card, RECRE_PATIENCE_ON_FOUNDATION };

  if (move.to < RECRE_TABLEAU_CELL)
    step.base = pile->length > 0 ? pile->cards[pile->length - 1] : RECRE_PATIENCE_ON_TABLE;
  else if (move.to < RECRE_TABLEAU_FOUNDATION)
    step.base = RECRE_PATIENCE_ON_CELL;
  return step;
}

/* Gives every card that moves a step of its own, so that it can stand for one that is dropped.
 * Returns the number of moves. */
static guint
make_explicit (GArray *route, const RecreTableau *start)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (RecreTableauMove));
  RecreTableau tableau = *start;

  recre_patience_route_spell (route, start, line);
  g_array_set_size (route, 0);
  for (guint i = 0; i < line->len; i++)
    {
      RecreTableauMove move = g_array_index (line, RecreTableauMove, i);
      RecrePatienceStep step = get_step (&tableau, move);

      if (!recre_tableau_move_is_turn (move))
        g_array_append_val (route, step);
      recre_tableau_apply (&tableau, move);
    }
  return line->len;
}

/* Returns whether the route is now shorter. */
static gboolean
shorten_once (GArray *route, const RecreTableau *start, GCancellable *cancellable)
{
  guint n_moves = make_explicit (route, start), best = n_moves;
  Walk walk = start_walk (start, NULL);

  for (guint i = 0; i < route->len && !g_cancellable_is_cancelled (cancellable);)
    {
      RecrePatienceStep step = g_array_index (route, RecrePatienceStep, i);
      Walk next = walk;

      if (!take_step (&next, step))
        g_array_remove_index (route, i);
      else if (!drop_step (route, i, &walk, &best) && !bring_forward (route, i, &walk, &best))
        {
          walk = next;
          i++;
        }
    }
  return best < n_moves;
}

void
recre_patience_route_shorten (GArray *route, const RecreTableau *start, GCancellable *cancellable)
{
  for (gboolean is_shorter = TRUE; is_shorter;)
    is_shorter = shorten_once (route, start, cancellable);
}
