/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-play.h"

RecreBeloteCards
recre_belote_play_get_enemy_trumps (const RecreBelotePlay *self, RecreBeloteCards hand)
{
  guint next = recre_belote_seat_after (self->trick.turn, 1);

  return RECRE_BELOTE_TRUMPS
         & (recre_belote_play_get_possible (self, hand, next)
            | recre_belote_play_get_possible (self, hand, recre_belote_seat_get_partner (next)));
}

gboolean
recre_belote_play_is_sure (const RecreBelotePlay *self, RecreBeloteCards hand, RecreBeloteCard best)
{
  guint next = recre_belote_seat_after (self->trick.turn, 1);

  return self->trick.n_cards == RECRE_BELOTE_SEATS - 1
         || (recre_belote_play_get_possible (self, hand, next)
             & recre_belote_card_get_betters (best))
                == 0;
}

/* The cards that would have made @card illegal. */
static RecreBeloteCards
find_denied (const RecreBelotePlay *self, RecreBeloteCards card)
{
  const RecreBeloteTrick *trick = &self->trick;
  RecreBeloteCards higher_trumps =
      recre_belote_card_get_betters (trick->best) & RECRE_BELOTE_TRUMPS;

  if (card & trick->suit)
    return trick->suit == RECRE_BELOTE_TRUMPS && !(card & higher_trumps) ? higher_trumps : 0;
  if (recre_belote_trick_is_partners (trick) || (card & higher_trumps))
    return trick->suit;
  if (self->must_undertrump && !(card & RECRE_BELOTE_TRUMPS))
    return trick->suit | RECRE_BELOTE_TRUMPS;
  return trick->suit | higher_trumps;
}

void
recre_belote_play_add (RecreBelotePlay *self, RecreBeloteCard card)
{
  RecreBeloteTrick *trick = &self->trick;

  if (trick->n_cards > 0)
    self->lacks[trick->turn] |= find_denied (self, RECRE_BELOTE_BIT (card));
  else if (self->opened[trick->turn] == 0 && !recre_belote_card_is_trump (card))
    self->opened[trick->turn] = recre_belote_card_get_suit (card);

  self->played |= RECRE_BELOTE_BIT (card);
  recre_belote_trick_add (trick, card);
  if (trick->n_cards < RECRE_BELOTE_SEATS)
    return;

  self->points[recre_belote_seat_get_side (trick->winner)] += trick->points;
  self->n_tricks[recre_belote_seat_get_side (trick->winner)]++;
  *trick = (RecreBeloteTrick){ .turn = trick->winner };
}
