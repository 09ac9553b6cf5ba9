/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-tableau.h"

void
recre_test_add_for_all_rules (const char *name, GTestDataFunc test)
{
  static const char *const names[] = { "freecell", "draw-one", "draw-three" };

  for (guint rules = 0; rules < G_N_ELEMENTS (names); rules++)
    {
      g_autofree char *path = g_strdup_printf ("/patience/%s/%s", names[rules], name);

      g_test_add_data_func (path, GUINT_TO_POINTER (rules), test);
    }
}

void
recre_test_tableau_play (RecreTableau *tableau, RecreTableauMove move)
{
  g_autoptr (GError) error = NULL;

  recre_tableau_check (tableau, move, &error);
  g_assert_no_error (error);
  recre_tableau_apply (tableau, move);
}

gboolean
recre_test_tableau_play_any (RecreTableau *tableau, RecreRandom *random)
{
  RecreTableauMove moves[RECRE_TABLEAU_MAX_MOVES];
  guint n_moves = recre_tableau_list_moves (tableau, moves);

  if (n_moves > 0)
    recre_test_tableau_play (tableau, moves[recre_random_below (random, n_moves)]);
  return n_moves > 0;
}
