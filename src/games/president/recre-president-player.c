/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president-player.h"

#include "cards/recre-monte-carlo.h"
#include "games/president/recre-president-guess.h"
#include "games/president/recre-president-tactics.h"

#include <glib/gi18n.h>

#define N_PLAYOUTS 2500
#define WIN_BONUS 2 /* in points: the Président also gets the best of the next exchange */

/* Each pair of values, and each value twice. */
#define MAX_GIFTS (RECRE_N_VALUES * (RECRE_N_VALUES + 1) / 2)

G_STATIC_ASSERT (MAX_GIFTS >= RECRE_PRESIDENT_MAX_PLAYS);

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
list_gifts (RecreCardSet hand, guint n_cards, RecreAction gifts[MAX_GIFTS])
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

static guint
list_moves (const RecrePresidentTable *table, RecreCardSet hand, RecreAction moves[MAX_GIFTS])
{
  return table->n_to_give > 0 ? list_gifts (hand, table->n_to_give, moves)
                              : recre_president_table_list_plays (table, hand, moves);
}

static RecrePresidentReason
find_reason_to_pass (const RecrePresidentTable *table, RecreCardSet hand)
{
  guint ranks = recre_president_table_find_playable_ranks (table, hand);

  if (ranks == 0)
    return RECRE_PRESIDENT_REASON_NO_CARD;
  if (table->rules.no_final_two
      && recre_president_find_ranks (hand, 1) == 1U << RECRE_PRESIDENT_TOP_RANK)
    return RECRE_PRESIDENT_REASON_AVOID_FINAL_TWO;
  if ((ranks & ~recre_president_find_ranks (hand, table->count + 1)) == 0)
    return RECRE_PRESIDENT_REASON_KEEP_SETS;
  return RECRE_PRESIDENT_REASON_KEEP_STRENGTH;
}

/* The plainest thing that is true of a play, and speaks for it. */
static RecrePresidentReason
find_reason_to_play (const RecrePresidentTable *table, RecreCardSet hand, RecreCardSet cards)
{
  guint rank = recre_president_get_rank (recre_card_set_first (cards));
  guint count = recre_card_set_count (cards);
  guint weakest = recre_president_find_weakest (
      recre_president_table_find_playable_ranks (table, hand), table->reversed);

  if (cards == hand)
    return RECRE_PRESIDENT_REASON_LAST_CARDS;
  if (table->rules.revolution && count == RECRE_N_SUITS)
    return RECRE_PRESIDENT_REASON_REVOLUTION;
  if ((recre_president_find_masters (table, hand, count) & 1U << rank) != 0)
    return RECRE_PRESIDENT_REASON_SURE_TRICK;
  if (table->count > 0 && rank == table->rank)
    return RECRE_PRESIDENT_REASON_MATCH;
  if (rank == weakest)
    return table->count == 0 ? RECRE_PRESIDENT_REASON_WEAKEST : RECRE_PRESIDENT_REASON_CHEAPEST;
  if (table->count > 0 && cards == recre_president_play_plainly (table, hand).cards)
    return RECRE_PRESIDENT_REASON_KEEP_SETS;
  return RECRE_PRESIDENT_REASON_BEST_ODDS;
}

static RecreMatchDecision
choose_strongly (const RecrePresidentPerspective *perspective, const RecreAction *moves,
                 guint n_moves, RecreRandom *random)
{
  static const RecreMonteCarlo game = { guess_again, play_out };
  const RecrePresidentTable *table = &perspective->table;
  RecreCardSet hand = perspective->common.hand;
  RecreAction action = moves[0];

  if (n_moves > 1)
    {
      RecrePresidentGuess guess;

      recre_president_guess_init (&guess, perspective, random);
      action = recre_monte_carlo_search (&game, &guess, moves, n_moves, N_PLAYOUTS, random);
    }

  if (action.verb == &recre_president_verb_give)
    return (RecreMatchDecision){ action, RECRE_PRESIDENT_REASON_GIFT };
  if (action.verb == &recre_verb_pass)
    return (RecreMatchDecision){ action, find_reason_to_pass (table, hand) };
  return (RecreMatchDecision){ action, find_reason_to_play (table, hand, action.cards) };
}

RecreMatchDecision
recre_president_choose (const RecrePerspective *perspective, RecrePlayer level, RecreRandom *random)
{
  const RecrePresidentPerspective *own = (const RecrePresidentPerspective *) perspective;

  if (level == RECRE_PLAYER_NORMAL)
    return (RecreMatchDecision){ recre_president_play_plainly (&own->table, perspective->hand) };

  RecreAction moves[MAX_GIFTS];
  guint n_moves = list_moves (&own->table, perspective->hand, moves);

  if (level == RECRE_PLAYER_EASY)
    return (RecreMatchDecision){ moves[recre_random_below (random, n_moves)] };
  return choose_strongly (own, moves, n_moves, random);
}

static char *
advise (const RecreAction *action)
{
  g_autofree char *cards = recre_card_set_dup_names (action->cards);

  if (action->verb == &recre_verb_play)
    return g_strdup_printf (_ ("Play %s."), cards);
  if (action->verb == &recre_president_verb_give)
    return g_strdup_printf (_ ("Give %s."), cards);
  return g_strdup (_ ("Pass."));
}

char *
recre_president_explain (const RecreMatchDecision *decision)
{
  static const char *const sentences[] = {
    [RECRE_PRESIDENT_REASON_BEST_ODDS] =
        N_ ("Given the cards seen so far, this is your best chance."),
    [RECRE_PRESIDENT_REASON_GIFT] = N_ ("That is what your hand will miss least."),
    [RECRE_PRESIDENT_REASON_NO_CARD] = N_ ("None of your cards can be played."),
    [RECRE_PRESIDENT_REASON_AVOID_FINAL_TWO] = N_ ("Finishing on a 2 would put you last."),
    [RECRE_PRESIDENT_REASON_KEEP_SETS] = N_ ("That way your cards of one value stay together."),
    [RECRE_PRESIDENT_REASON_KEEP_STRENGTH] =
        N_ ("Your cards will be more useful in a later trick."),
    [RECRE_PRESIDENT_REASON_LAST_CARDS] = N_ ("That empties your hand."),
    [RECRE_PRESIDENT_REASON_REVOLUTION] = N_ ("A revolution turns weak cards into strong ones."),
    [RECRE_PRESIDENT_REASON_SURE_TRICK] =
        N_ ("Nobody can beat that, so you will lead the next trick."),
    [RECRE_PRESIDENT_REASON_MATCH] = N_ ("Matching the value may cost the next player a turn."),
    [RECRE_PRESIDENT_REASON_WEAKEST] = N_ ("Leading is your chance to get rid of weak cards."),
    [RECRE_PRESIDENT_REASON_CHEAPEST] = N_ ("It is the cheapest way to stay in the trick."),
  };
  g_autofree char *advice = advise (&decision->action);

  return g_strjoin (" ", advice, _ (sentences[decision->reason]), NULL);
}
