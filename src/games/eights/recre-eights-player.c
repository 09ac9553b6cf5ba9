/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/recre-eights-player.h"

#include "cards/recre-monte-carlo.h"
#include "games/eights/recre-eights-tactics.h"

#define N_PLAYOUTS 3000
#define WIN_BONUS 500 /* on the scale of the points of a hand */

/* With a tiny stock, fixed tactics could pass the same cards round for ever. */
#define MOST_IMAGINED_MOVES 400

static void
imagine_move (RecreEightsRound *round, RecreRandom *random)
{
  if (round->common.phase == RECRE_PHASE_SHUFFLE)
    {
      RecrePile stock = recre_card_set_to_pile (round->table.discards);

      recre_pile_shuffle (&stock, random);
      recre_eights_round_restock (round, &stock);
      return;
    }

  RecreCardSet hand = round->common.hands[round->common.turn];
  RecreCardSet playable = recre_eights_table_get_playable (&round->table, hand, round->drawn);
  RecreAction action =
      playable != 0
          ? recre_eights_play_shrewdly (&round->table, round->common.n_seats, hand, playable)
          : recre_eights_table_decline (&round->table, round->drawn);

  recre_eights_round_perform (round, &action);
}

static int
play_out (gconstpointer data, const RecreAction *action, RecreRandom *random)
{
  const RecreEightsGuess *guess = data;
  RecreEightsRound round = guess->round;
  int n_others = MAX ((int) round.common.n_seats - 1, 1);
  int others = 0;

  recre_eights_round_perform (&round, action);
  for (guint i = 0; i < MOST_IMAGINED_MOVES && round.common.phase != RECRE_PHASE_ROUND_OVER; i++)
    imagine_move (&round, random);

  for (guint seat = 0; seat < round.common.n_seats; seat++)
    others += seat != guess->seat ? (int) round.common.points[seat] : 0;
  return (round.common.hands[guess->seat] == 0 ? WIN_BONUS : 0) + others / n_others
         - (int) round.common.points[guess->seat];
}

static void
guess_again (gpointer guess, RecreRandom *random)
{
  recre_eights_guess_next (guess, random);
}

guint
recre_eights_list_moves (const RecreEightsPerspective *perspective,
                         RecreAction moves[RECRE_N_CARDS])
{
  const RecreEightsTable *table = &perspective->table;
  RecreCardSet hand = perspective->common.hand;
  RecreCardSet playable = recre_eights_table_get_playable (table, hand, perspective->drawn);
  RecreCardSet eights = playable & recre_card_set_of_value (RECRE_EIGHTS_WILD);
  guint n_moves = 0;

  for (RecreCardSet cards = playable ^ eights; cards != 0;)
    moves[n_moves++] =
        recre_eights_make_play (table, hand, RECRE_CARD_BIT (recre_card_set_pop (&cards)), 0);
  for (RecreSuit suit = 0; eights != 0 && suit < RECRE_N_SUITS; suit++)
    moves[n_moves++] = recre_eights_make_play (table, hand, recre_card_set_head (eights, 1), suit);
  if (playable == 0 || perspective->drawn != 0)
    moves[n_moves++] = recre_eights_table_decline (table, perspective->drawn);
  return n_moves;
}

RecreAction
recre_eights_search (RecreEightsGuess *guess, const RecreAction *moves, guint n_moves,
                     RecreRandom *random)
{
  static const RecreMonteCarlo game = { guess_again, play_out };

  return recre_monte_carlo_search (&game, guess, moves, n_moves, N_PLAYOUTS, random);
}

static RecreAction
choose_strongly (const RecreEightsPerspective *perspective, RecreRandom *random)
{
  RecreAction moves[RECRE_N_CARDS];
  guint n_moves = recre_eights_list_moves (perspective, moves);
  RecreEightsGuess guess;

  recre_eights_guess_init (&guess, perspective);
  return recre_eights_search (&guess, moves, n_moves, random);
}

RecreMatchDecision
recre_eights_choose (const RecrePerspective *perspective, RecrePlayer level, RecreRandom *random)
{
  const RecreEightsPerspective *own = (const RecreEightsPerspective *) perspective;
  const RecreEightsTable *table = &own->table;
  RecreCardSet hand = perspective->hand;
  RecreCardSet playable = recre_eights_table_get_playable (table, hand, own->drawn);

  if (playable == 0)
    return (RecreMatchDecision){ recre_eights_table_decline (table, own->drawn) };
  if (recre_card_set_is_single (hand))
    return (RecreMatchDecision){ { &recre_eights_verb_play, hand } };
  if (level == RECRE_PLAYER_STRONG)
    return (RecreMatchDecision){ choose_strongly (own, random) };
  if (level == RECRE_PLAYER_NORMAL)
    return (RecreMatchDecision){ recre_eights_play_plainly (table, hand, playable) };

  RecreCardSet card = RECRE_CARD_BIT (recre_card_set_pick (playable, random));

  return (RecreMatchDecision){ recre_eights_make_play (
      table, hand, card, recre_random_below (random, RECRE_N_SUITS)) };
}
