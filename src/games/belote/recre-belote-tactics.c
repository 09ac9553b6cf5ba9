/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-tactics.h"

#define LEAST_TO_TAKE 46
#define BIG_CARD_POINTS 10

/* What the seat to move has worked out. */
typedef struct
{
  const RecreBelotePlay *play;
  RecreBeloteCards hand;
  RecreBeloteCards legal;
  RecreBeloteCards unseen;
  RecreBeloteCards masters;
  RecreBeloteCards enemy_trumps;
} Thought;

typedef int (*RateFunc) (const Thought *self, RecreBeloteCard card);

int
recre_belote_tactics_rate_hand (RecreBeloteCards cards)
{
  static const guint8 worth[RECRE_BELOTE_CARDS] = {
    9, 9, 10, 10, 12, 14, 19, 29, /* trumps, from the 7 to the jack */
    0, 0, 0,  0,  1,  1,  3,  9,  /* plain suits, from the 7 to the ace */
    0, 0, 0,  0,  1,  1,  3,  9,  0, 0, 0, 0, 1, 1, 3, 9,
  };
  int rating = -LEAST_TO_TAKE;

  if ((cards & RECRE_BELOTE_TRUMP_COUPLE) == RECRE_BELOTE_TRUMP_COUPLE)
    rating += 8;
  while (cards != 0)
    rating += worth[recre_belote_cards_pop (&cards)];
  return rating;
}

RecreSuit
recre_belote_tactics_find_other_suit (RecreBeloteCards cards, RecreSuit turned_suit, int *rating)
{
  RecreSuit best = turned_suit;

  *rating = G_MININT;
  for (guint i = 1; i < RECRE_N_SUITS; i++)
    {
      RecreSuit suit = (turned_suit + i) % RECRE_N_SUITS;
      int own = recre_belote_tactics_rate_hand (
          recre_belote_cards_change_trump (cards, turned_suit, suit));

      if (own > *rating)
        {
          *rating = own;
          best = suit;
        }
    }
  return best;
}

/* The lowest of the cards that rate best. */
static inline RecreBeloteCard
find_best (const Thought *self, RecreBeloteCards cards, RateFunc rate)
{
  RecreBeloteCard best = 0;
  int best_rating = G_MININT;

  while (cards != 0)
    {
      RecreBeloteCard card = recre_belote_cards_pop (&cards);
      int rating = rate (self, card);

      if (rating > best_rating)
        {
          best_rating = rating;
          best = card;
        }
    }
  return best;
}

static RecreBeloteCards
get_possible (const Thought *self, guint n_turns_later)
{
  guint seat = recre_belote_seat_after (self->play->trick.turn, n_turns_later);

  return self->unseen & ~self->play->lacks[seat];
}

/* A seat that may hold only one card of a suit more likely holds none. */
static gboolean
is_likely_to_trump (const Thought *self, guint n_turns_later, RecreBeloteCards suit)
{
  RecreBeloteCards possible = get_possible (self, n_turns_later);

  return (possible & RECRE_BELOTE_TRUMPS) != 0 && !recre_belote_cards_are_several (possible & suit);
}

static gboolean
is_last_guard (const Thought *self, RecreBeloteCard card)
{
  RecreBeloteCards rest = self->hand & recre_belote_card_get_suit (card) & ~RECRE_BELOTE_BIT (card);

  return !recre_belote_cards_are_several (rest)
         && (rest & ~self->masters & (RECRE_BELOTE_PLAIN_TENS | RECRE_BELOTE_TRUMP_NINE)) != 0;
}

static gboolean
prepares_to_trump (const Thought *self, RecreBeloteCard card)
{
  return (self->hand & RECRE_BELOTE_TRUMPS) != 0
         && (self->hand & recre_belote_card_get_suit (card)) == RECRE_BELOTE_BIT (card);
}

/* For a trick that the opponents will probably win. */
static int
rate_discard (const Thought *self, RecreBeloteCard card)
{
  return -2 * recre_belote_card_points[card] - 30 * recre_belote_card_is_trump (card)
         - 12 * ((self->masters & RECRE_BELOTE_BIT (card)) != 0) - 10 * is_last_guard (self, card)
         + 8 * prepares_to_trump (self, card);
}

/* For a trick that this side will probably win: a card is kept if it will win one of its own. */
static int
rate_gift (const Thought *self, RecreBeloteCard card)
{
  int points = recre_belote_card_points[card];
  gboolean is_master = (self->masters & RECRE_BELOTE_BIT (card)) != 0;

  if (recre_belote_card_is_trump (card))
    {
      gboolean is_kept = is_master || (RECRE_BELOTE_BIT (card) & RECRE_BELOTE_TRUMP_NINE);
      int rating = is_kept ? -points : points >= BIG_CARD_POINTS ? points : -card;

      return self->play->trick.suit == RECRE_BELOTE_TRUMPS ? rating : rating - 40;
    }
  if (is_master
      && (self->enemy_trumps == 0
          || ((RECRE_BELOTE_BIT (card) & RECRE_BELOTE_PLAIN_ACES)
              && !(RECRE_BELOTE_BIT (card) & self->play->trick.suit))))
    return -points;
  return points - 5 * is_last_guard (self, card);
}

/* Wins cheaply, unless the trick can bring home a big card that might be lost later. */
static int
rate_winner (const Thought *self, RecreBeloteCard card)
{
  int points = recre_belote_card_points[card];
  gboolean is_at_risk = !(self->masters & RECRE_BELOTE_BIT (card))
                        || (!recre_belote_card_is_trump (card) && self->enemy_trumps != 0);

  return is_at_risk && points >= BIG_CARD_POINTS ? 30 - points : -points;
}

static gboolean
is_likely_to_hold (const Thought *self, RecreBeloteCard best)
{
  const RecreBeloteTrick *trick = &self->play->trick;
  RecreBeloteCards threats = get_possible (self, 1) & recre_belote_card_get_betters (best);

  return trick->n_cards == RECRE_BELOTE_SEATS - 1 || threats == 0
         || ((threats & trick->suit) == 0 && !is_likely_to_trump (self, 1, trick->suit));
}

static RecreBeloteCard
follow (const Thought *self)
{
  const RecreBeloteTrick *trick = &self->play->trick;
  RecreBeloteCards winners = self->legal & recre_belote_card_get_betters (trick->best);
  RecreBeloteCards safe = 0;

  if (recre_belote_trick_is_partners (trick))
    {
      if (is_likely_to_hold (self, trick->best))
        return find_best (self, self->legal, rate_gift);
      if (trick->points < BIG_CARD_POINTS)
        winners &= trick->suit;
    }

  for (RecreBeloteCards rest = winners; rest != 0;)
    {
      RecreBeloteCard card = recre_belote_cards_pop (&rest);

      if (is_likely_to_hold (self, card))
        safe |= RECRE_BELOTE_BIT (card);
    }
  return safe != 0 ? find_best (self, safe, rate_winner)
                   : find_best (self, self->legal, rate_discard);
}

static gboolean
fears_trump (const Thought *self, RecreBeloteCards suit)
{
  return is_likely_to_trump (self, 1, suit) || is_likely_to_trump (self, 3, suit);
}

/* Only the takers draw trumps: with the master, or with a small one to drive the master out. */
static int
rate_trump_lead (const Thought *self, RecreBeloteCard card)
{
  const RecreBelotePlay *play = self->play;
  gboolean is_master = (self->masters & RECRE_BELOTE_BIT (card)) != 0;
  gboolean has_more = recre_belote_cards_are_several (self->hand & RECRE_BELOTE_TRUMPS);
  int points = recre_belote_card_points[card];

  if (self->enemy_trumps == 0
      || recre_belote_seat_get_side (play->taker) != recre_belote_seat_get_side (play->trick.turn))
    return is_master ? -25 : -40 - points;
  if (is_master)
    return 200 + points;
  if (play->taker != play->trick.turn && (play->played & RECRE_BELOTE_TRUMPS) == 0)
    return 150 - points;
  if (has_more && points < BIG_CARD_POINTS && recre_belote_cards_are_several (self->enemy_trumps))
    return 150 - points;
  return -40 - points;
}

static int
rate_lead (const Thought *self, RecreBeloteCard card)
{
  if (recre_belote_card_is_trump (card))
    return rate_trump_lead (self, card);

  RecreBeloteCards suit = recre_belote_card_get_suit (card);
  guint partner = recre_belote_seat_get_partner (self->play->trick.turn);
  int points = recre_belote_card_points[card];

  if (fears_trump (self, suit))
    return 12 - 2 * points; /* a small card costs them a trump */
  if (self->masters & RECRE_BELOTE_BIT (card))
    return 100 + points + 2 * (int) recre_belote_cards_count (self->unseen & suit);
  return -2 * points - 10 * is_last_guard (self, card) + 5 * (self->play->opened[partner] == suit);
}

RecreBeloteCard
recre_belote_tactics_choose_card (const RecreBelotePlay *play, RecreBeloteCards hand)
{
  RecreBeloteCards legal = recre_belote_play_get_legal (play, hand);

  if (!recre_belote_cards_are_several (legal))
    return recre_belote_cards_lowest (legal);

  const Thought self = {
    .play = play,
    .hand = hand,
    .legal = legal,
    .unseen = ~(play->played | hand),
    .masters = recre_belote_play_get_masters (play, hand),
    .enemy_trumps = recre_belote_play_get_enemy_trumps (play, hand),
  };

  return play->trick.n_cards == 0 ? find_best (&self, legal, rate_lead) : follow (&self);
}
