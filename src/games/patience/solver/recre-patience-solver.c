/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-patience-solver.h"

#include "games/patience/solver/recre-freecell-search.h"
#include "games/patience/solver/recre-klondike-search.h"
#include "games/patience/solver/recre-patience-route.h"

RecrePatienceVerdict
recre_patience_search (const RecreTableau *tableau, RecrePatienceEffort effort, GArray *route,
                       GCancellable *cancellable)
{
  if (tableau->rules == RECRE_TABLEAU_FREECELL)
    return recre_freecell_search (tableau, effort, route, cancellable);
  return recre_klondike_search (tableau, effort, route, cancellable);
}

RecrePatienceVerdict
recre_patience_solve (const RecreTableau *tableau, GArray *line, GCancellable *cancellable)
{
  g_autoptr (GArray) route = line != NULL ? recre_patience_route_new () : NULL;
  RecrePatienceVerdict verdict =
      recre_patience_search (tableau, RECRE_PATIENCE_THOROUGH, route, cancellable);

  if (verdict == RECRE_PATIENCE_WINNABLE && line != NULL)
    recre_patience_route_spell (route, tableau, line);
  return verdict;
}

/* What leads to a winnable position is winnable, so the positions can be halved. */
gboolean
recre_patience_find_last_winnable (const GArray *positions, guint *index, GCancellable *cancellable)
{
  guint n_winnable = 0, n_possible = positions->len;

  while (n_winnable < n_possible)
    {
      guint middle = (n_winnable + n_possible) / 2;

      if (recre_patience_solve (&g_array_index (positions, RecreTableau, middle), NULL, cancellable)
          == RECRE_PATIENCE_WINNABLE)
        n_winnable = middle + 1;
      else
        n_possible = middle;
    }
  if (n_winnable == 0 || g_cancellable_is_cancelled (cancellable))
    return FALSE;

  *index = n_winnable - 1;
  return TRUE;
}
