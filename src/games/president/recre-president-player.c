/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president-player.h"

#include "cards/recre-monte-carlo.h"
#include "games/president/recre-president-guess.h"
#include "games/president/recre-president-tactics.h"

#define N_PLAYOUTS 2500
#define WIN_BONUS 2 /* in points: the Président also gets the best of the next exchange */

G_STATIC_ASSERT (RECRE_PRESIDENT_MAX_MOVES >= RECRE_PRESIDENT_MAX_PLAYS);

/* Nobody knows how the others will play, and a search that is sure of it is easily beaten: a coin
 * makes each of them plain or shrewd, unless they have already held cards back. */
static int
play_out (gconstpointer data, const RecreAction *action, RecreRandom *random)
{
  const RecrePresidentGuess *guess = data;
  RecrePresidentRound round = guess->round;
  guint shrewd = (guint) recre_random_next (random) | guess->patient | 1U << guess->seat;

  recre_president_round_perform (&round, action);
  while ((round.table.finished & 1U << guess->seat) == 0)
    {
      RecreCardSet hand = round.common.hands[round.common.turn];
      RecreAction next = (shrewd & 1U << round.common.turn) != 0
                             ? recre_president_play_shrewdly (&round.table, hand)
                             : recre_president_play_plainly (&round.table, hand);

      recre_president_round_perform (&round, &next);
    }
  return (int) round.common.points[guess->seat]
         + (round.table.titles[guess->seat] == RECRE_PRESIDENT_TITLE_PRESIDENT ? WIN_BONUS : 0);
}

static void
guess_again (gpointer guess, RecreRandom *random)
{
  recre_president_guess_next (guess, random);
}

/* One gift for each choice of values, weakest first. */
static guint
list_gifts (RecreCardSet hand, guint n_cards, RecreAction gifts[RECRE_PRESIDENT_MAX_MOVES])
{
  guint n_gifts = 0;

  for (guint low = 0; low < RECRE_N_VALUES; low++)
    for (guint high = low; high < (n_cards == 1 ? low + 1 : RECRE_N_VALUES); high++)
      {
        RecreCardSet cards = recre_card_set_head (hand & recre_president_cards_of_rank (low), 1);

        cards |=
            recre_card_set_head (hand & ~cards & recre_president_cards_of_rank (high), n_cards - 1);
        if (recre_card_set_count (cards) == n_cards)
          gifts[n_gifts++] = (RecreAction){ &recre_president_verb_give, cards };
      }
  return n_gifts;
}

guint
recre_president_list_moves (const RecrePresidentPerspective *perspective,
                            RecreAction moves[RECRE_PRESIDENT_MAX_MOVES])
{
  const RecrePresidentTable *table = &perspective->table;
  RecreCardSet hand = perspective->common.hand;

  return table->n_to_give > 0 ? list_gifts (hand, table->n_to_give, moves)
                              : recre_president_table_list_plays (table, hand, moves);
}

RecreAction
recre_president_search (const RecrePresidentPerspective *perspective, const RecreAction *moves,
                        guint n_moves, RecreRandom *random)
{
  static const RecreMonteCarlo game = { guess_again, play_out };
  RecrePresidentGuess guess;

  if (n_moves == 1)
    return moves[0];

  recre_president_guess_init (&guess, perspective, random);
  return recre_monte_carlo_search (&game, &guess, moves, n_moves, N_PLAYOUTS, random);
}

RecreMatchDecision
recre_president_choose (const RecrePerspective *perspective, RecrePlayer level, RecreRandom *random)
{
  const RecrePresidentPerspective *own = (const RecrePresidentPerspective *) perspective;

  if (level == RECRE_PLAYER_NORMAL)
    return (RecreMatchDecision){ recre_president_play_plainly (&own->table, perspective->hand) };

  RecreAction moves[RECRE_PRESIDENT_MAX_MOVES];
  guint n_moves = recre_president_list_moves (own, moves);

  if (level == RECRE_PLAYER_EASY)
    return (RecreMatchDecision){ moves[recre_random_below (random, n_moves)] };
  return (RecreMatchDecision){ recre_president_search (own, moves, n_moves, random) };
}
