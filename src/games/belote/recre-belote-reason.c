/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-reason.h"

#include "games/belote/recre-belote-manner.h"

#include <glib/gi18n.h>

#define LONG_TRUMPS 4

RecreBeloteReason
recre_belote_reason_for_taking (RecreBeloteCards cards)
{
  if ((cards & RECRE_BELOTE_TRUMP_JACK) && (cards & RECRE_BELOTE_TRUMP_NINE))
    return RECRE_BELOTE_REASON_TAKE_JACK_AND_NINE;
  if (recre_belote_cards_count (cards & RECRE_BELOTE_TRUMPS) >= LONG_TRUMPS)
    return RECRE_BELOTE_REASON_TAKE_LONG;
  return cards & RECRE_BELOTE_TRUMP_JACK ? RECRE_BELOTE_REASON_TAKE_JACK
                                         : RECRE_BELOTE_REASON_TAKE_ODDS;
}

RecreBeloteReason
recre_belote_reason_for_passing (int best_rating)
{
  return best_rating < 0 ? RECRE_BELOTE_REASON_PASS_WEAK : RECRE_BELOTE_REASON_PASS_ODDS;
}

static gboolean
shows (RecreBeloteManner manner, const RecreBelotePlay *play, RecreBeloteCards hand,
       RecreBeloteCard card)
{
  return (recre_belote_manner_get_cards (manner, play, hand) & RECRE_BELOTE_BIT (card)) != 0;
}

static gboolean
is_cheapest (RecreBeloteCard card, RecreBeloteCards cards)
{
  while (cards != 0)
    if (recre_belote_card_points[recre_belote_cards_pop (&cards)] < recre_belote_card_points[card])
      return FALSE;
  return TRUE;
}

static RecreBeloteReason
find_for_lead (const RecreBelotePlay *play, RecreBeloteCards hand, RecreBeloteCard card)
{
  guint partner = recre_belote_seat_get_partner (play->trick.turn);
  RecreBeloteCards partners = recre_belote_play_get_possible (play, hand, partner);

  if (shows (RECRE_BELOTE_MANNER_DRAW_TRUMPS, play, hand, card))
    return RECRE_BELOTE_REASON_DRAW_FOR_PARTNER;
  if (recre_belote_card_is_trump (card) && play->taker == play->trick.turn
      && recre_belote_play_get_enemy_trumps (play, hand) != 0)
    return RECRE_BELOTE_REASON_DRAW_TRUMPS;
  if (recre_belote_play_get_masters (play, hand) & RECRE_BELOTE_BIT (card))
    return RECRE_BELOTE_REASON_MASTER;
  if (!(partners & recre_belote_card_get_suit (card)) && (partners & RECRE_BELOTE_TRUMPS))
    return RECRE_BELOTE_REASON_PARTNER_MAY_TRUMP;
  if (shows (RECRE_BELOTE_MANNER_RETURN_SUIT, play, hand, card))
    return RECRE_BELOTE_REASON_RETURN_SUIT;
  return recre_belote_card_points[card] == 0 ? RECRE_BELOTE_REASON_CHEAP_LEAD
                                             : RECRE_BELOTE_REASON_BEST_ODDS;
}

static RecreBeloteReason
find_for_winner (const RecreBelotePlay *play, RecreBeloteCards hand, RecreBeloteCard card)
{
  RecreBeloteCards winners =
      recre_belote_play_get_legal (play, hand) & recre_belote_card_get_betters (play->trick.best);

  if (recre_belote_play_is_sure (play, hand, card))
    return recre_belote_cards_are_several (winners) && card == recre_belote_cards_lowest (winners)
               ? RECRE_BELOTE_REASON_WIN_CHEAPLY
               : RECRE_BELOTE_REASON_WIN;
  if (!(RECRE_BELOTE_BIT (card) & play->trick.suit))
    return RECRE_BELOTE_REASON_TRUMP;
  return (recre_belote_play_get_masters (play, hand) & RECRE_BELOTE_BIT (card))
             ? RECRE_BELOTE_REASON_MASTER
             : RECRE_BELOTE_REASON_BEST_ODDS;
}

/* Whether a legal card other than @card is all that stands beside a 10 whose ace is still out. */
static gboolean
keeps_guard (const RecreBelotePlay *play, RecreBeloteCards hand, RecreBeloteCard card)
{
  RecreBeloteCards tens = hand & RECRE_BELOTE_PLAIN_TENS & ~recre_belote_card_get_suit (card)
                          & ~recre_belote_play_get_masters (play, hand)
                          & recre_belote_play_get_legal (play, hand);

  while (tens != 0)
    if (recre_belote_cards_count (hand
                                  & recre_belote_card_get_suit (recre_belote_cards_pop (&tens)))
        == 2)
      return TRUE;
  return FALSE;
}

RecreBeloteReason
recre_belote_reason_for_card (const RecreBelotePlay *play, RecreBeloteCards hand,
                              RecreBeloteCard card)
{
  const RecreBeloteTrick *trick = &play->trick;
  RecreBeloteCards legal = recre_belote_play_get_legal (play, hand);
  RecreBeloteCards winners = legal & recre_belote_card_get_betters (trick->best);

  if (!recre_belote_cards_are_several (legal))
    return RECRE_BELOTE_REASON_ONLY_CARD;
  if (trick->n_cards == 0)
    return find_for_lead (play, hand, card);
  if (winners & RECRE_BELOTE_BIT (card))
    return find_for_winner (play, hand, card);
  if (recre_belote_trick_is_partners (trick))
    return recre_belote_play_is_sure (play, hand, trick->best) && !is_cheapest (card, legal)
               ? RECRE_BELOTE_REASON_GIVE_POINTS
               : RECRE_BELOTE_REASON_LEAVE_TO_PARTNER;
  if (winners == 0 && is_cheapest (card, legal))
    return RECRE_BELOTE_REASON_LOSE_LITTLE;
  return keeps_guard (play, hand, card) ? RECRE_BELOTE_REASON_KEEP_GUARD
                                        : RECRE_BELOTE_REASON_BEST_ODDS;
}

static char *
advise (const RecreAction *action)
{
  g_autofree char *cards = recre_card_set_dup_names (action->cards);

  if (action->names_suit)
    return g_strdup_printf (_ ("Take in %s."), recre_suit_get_name (action->suit));
  return action->cards != 0 ? g_strdup_printf (_ ("Play %s."), cards) : g_strdup (_ ("Pass."));
}

char *
recre_belote_reason_explain (const RecreMatchDecision *decision)
{
  static const char *const sentences[] = {
    [RECRE_BELOTE_REASON_BEST_ODDS] = N_ ("Given the cards seen so far, this is your best chance."),
    [RECRE_BELOTE_REASON_TAKE_JACK_AND_NINE] =
        N_ ("You would hold the jack and the 9, the two best trumps."),
    [RECRE_BELOTE_REASON_TAKE_LONG] = N_ ("You would hold at least half of the trumps."),
    [RECRE_BELOTE_REASON_TAKE_JACK] = N_ ("You would hold the jack, the best trump."),
    [RECRE_BELOTE_REASON_TAKE_ODDS] =
        N_ ("With these cards, taking usually pays more than passing."),
    [RECRE_BELOTE_REASON_PASS_WEAK] = N_ ("You would have too few good trumps and aces."),
    [RECRE_BELOTE_REASON_PASS_ODDS] =
        N_ ("With these cards, passing usually pays more than taking."),
    [RECRE_BELOTE_REASON_ONLY_CARD] = N_ ("It is the only card that you can play."),
    [RECRE_BELOTE_REASON_DRAW_TRUMPS] = N_ ("You took: draw your opponents’ trumps."),
    [RECRE_BELOTE_REASON_DRAW_FOR_PARTNER] = N_ ("Your partner took: help to draw the trumps."),
    [RECRE_BELOTE_REASON_MASTER] = N_ ("Nobody else has a higher card in this suit."),
    [RECRE_BELOTE_REASON_PARTNER_MAY_TRUMP] =
        N_ ("Your partner has none of this suit, and may be able to trump."),
    [RECRE_BELOTE_REASON_RETURN_SUIT] = N_ ("You return the suit that your partner led."),
    [RECRE_BELOTE_REASON_CHEAP_LEAD] = N_ ("This card is worth no points, so you risk little."),
    [RECRE_BELOTE_REASON_GIVE_POINTS] =
        N_ ("Your partner is sure to win the trick: add points to it."),
    [RECRE_BELOTE_REASON_LEAVE_TO_PARTNER] = N_ ("Your partner is winning the trick so far."),
    [RECRE_BELOTE_REASON_WIN_CHEAPLY] = N_ ("It is your lowest card that wins the trick."),
    [RECRE_BELOTE_REASON_WIN] = N_ ("No opponent can beat it in this trick."),
    [RECRE_BELOTE_REASON_TRUMP] =
        N_ ("You cannot follow suit, and this trump beats the cards played."),
    [RECRE_BELOTE_REASON_KEEP_GUARD] = N_ ("You keep the card that guards your 10 from the ace."),
    [RECRE_BELOTE_REASON_LOSE_LITTLE] =
        N_ ("You cannot win the trick: give as few points as you can."),
  };
  g_autofree char *advice = advise (&decision->action);

  return g_strjoin (" ", advice, _ (sentences[decision->reason]), NULL);
}
