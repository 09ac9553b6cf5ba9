/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-patience-plan.h"

#include "games/patience/solver/recre-freecell-search.h"
#include "games/patience/solver/recre-patience-route.h"

struct _RecrePatiencePlan
{
  RecreTableau start;
  GArray *line;
};

static RecrePatienceVerdict
find_route (const RecreTableau *tableau, GArray *route, GCancellable *cancellable)
{
  RecrePatienceVerdict verdict = RECRE_PATIENCE_UNKNOWN;

  if (tableau->rules == RECRE_TABLEAU_FREECELL)
    verdict = recre_freecell_search_short (tableau, route, cancellable);
  if (verdict == RECRE_PATIENCE_UNKNOWN)
    verdict = recre_patience_search (tableau, RECRE_PATIENCE_THOROUGH, route, cancellable);
  return verdict;
}

RecrePatiencePlan *
recre_patience_plan_new (const RecreTableau *tableau, RecrePatienceVerdict *verdict,
                         GCancellable *cancellable)
{
  g_autoptr (GArray) route = recre_patience_route_new ();
  RecrePatienceVerdict found = find_route (tableau, route, cancellable);

  if (verdict != NULL)
    *verdict = found;
  if (found != RECRE_PATIENCE_WINNABLE)
    return NULL;

  RecrePatiencePlan *self = g_new (RecrePatiencePlan, 1);

  self->start = *tableau;
  self->line = g_array_new (FALSE, FALSE, sizeof (RecreTableauMove));
  recre_patience_route_shorten (route, tableau, cancellable);
  recre_patience_route_spell (route, tableau, self->line);
  return self;
}

void
recre_patience_plan_free (RecrePatiencePlan *self)
{
  g_array_unref (self->line);
  g_free (self);
}

/* The last match counts, so that each hint is further along the line than the one before. */
gboolean
recre_patience_plan_find_hint (const RecrePatiencePlan *self, const RecreTableau *tableau,
                               RecreTableauMove *move)
{
  RecreTableau position = self->start;
  gboolean is_known = FALSE;

  for (guint i = 0; i < self->line->len; i++)
    {
      RecreTableauMove next = g_array_index (self->line, RecreTableauMove, i);

      if (recre_tableau_equal (&position, tableau))
        {
          *move = next;
          is_known = TRUE;
        }
      recre_tableau_apply (&position, next);
    }

  if (is_known && recre_tableau_place_get_kind (move->to) == RECRE_TABLEAU_CELL)
    move->to = recre_tableau_find_empty (tableau, RECRE_TABLEAU_CELL);
  return is_known;
}
