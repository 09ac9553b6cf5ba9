/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How often a person who follows every hint beats normal computers. The deals are those of
 * `recre-cli simulate --seed=2000`, which measures the strong level. */

#include "cards/recre-match-player.h"
#include "games/recre-catalog.h"

#include <stdio.h>

static RecreMatch *
deal (const char *game, const RecreSetup *setup)
{
  g_autoptr (RecreRecord) record = recre_setup_to_record (setup, game);

  return RECRE_MATCH (recre_catalog_load (record, NULL));
}

static gboolean
wins_round (const char *game, RecreSetup setup, guint leader)
{
  g_autoptr (RecreMatch) unturned = deal (game, &setup);

  setup.first_seat = (leader + setup.n_seats - recre_match_get_turn (unturned)) % setup.n_seats;

  g_autoptr (RecreMatch) match = deal (game, &setup);

  while (recre_match_get_phase (match) != RECRE_PHASE_ROUND_OVER)
    recre_match_advance (match);
  return recre_match_get_round_winner (match) == 0;
}

static gboolean
measure (const char *game, guint n_seats, guint n_rounds, double target)
{
  RecreRandom random = recre_random_seeded (2000);
  guint n_wins = 0;

  for (guint i = 0; i < n_rounds; i++)
    n_wins +=
        wins_round (game, recre_setup_new (n_seats, recre_random_next (&random)), i % n_seats);

  double share = 100.0 * n_wins / n_rounds;

  printf ("%s: %u of %u rounds, %.1f%%, for a target of %.0f%%\n", game, n_wins, n_rounds, share,
          target);
  return share >= target;
}

int
main (void)
{
  gboolean huit = measure ("huit", 2, 6000, 59);
  gboolean president = measure ("president", 4, 3000, 38);

  return huit && president ? 0 : 1;
}
