/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lets two strong partners play two normal ones. Counts how often each level shows each manner when
 * it has the choice, and times the moves of the strong level. */

#include "cards/recre-match-player.h"
#include "games/belote/recre-belote-manner.h"
#include "games/belote/recre-belote.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N_DEALS 400
#define MOST_MEAN_MS 60
#define MOST_MS 400

typedef struct
{
  guint occasions[RECRE_BELOTE_N_MANNERS];
  guint shown[RECRE_BELOTE_N_MANNERS];
  guint n_choices;
  double total_ms;
  double longest_ms;
} Tally;

static void
count_manners (Tally *tally, RecreMatch *match, RecreCardSet card)
{
  const RecreBeloteTable *table = recre_belote_get_table (RECRE_BELOTE (match));
  RecreBeloteCards hand = recre_belote_cards_from_set (
      recre_match_get_hand (match, recre_match_get_turn (match)), table->trump);

  for (RecreBeloteManner manner = 0; manner < RECRE_BELOTE_N_MANNERS; manner++)
    {
      RecreBeloteCards cards = recre_belote_manner_get_cards (manner, &table->play, hand);

      tally->occasions[manner] += cards != 0;
      tally->shown[manner] += (recre_belote_cards_to_set (cards, table->trump) & card) != 0;
    }
}

static void
play_move (Tally *tally, RecreMatch *match)
{
  clock_t start = clock ();
  RecreAction action = recre_match_choose (match).action;
  double ms = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

  tally->n_choices += !recre_card_set_is_single (recre_match_get_playable (match));
  tally->total_ms += ms;
  tally->longest_ms = MAX (tally->longest_ms, ms);
  if (action.cards != 0)
    count_manners (tally, match, action.cards);
  recre_match_act (match, &action, NULL);
}

static void
play_deal (Tally *tallies, guint number)
{
  RecreSetup setup = recre_setup_new (RECRE_BELOTE_SEATS, number);

  setup.seats[0].player = setup.seats[2].player = RECRE_PLAYER_STRONG;
  setup.first_seat = number % RECRE_BELOTE_SEATS;
  setup.pack = RECRE_PACK_32;

  g_autoptr (RecreRecord) record = recre_setup_to_record (&setup, RECRE_BELOTE_ID);
  g_autoptr (RecreMatch) match = RECRE_MATCH (recre_game_new (RECRE_TYPE_BELOTE, record, NULL));

  while (recre_match_get_phase (match) == RECRE_PHASE_TURN)
    play_move (&tallies[recre_belote_seat_get_side (recre_match_get_turn (match))], match);
}

int
main (void)
{
  static const char *const names[RECRE_BELOTE_N_MANNERS] = {
    "gives points to the partner's sure trick", "does not trump it",
    "draws trumps for a partner who took", "returns the partner's suit"
  };
  Tally tallies[RECRE_BELOTE_SIDES] = { 0 };

  for (guint number = 1; number <= N_DEALS; number++)
    play_deal (tallies, number);

  for (RecreBeloteManner manner = 0; manner < RECRE_BELOTE_N_MANNERS; manner++)
    printf ("%-41s strong %u of %u, normal %u of %u\n", names[manner], tallies[0].shown[manner],
            tallies[0].occasions[manner], tallies[1].shown[manner], tallies[1].occasions[manner]);

  double mean_ms = tallies[0].total_ms / tallies[0].n_choices;

  printf ("strong, %u choices in %d deals: mean %.1f ms, longest %.1f ms of processor time\n",
          tallies[0].n_choices, N_DEALS, mean_ms, tallies[0].longest_ms);
  return mean_ms <= MOST_MEAN_MS && tallies[0].longest_ms <= MOST_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
