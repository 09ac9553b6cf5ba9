/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-cards.h"

#define SUIT_LENGTH 8

const guint8 recre_belote_card_points[RECRE_BELOTE_CARDS] = {
  0, 0, 3, 4, 10, 11, 14, 20, /* 7, 8, queen, king, 10, ace, 9, jack */
  0, 0, 0, 2, 3,  4,  10, 11, /* 7, 8, 9, jack, queen, king, 10, ace */
  0, 0, 0, 2, 3,  4,  10, 11, 0, 0, 0, 2, 3, 4, 10, 11,
};

static const RecreValue plain_order[SUIT_LENGTH] = {
  7, 8, 9, RECRE_VALUE_VALET, RECRE_VALUE_DAME, RECRE_VALUE_ROI, 10, RECRE_VALUE_ACE,
};

static guint32
rotate (guint32 bits, guint n_suits)
{
  guint shift = n_suits * SUIT_LENGTH % RECRE_BELOTE_CARDS;

  return bits >> shift | bits << (RECRE_BELOTE_CARDS - shift) % RECRE_BELOTE_CARDS;
}

/* In @plain the suits are in the order of a new deck, and none is trumps. The trumps come first,
 * and their 9 and jack move to the top. */
static RecreBeloteCards
promote (guint32 plain, RecreSuit trump)
{
  guint32 bits = rotate (plain, trump);

  return (bits & ~0xfcu) | (bits & 0x0c) << 4 | (bits & 0xf0) >> 2;
}

static guint32
demote (RecreBeloteCards self, RecreSuit trump)
{
  return rotate ((self & ~0xfcu) | (self & 0xc0) >> 4 | (self & 0x3c) << 2, RECRE_N_SUITS - trump);
}

static RecreCardId
get_plain_id (guint place)
{
  return recre_card_id (plain_order[place % SUIT_LENGTH], place / SUIT_LENGTH);
}

RecreBeloteCards
recre_belote_cards_from_set (RecreCardSet set, RecreSuit trump)
{
  guint32 plain = 0;

  for (guint place = 0; place < RECRE_BELOTE_CARDS; place++)
    if (set & RECRE_CARD_BIT (get_plain_id (place)))
      plain |= RECRE_BELOTE_BIT (place);
  return promote (plain, trump);
}

RecreCardSet
recre_belote_cards_to_set (RecreBeloteCards self, RecreSuit trump)
{
  RecreCardSet set = 0;

  for (guint32 plain = demote (self, trump); plain != 0;)
    set |= RECRE_CARD_BIT (get_plain_id (recre_belote_cards_pop (&plain)));
  return set;
}

RecreBeloteCard
recre_belote_card_from_id (RecreCardId card, RecreSuit trump)
{
  return recre_belote_cards_lowest (recre_belote_cards_from_set (RECRE_CARD_BIT (card), trump));
}

RecreCardId
recre_belote_card_to_id (RecreBeloteCard card, RecreSuit trump)
{
  return get_plain_id (recre_belote_cards_lowest (demote (RECRE_BELOTE_BIT (card), trump)));
}

RecreBeloteCards
recre_belote_cards_change_trump (RecreBeloteCards self, RecreSuit from, RecreSuit to)
{
  return promote (demote (self, from), to);
}

guint
recre_belote_cards_add_points (RecreBeloteCards self)
{
  guint points = 0;

  while (self != 0)
    points += recre_belote_card_points[recre_belote_cards_pop (&self)];
  return points;
}
