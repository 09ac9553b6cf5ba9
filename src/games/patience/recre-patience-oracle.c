/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-patience-oracle.h"

#include "games/patience/solver/recre-patience-plan.h"

#define NEVER G_MAXUINT

/* Positions are counted by the moves that lead to them. Those before a winnable one are winnable,
 * and those after a lost one are lost. */
struct _RecrePatienceOracle
{
  GObject parent_instance;

  RecrePatience *game;
  guint n_winnable;
  guint first_lost;
  gboolean is_baffled; /* the search of the present position reached its limit */
  RecrePatiencePlan *plan;
  GCancellable *search;
};

typedef struct
{
  RecrePatienceOracle *oracle; /* gone if the search is cancelled */
  RecrePatienceQuery query;
  GArray *positions;

  RecrePatienceVerdict verdict;
  guint position; /* that the verdict is of */
  RecrePatiencePlan *plan;
} Search;

G_DEFINE_FINAL_TYPE (RecrePatienceOracle, recre_patience_oracle, G_TYPE_OBJECT)

static guint answered_signal;

static guint
get_position (RecrePatienceOracle *self)
{
  return recre_game_get_n_moves (RECRE_GAME (self->game));
}

static void
free_search (gpointer data)
{
  Search *search = data;

  g_array_unref (search->positions);
  g_clear_pointer (&search->plan, recre_patience_plan_free);
  g_free (search);
}

static void
run_search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  const RecreTableau *tableau = &g_array_index (search->positions, RecreTableau, search->position);

  if (search->query == RECRE_PATIENCE_QUERY_VERDICT)
    search->verdict = recre_patience_solve (tableau, NULL, cancellable);
  else if (search->query == RECRE_PATIENCE_QUERY_HINT)
    search->plan = recre_patience_plan_new (tableau, &search->verdict, cancellable);
  else if (recre_patience_find_last_winnable (search->positions, &search->position, cancellable))
    search->verdict = RECRE_PATIENCE_WINNABLE;
  g_task_return_boolean (task, TRUE);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  Search *search = g_task_get_task_data (G_TASK (result));
  RecrePatienceOracle *self = search->oracle;

  g_clear_object (&self->search);
  if (search->verdict == RECRE_PATIENCE_WINNABLE)
    self->n_winnable = MAX (self->n_winnable, search->position + 1);
  else if (search->verdict == RECRE_PATIENCE_LOST)
    self->first_lost = MIN (self->first_lost, search->position);
  else
    self->is_baffled = TRUE;

  if (search->plan != NULL)
    {
      g_clear_pointer (&self->plan, recre_patience_plan_free);
      self->plan = g_steal_pointer (&search->plan);
    }
  g_signal_emit (self, answered_signal, 0, search->query);
}

static void
stop_search (RecrePatienceOracle *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

static void
recre_patience_oracle_finalize (GObject *object)
{
  RecrePatienceOracle *self = RECRE_PATIENCE_ORACLE (object);

  stop_search (self);
  g_clear_pointer (&self->plan, recre_patience_plan_free);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (recre_patience_oracle_parent_class)->finalize (object);
}

static void
recre_patience_oracle_class_init (RecrePatienceOracleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_patience_oracle_finalize;
  answered_signal = g_signal_new ("answered", RECRE_TYPE_PATIENCE_ORACLE, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
recre_patience_oracle_init (RecrePatienceOracle *self)
{
}

RecrePatienceOracle *
recre_patience_oracle_new (void)
{
  return g_object_new (RECRE_TYPE_PATIENCE_ORACLE, NULL);
}

void
recre_patience_oracle_follow (RecrePatienceOracle *self, RecrePatience *game)
{
  RecreTableauMove hint;

  stop_search (self);
  self->is_baffled = FALSE;
  if (g_set_object (&self->game, game))
    {
      self->n_winnable = 0;
      self->first_lost = NEVER;
      g_clear_pointer (&self->plan, recre_patience_plan_free);
    }

  if (self->first_lost > get_position (self))
    self->first_lost = NEVER;
  if (self->n_winnable > get_position (self) || recre_game_is_over (RECRE_GAME (game))
      || recre_patience_oracle_get_hint (self, &hint))
    self->n_winnable = get_position (self) + 1;
}

void
recre_patience_oracle_ask (RecrePatienceOracle *self, RecrePatienceQuery query)
{
  Search *search = g_new (Search, 1);

  *search = (Search){ self, query, recre_patience_list_positions (self->game),
                      RECRE_PATIENCE_UNKNOWN, get_position (self) };
  stop_search (self);
  self->search = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->search, on_searched, NULL);

  g_task_set_task_data (task, search, free_search);
  g_task_run_in_thread (task, run_search);
}

gboolean
recre_patience_oracle_is_busy (RecrePatienceOracle *self)
{
  return self->search != NULL;
}

gboolean
recre_patience_oracle_get_verdict (RecrePatienceOracle *self, RecrePatienceVerdict *verdict)
{
  if (get_position (self) < self->n_winnable)
    *verdict = RECRE_PATIENCE_WINNABLE;
  else if (get_position (self) >= self->first_lost)
    *verdict = RECRE_PATIENCE_LOST;
  else
    *verdict = RECRE_PATIENCE_UNKNOWN;
  return *verdict != RECRE_PATIENCE_UNKNOWN || self->is_baffled;
}

gboolean
recre_patience_oracle_get_hint (RecrePatienceOracle *self, RecreTableauMove *move)
{
  return self->plan != NULL
         && recre_patience_plan_find_hint (self->plan, recre_patience_get_tableau (self->game),
                                           move);
}

gboolean
recre_patience_oracle_get_way_back (RecrePatienceOracle *self, guint *n_moves)
{
  *n_moves = self->n_winnable - 1;
  return self->n_winnable > 0;
}
