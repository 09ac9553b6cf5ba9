/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-manner.h"

/* The plain cards that are worth most, if anything. A master is better kept for its own trick. */
static RecreBeloteCards
find_gifts (RecreBeloteCards cards)
{
  RecreBeloteCards gifts = 0;
  guint most = 1;

  while (cards != 0)
    {
      RecreBeloteCard card = recre_belote_cards_pop (&cards);

      if (recre_belote_card_points[card] > most)
        gifts = 0;
      most = MAX (most, recre_belote_card_points[card]);
      if (recre_belote_card_points[card] == most)
        gifts |= RECRE_BELOTE_BIT (card);
    }
  return gifts;
}

static RecreBeloteCards
find_leads (RecreBeloteManner manner, const RecreBelotePlay *play, RecreBeloteCards hand)
{
  guint partner = recre_belote_seat_get_partner (play->trick.turn);
  gboolean must_draw =
      play->taker == partner && (hand & RECRE_BELOTE_TRUMPS) != 0
      && (recre_belote_play_get_possible (play, hand, partner) & RECRE_BELOTE_TRUMPS)
      && recre_belote_play_get_enemy_trumps (play, hand) != 0;

  if (manner == RECRE_BELOTE_MANNER_DRAW_TRUMPS && must_draw)
    return RECRE_BELOTE_TRUMPS;
  if (manner == RECRE_BELOTE_MANNER_RETURN_SUIT && !must_draw)
    return play->opened[partner];
  return 0;
}

static RecreBeloteCards
find_follows (RecreBeloteManner manner, const RecreBelotePlay *play, RecreBeloteCards hand)
{
  RecreBeloteCards plain = recre_belote_play_get_legal (play, hand) & ~RECRE_BELOTE_TRUMPS;

  if (!recre_belote_trick_is_partners (&play->trick)
      || !recre_belote_play_is_sure (play, hand, play->trick.best))
    return 0;
  if (manner == RECRE_BELOTE_MANNER_GIVE_POINTS)
    return find_gifts (plain & ~recre_belote_play_get_masters (play, hand));
  return manner == RECRE_BELOTE_MANNER_SPARE_TRICK ? plain : 0;
}

RecreBeloteCards
recre_belote_manner_get_cards (RecreBeloteManner manner, const RecreBelotePlay *play,
                               RecreBeloteCards hand)
{
  RecreBeloteCards legal = recre_belote_play_get_legal (play, hand);
  RecreBeloteCards cards = legal
                           & (play->trick.n_cards == 0 ? find_leads (manner, play, hand)
                                                       : find_follows (manner, play, hand));

  return cards != legal ? cards : 0;
}
