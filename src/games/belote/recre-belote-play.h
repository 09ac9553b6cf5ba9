/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-trick.h"

/* The play of the eight tricks, as everybody at the table can remember it. It holds no hand. */
typedef struct
{
  RecreBeloteTrick trick;
  gboolean must_undertrump;
  guint8 taker;
  guint8 points[RECRE_BELOTE_SIDES]; /* of the cards in the tricks won */
  guint8 n_tricks[RECRE_BELOTE_SIDES];
  RecreBeloteCards played;
  RecreBeloteCards lacks[RECRE_BELOTE_SEATS];  /* what each would have had to play, and did not */
  RecreBeloteCards opened[RECRE_BELOTE_SEATS]; /* the first plain suit that each led */
} RecreBelotePlay;

static inline RecreBeloteCards
recre_belote_play_get_legal (const RecreBelotePlay *self, RecreBeloteCards hand)
{
  return recre_belote_trick_get_legal (&self->trick, hand, self->must_undertrump);
}

static inline gboolean
recre_belote_play_is_over (const RecreBelotePlay *self)
{
  return self->played == G_MAXUINT32;
}

/* What @seat may hold, for all that the holder of @hand can tell. */
static inline RecreBeloteCards
recre_belote_play_get_possible (const RecreBelotePlay *self, RecreBeloteCards hand, guint seat)
{
  return ~(self->played | hand | self->lacks[seat]);
}

/* The cards of @hand that no card in another hand outranks. */
static inline RecreBeloteCards
recre_belote_play_get_masters (const RecreBelotePlay *self, RecreBeloteCards hand)
{
  return hand & ~recre_belote_cards_below (~(self->played | hand));
}

/* The trumps that the opponents of the seat to move, which holds @hand, may hold. */
RecreBeloteCards recre_belote_play_get_enemy_trumps (const RecreBelotePlay *self,
                                                     RecreBeloteCards hand);

/* Whether, with @best as the best card once the seat to move has played, no opponent can take the
 * trick whatever they hold. It is for a trick that has been led. */
gboolean recre_belote_play_is_sure (const RecreBelotePlay *self, RecreBeloteCards hand,
                                    RecreBeloteCard best);

/* The fourth card of a trick also gathers it, and gives the turn to its winner. */
void recre_belote_play_add (RecreBelotePlay *self, RecreBeloteCard card);
