/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/recre-eights-player.h"

#include "cards/recre-monte-carlo.h"
#include "games/eights/recre-eights-guess.h"
#include "games/eights/recre-eights-tactics.h"

#include <glib/gi18n.h>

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

static RecreAction
search (RecreEightsGuess *guess, RecreCardSet playable, RecreRandom *random)
{
  static const RecreMonteCarlo game = { guess_again, play_out };
  const RecreEightsTable *table = &guess->round.table;
  RecreCardSet hand = guess->round.common.hands[guess->seat];
  RecreCardSet eights = playable & recre_card_set_of_value (RECRE_EIGHTS_WILD);
  RecreAction actions[RECRE_N_CARDS];
  guint n_actions = 0;

  for (RecreCardSet cards = playable ^ eights; cards != 0;)
    actions[n_actions++] =
        recre_eights_make_play (table, hand, RECRE_CARD_BIT (recre_card_set_pop (&cards)), 0);
  for (RecreSuit suit = 0; eights != 0 && suit < RECRE_N_SUITS; suit++)
    actions[n_actions++] =
        recre_eights_make_play (table, hand, recre_card_set_head (eights, 1), suit);
  if (guess->round.drawn != 0)
    actions[n_actions++] = (RecreAction){ &recre_verb_pass };
  return recre_monte_carlo_search (&game, guess, actions, n_actions, N_PLAYOUTS, random);
}

/* The plainest thing that is true of a move, and speaks for it. */
static RecreEightsReason
find_reason (const RecreEightsGuess *guess, RecreCardSet playable, const RecreAction *action)
{
  const RecreEightsRound *round = &guess->round;

  if (action->verb == &recre_verb_pass)
    return RECRE_EIGHTS_REASON_KEEP_DRAWN;

  RecreCardId card = recre_card_set_first (action->cards);
  RecreSuit suit = action->names_suit ? action->suit : recre_card_id_get_suit (card);
  RecreCardSet eights = recre_card_set_of_value (RECRE_EIGHTS_WILD);
  RecreCardSet hand = round->common.hands[guess->seat];
  guint next = recre_eights_table_get_next (&round->table, round->common.n_seats, guess->seat);
  gboolean changes_next =
      recre_eights_has_effect (recre_card_id_get_value (card)) && !action->names_suit;

  if (round->table.threat > 0)
    return RECRE_EIGHTS_REASON_STACK;
  if (playable == action->cards && !action->names_suit)
    return RECRE_EIGHTS_REASON_ONLY_CARD;
  if (recre_card_id_get_value (card) == RECRE_EIGHTS_DRAW_TWO)
    return RECRE_EIGHTS_REASON_DRAW_TWO;
  if ((action->cards & recre_eights_find_repeats (round->common.n_seats)) != 0)
    return RECRE_EIGHTS_REASON_PLAY_AGAIN;
  if (changes_next)
    return RECRE_EIGHTS_REASON_AVOID_NEXT;
  if (recre_eights_guess_lacks (guess, next, suit))
    return RECRE_EIGHTS_REASON_NEXT_LACKS_SUIT;
  if (suit == recre_eights_find_longest_suit (hand, hand)
      && (hand & ~eights & ~action->cards & recre_card_set_of_suit (suit)) != 0)
    return RECRE_EIGHTS_REASON_LONGEST_SUIT;
  return (playable & eights) != 0 && !action->names_suit ? RECRE_EIGHTS_REASON_KEEP_EIGHT
                                                         : RECRE_EIGHTS_REASON_BEST_ODDS;
}

static RecreMatchDecision
choose_strongly (const RecreEightsPerspective *perspective, RecreCardSet playable,
                 RecreRandom *random)
{
  RecreEightsGuess guess;

  recre_eights_guess_init (&guess, perspective);

  RecreAction action = search (&guess, playable, random);

  return (RecreMatchDecision){ action, find_reason (&guess, playable, &action) };
}

RecreMatchDecision
recre_eights_choose (const RecrePerspective *perspective, RecrePlayer level, RecreRandom *random)
{
  const RecreEightsPerspective *own = (const RecreEightsPerspective *) perspective;
  const RecreEightsTable *table = &own->table;
  RecreCardSet hand = perspective->hand;
  RecreCardSet playable = recre_eights_table_get_playable (table, hand, own->drawn);

  if (playable == 0)
    return (RecreMatchDecision){ recre_eights_table_decline (table, own->drawn),
                                 RECRE_EIGHTS_REASON_NO_CARD };
  if (recre_card_set_is_single (hand))
    return (RecreMatchDecision){ { &recre_eights_verb_play, hand }, RECRE_EIGHTS_REASON_LAST_CARD };
  if (level == RECRE_PLAYER_STRONG)
    return choose_strongly (own, playable, random);
  if (level == RECRE_PLAYER_NORMAL)
    return (RecreMatchDecision){ recre_eights_play_plainly (table, hand, playable) };

  RecreCardSet card = RECRE_CARD_BIT (recre_card_set_pick (playable, random));

  return (RecreMatchDecision){ recre_eights_make_play (
      table, hand, card, recre_random_below (random, RECRE_N_SUITS)) };
}

static char *
advise (const RecreAction *action)
{
  g_autofree char *cards = recre_card_set_dup_names (action->cards);

  if (action->names_suit)
    return g_strdup_printf (_ ("Play %s and ask for %s."), cards,
                            recre_suit_get_name (action->suit));
  if (action->verb == &recre_eights_verb_play)
    return g_strdup_printf (_ ("Play %s."), cards);
  return g_strdup (action->verb == &recre_eights_verb_draw ? _ ("Draw.") : _ ("Pass."));
}

char *
recre_eights_explain (const RecreMatchDecision *decision)
{
  static const char *const sentences[] = {
    [RECRE_EIGHTS_REASON_BEST_ODDS] = N_ ("Given the cards seen so far, this is your best chance."),
    [RECRE_EIGHTS_REASON_NO_CARD] = N_ ("None of your cards can be played."),
    [RECRE_EIGHTS_REASON_KEEP_DRAWN] = N_ ("The card that you drew will be more useful later."),
    [RECRE_EIGHTS_REASON_LAST_CARD] = N_ ("It is your last card: you win the round."),
    [RECRE_EIGHTS_REASON_STACK] = N_ ("The next player will have to draw instead of you."),
    [RECRE_EIGHTS_REASON_ONLY_CARD] = N_ ("It is the only card that you can play."),
    [RECRE_EIGHTS_REASON_DRAW_TWO] = N_ ("A 2 makes the next player draw."),
    [RECRE_EIGHTS_REASON_PLAY_AGAIN] = N_ ("Your opponent misses a turn, so you play again."),
    [RECRE_EIGHTS_REASON_AVOID_NEXT] = N_ ("It takes the turn away from the next player."),
    [RECRE_EIGHTS_REASON_NEXT_LACKS_SUIT] = N_ ("The next player seems to have none of this suit."),
    [RECRE_EIGHTS_REASON_LONGEST_SUIT] = N_ ("Play goes on in your longest suit."),
    [RECRE_EIGHTS_REASON_KEEP_EIGHT] = N_ ("You keep your 8 for when nothing else fits."),
  };
  g_autofree char *advice = advise (&decision->action);

  return g_strjoin (" ", advice, _ (sentences[decision->reason]),
                    decision->action.calls ? _ ("Remember to call “Last card!”") : NULL, NULL);
}
