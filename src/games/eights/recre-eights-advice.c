/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/recre-eights-advice.h"

#include "games/eights/recre-eights-player.h"
#include "games/eights/recre-eights-tactics.h"

#include <glib/gi18n.h>

#define EIGHTS recre_card_set_of_value (RECRE_EIGHTS_WILD)
#define SPECIALS                                                                                   \
  (recre_card_set_of_value (RECRE_VALUE_ACE) | recre_card_set_of_value (RECRE_EIGHTS_DRAW_TWO)     \
   | recre_card_set_of_value (RECRE_VALUE_VALET))

typedef struct
{
  const RecreEightsGuess *guess;
  const RecreEightsTable *table;
  RecreCardSet hand;
  RecreCardSet playable;

  RecreCardSet card;
  RecreValue value;
  RecreSuit suit; /* to follow next */
} Play;

static guint
count_in_suit (RecreCardSet cards, RecreSuit suit)
{
  return recre_card_set_count (cards & recre_card_set_of_suit (suit) & ~EIGHTS);
}

static gboolean
is_scarcest (RecreCardSet unseen, RecreSuit suit)
{
  for (RecreSuit other = 0; other < RECRE_N_SUITS; other++)
    if (count_in_suit (unseen, other) < count_in_suit (unseen, suit))
      return FALSE;
  return TRUE;
}

static gboolean
is_costliest (RecreCardSet cards, RecreCardSet card)
{
  while (cards != 0)
    if (recre_eights_count_points (RECRE_CARD_BIT (recre_card_set_pop (&cards)))
        > recre_eights_count_points (card))
      return FALSE;
  return TRUE;
}

static guint
get_next (const Play *play)
{
  return recre_eights_table_get_next (play->table, play->guess->round.common.n_seats,
                                      play->guess->seat);
}

static RecreEightsReason
find_reason_for_suit (const Play *play)
{
  RecreSuit longest = recre_eights_find_longest_suit (play->hand, play->hand);

  if (recre_eights_guess_lacks (play->guess, get_next (play), play->suit))
    return RECRE_EIGHTS_REASON_NEXT_LACKS_SUIT;
  if (count_in_suit (play->hand ^ play->card, play->suit) > 0)
    return count_in_suit (play->hand, play->suit) == count_in_suit (play->hand, longest)
               ? RECRE_EIGHTS_REASON_LONGEST_SUIT
               : RECRE_EIGHTS_REASON_FOLLOW_UP;
  return is_scarcest (play->guess->unseen, play->suit) ? RECRE_EIGHTS_REASON_SCARCE_SUIT
                                                       : RECRE_EIGHTS_REASON_NONE;
}

/* An 8 that is spent while another card fits needs more than a good suit to speak for it. */
static RecreEightsReason
find_reason_for_eight (const Play *play)
{
  RecreCardSet others = play->hand & ~EIGHTS;
  RecreEightsReason reason = find_reason_for_suit (play);

  if (play->table->rules.no_final_eight && recre_card_set_is_single (others))
    return count_in_suit (others, play->suit) > 0 ? RECRE_EIGHTS_REASON_SHED_EIGHT
                                                  : RECRE_EIGHTS_REASON_NONE;
  if ((play->playable & others) != 0 && reason != RECRE_EIGHTS_REASON_NEXT_LACKS_SUIT)
    return RECRE_EIGHTS_REASON_NONE;
  return reason;
}

static RecreEightsReason
find_reason_for_special (const Play *play)
{
  RecreEightsTable after = *play->table;

  if (play->value == RECRE_EIGHTS_DRAW_TWO)
    return after.rules.stack_twos ? RECRE_EIGHTS_REASON_THREATEN : RECRE_EIGHTS_REASON_DRAW_TWO;
  if (play->guess->round.common.n_seats > 2)
    return RECRE_EIGHTS_REASON_AVOID_NEXT;

  after.top = recre_card_set_first (play->card);
  after.suit = play->suit;
  return recre_eights_table_get_playable (&after, play->hand ^ play->card, 0) != 0
             ? RECRE_EIGHTS_REASON_PLAY_AGAIN
             : RECRE_EIGHTS_REASON_NONE;
}

static RecreEightsReason
find_reason_for_card (const Play *play)
{
  gboolean is_special = (play->card & SPECIALS) != 0;
  gboolean has_eight = (play->playable & EIGHTS) != 0;

  if (play->table->threat > 0)
    return RECRE_EIGHTS_REASON_STACK;
  if (play->playable == play->card)
    return RECRE_EIGHTS_REASON_ONLY_CARD;
  if (play->table->rules.no_final_eight && has_eight && (play->hand & ~EIGHTS) == play->card)
    return RECRE_EIGHTS_REASON_NONE;

  RecreEightsReason reason =
      is_special ? find_reason_for_special (play) : find_reason_for_suit (play);

  if (reason != RECRE_EIGHTS_REASON_NONE)
    return reason;
  if (has_eight)
    return RECRE_EIGHTS_REASON_KEEP_EIGHT;
  if (is_costliest (play->playable, play->card))
    return RECRE_EIGHTS_REASON_COSTLIEST;
  return !is_special && (play->playable & SPECIALS) != 0 ? RECRE_EIGHTS_REASON_KEEP_SPECIAL
                                                         : RECRE_EIGHTS_REASON_NONE;
}

RecreEightsReason
recre_eights_find_reason (const RecreEightsGuess *guess, const RecreAction *move)
{
  const RecreEightsRound *round = &guess->round;
  Play play = { guess, &round->table, round->common.hands[guess->seat], .card = move->cards };

  play.playable = recre_eights_table_get_playable (play.table, play.hand, round->drawn);
  if (play.playable == 0)
    return RECRE_EIGHTS_REASON_NO_CARD;
  if (move->cards == 0)
    return (round->drawn & (EIGHTS | SPECIALS)) != 0 ? RECRE_EIGHTS_REASON_KEEP_DRAWN
                                                     : RECRE_EIGHTS_REASON_NONE;
  if (move->cards == play.hand)
    return RECRE_EIGHTS_REASON_LAST_CARD;

  RecreCardId card = recre_card_set_first (move->cards);

  play.value = recre_card_id_get_value (card);
  play.suit = move->names_suit ? move->suit : recre_card_id_get_suit (card);
  return move->names_suit ? find_reason_for_eight (&play) : find_reason_for_card (&play);
}

RecreMatchDecision
recre_eights_advise (const RecrePerspective *perspective, RecreRandom *random)
{
  const RecreEightsPerspective *own = (const RecreEightsPerspective *) perspective;
  RecreAction moves[RECRE_N_CARDS];
  guint n_moves = recre_eights_list_moves (own, moves), n_sound = 0;
  RecreEightsGuess guess;

  recre_eights_guess_init (&guess, own);
  for (guint i = 0; i < n_moves; i++)
    if (recre_eights_find_reason (&guess, &moves[i]) != RECRE_EIGHTS_REASON_NONE)
      moves[n_sound++] = moves[i];

  RecreAction move = recre_eights_search (&guess, moves, n_sound, random);

  return (RecreMatchDecision){ move, recre_eights_find_reason (&guess, &move) };
}

static char *
word_move (const RecreAction *action)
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
  static const char *const sentences[RECRE_EIGHTS_N_REASONS] = {
    [RECRE_EIGHTS_REASON_NO_CARD] = N_ ("None of your cards can be played."),
    [RECRE_EIGHTS_REASON_KEEP_DRAWN] =
        N_ ("The card that you drew is a special one: keep it for later."),
    [RECRE_EIGHTS_REASON_LAST_CARD] = N_ ("It is your last card: you win the round."),
    [RECRE_EIGHTS_REASON_STACK] = N_ ("The cards to draw pass on to the next player."),
    [RECRE_EIGHTS_REASON_ONLY_CARD] = N_ ("It is the only card that you can play."),
    [RECRE_EIGHTS_REASON_SHED_EIGHT] = N_ ("You may not finish on an 8, so play it while you can."),
    [RECRE_EIGHTS_REASON_DRAW_TWO] = N_ ("A 2 makes the next player draw."),
    [RECRE_EIGHTS_REASON_THREATEN] = N_ ("The next player must draw, unless they have a 2."),
    [RECRE_EIGHTS_REASON_PLAY_AGAIN] =
        N_ ("Your opponent misses a turn, and you have a card to go on with."),
    [RECRE_EIGHTS_REASON_AVOID_NEXT] = N_ ("It takes the turn away from the next player."),
    [RECRE_EIGHTS_REASON_NEXT_LACKS_SUIT] = N_ ("The next player seems to have none of this suit."),
    [RECRE_EIGHTS_REASON_LONGEST_SUIT] = N_ ("Play goes on in your longest suit."),
    [RECRE_EIGHTS_REASON_FOLLOW_UP] = N_ ("You will have another card of this suit to play."),
    [RECRE_EIGHTS_REASON_SCARCE_SUIT] = N_ ("No suit has fewer cards left for the others."),
    [RECRE_EIGHTS_REASON_COSTLIEST] =
        N_ ("Of the cards that fit, none would cost you more points."),
    [RECRE_EIGHTS_REASON_KEEP_EIGHT] = N_ ("You keep your 8 for when nothing else fits."),
    [RECRE_EIGHTS_REASON_KEEP_SPECIAL] = N_ ("You keep your special cards for later."),
  };
  g_autofree char *move = word_move (&decision->action);

  return g_strjoin (" ", move, _ (sentences[decision->reason]),
                    decision->action.calls ? _ ("Remember to call “Last card!”") : NULL, NULL);
}
