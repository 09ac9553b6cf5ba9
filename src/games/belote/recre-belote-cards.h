/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card-set.h"

#define RECRE_BELOTE_SEATS 4
#define RECRE_BELOTE_SIDES 2
#define RECRE_BELOTE_TRICKS 8
#define RECRE_BELOTE_CARDS 32

/* Cards as the rules of play see them once trumps are known: a byte for each suit, trumps first,
 * in which the higher bit is the stronger card. The rules, the solver and the computer players
 * work on these, and front ends on a RecreCardSet. */
typedef guint32 RecreBeloteCards;

/* The place of a bit in such a set. */
typedef guint8 RecreBeloteCard;

#define RECRE_BELOTE_BIT(card) ((RecreBeloteCards) 1 << (card))

#define RECRE_BELOTE_TRUMPS 0x000000ffu
#define RECRE_BELOTE_TRUMP_JACK 0x00000080u
#define RECRE_BELOTE_TRUMP_NINE 0x00000040u
#define RECRE_BELOTE_TRUMP_COUPLE 0x0000000cu /* the king and the queen */
#define RECRE_BELOTE_PLAIN_ACES 0x80808000u
#define RECRE_BELOTE_PLAIN_TENS 0x40404000u

extern const guint8 recre_belote_card_points[RECRE_BELOTE_CARDS];

/* Cards below the 7 are left out. */
RecreBeloteCards recre_belote_cards_from_set (RecreCardSet set, RecreSuit trump);
RecreCardSet recre_belote_cards_to_set (RecreBeloteCards self, RecreSuit trump);
RecreBeloteCard recre_belote_card_from_id (RecreCardId card, RecreSuit trump);
RecreCardId recre_belote_card_to_id (RecreBeloteCard card, RecreSuit trump);

/* The same cards, ranked for other trumps. */
RecreBeloteCards recre_belote_cards_change_trump (RecreBeloteCards self, RecreSuit from,
                                                  RecreSuit to);

guint recre_belote_cards_add_points (RecreBeloteCards self);

/* Both are for a set that is not empty. */
static inline RecreBeloteCard
recre_belote_cards_lowest (RecreBeloteCards self)
{
  return __builtin_ctz (self);
}

static inline RecreBeloteCard
recre_belote_cards_highest (RecreBeloteCards self)
{
  return (RECRE_BELOTE_CARDS - 1) ^ __builtin_clz (self);
}

/* Removes the lowest card, and returns it. */
static inline RecreBeloteCard
recre_belote_cards_pop (RecreBeloteCards *self)
{
  RecreBeloteCard card = recre_belote_cards_lowest (*self);

  *self &= *self - 1;
  return card;
}

static inline guint
recre_belote_cards_count (RecreBeloteCards self)
{
  return __builtin_popcount (self);
}

static inline gboolean
recre_belote_cards_are_several (RecreBeloteCards self)
{
  return (self & (self - 1)) != 0;
}

/* Every card that one of @self outranks in its suit. */
static inline RecreBeloteCards
recre_belote_cards_below (RecreBeloteCards self)
{
  self = self >> 1 & 0x7f7f7f7f;
  self |= self >> 1 & 0x7f7f7f7f;
  self |= self >> 2 & 0x3f3f3f3f;
  return self | (self >> 4 & 0x0f0f0f0f);
}

static inline gboolean
recre_belote_card_is_trump (RecreBeloteCard card)
{
  return card < 8;
}

/* All eight cards of its suit. */
static inline RecreBeloteCards
recre_belote_card_get_suit (RecreBeloteCard card)
{
  return RECRE_BELOTE_TRUMPS << (card & ~7);
}

/* The cards that would take a trick from it. */
static inline RecreBeloteCards
recre_belote_card_get_betters (RecreBeloteCard card)
{
  return (recre_belote_card_get_suit (card) & (~1u << card))
         | (recre_belote_card_is_trump (card) ? 0 : RECRE_BELOTE_TRUMPS);
}

static inline guint
recre_belote_seat_after (guint seat, guint n_turns)
{
  return (seat + n_turns) % RECRE_BELOTE_SEATS;
}

static inline guint
recre_belote_seat_get_partner (guint seat)
{
  return seat ^ 2;
}

static inline guint
recre_belote_seat_get_side (guint seat)
{
  return seat % RECRE_BELOTE_SIDES;
}
