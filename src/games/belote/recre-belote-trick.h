/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-cards.h"

/* What the rules need to know of the trick on the table. All but @turn is 0 before its lead. */
typedef struct
{
  RecreBeloteCards suit; /* that was led */
  guint8 turn;
  guint8 n_cards;
  RecreBeloteCard best;
  guint8 winner; /* so far */
  guint8 points;
} RecreBeloteTrick;

static inline gboolean
recre_belote_trick_is_partners (const RecreBeloteTrick *self)
{
  return self->n_cards > 0 && self->winner == recre_belote_seat_get_partner (self->turn);
}

/* The cards of @hand that the seat to move may play. */
static inline RecreBeloteCards
recre_belote_trick_get_legal (const RecreBeloteTrick *self, RecreBeloteCards hand,
                              gboolean must_undertrump)
{
  RecreBeloteCards following = hand & self->suit;
  RecreBeloteCards trumps = hand & RECRE_BELOTE_TRUMPS;
  RecreBeloteCards higher_trumps = trumps & recre_belote_card_get_betters (self->best);

  if (following != 0)
    return self->suit == RECRE_BELOTE_TRUMPS && higher_trumps != 0 ? higher_trumps : following;
  if (self->n_cards == 0 || trumps == 0 || recre_belote_trick_is_partners (self))
    return hand;
  if (higher_trumps != 0)
    return higher_trumps;
  return must_undertrump ? trumps : hand;
}

static inline void
recre_belote_trick_add (RecreBeloteTrick *self, RecreBeloteCard card)
{
  if (self->n_cards == 0)
    self->suit = recre_belote_card_get_suit (card);
  if (self->n_cards == 0 || (recre_belote_card_get_betters (self->best) & RECRE_BELOTE_BIT (card)))
    {
      self->best = card;
      self->winner = self->turn;
    }
  self->points += recre_belote_card_points[card];
  self->n_cards++;
  self->turn = recre_belote_seat_after (self->turn, 1);
}
