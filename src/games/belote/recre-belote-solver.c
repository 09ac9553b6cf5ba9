/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-solver.h"

#include "games/belote/recre-belote-count.h"

#include <string.h>

/* Each search asks whether the side to move can take @need points, and answers with a bound: if it
 * is @need or more the side takes at least that, and otherwise at most that. A few such questions
 * close in on the value, and what each learns at the start of a trick is kept for the next. */

/* For the order in which cards are tried, which changes nothing but the speed. */
#define WINNING_RATING 40
#define TRUMP_RATING 15

#define NO_CARD RECRE_BELOTE_CARDS
#define LAST_GENERATION (G_MAXUINT8 / RECRE_BELOTE_SEATS)

typedef struct
{
  RecreBeloteCards left;
  guint8 tag; /* the deal's generation, and the leader */
  guint8 least;
  guint8 most;
  RecreBeloteCard lead; /* the last that reached its goal */
} Entry;

typedef struct
{
  RecreBeloteTrick trick;
  RecreBeloteCards left; /* in the hands */
  int stake;             /* all the points still to be won */
} Position;

typedef struct
{
  guint length;
  int keys[RECRE_BELOTE_TRICKS]; /* a rating, above the card; the best first */
} Moves;

struct _RecreBeloteSolver
{
  RecreBeloteCards hands[RECRE_BELOTE_SEATS];
  gboolean must_undertrump;
  guint8 sure_points[RECRE_BELOTE_SIDES][RECRE_BELOTE_TRUMPS + 1]; /* by the trumps left */
  guint generation;
  guint n_bits;
  Entry *entries;
};

RecreBeloteSolver *
recre_belote_solver_new (guint n_tricks, gboolean must_undertrump)
{
  RecreBeloteSolver *self = g_new0 (RecreBeloteSolver, 1);

  self->must_undertrump = must_undertrump;
  self->n_bits = 2 * n_tricks + 2;
  self->entries = g_new0 (Entry, 1 << self->n_bits);
  return self;
}

void
recre_belote_solver_free (RecreBeloteSolver *self)
{
  g_free (self->entries);
  g_free (self);
}

/* A trump that is above all those of the other side ends in a trick of its own side. */
static void
list_sure_points (RecreBeloteSolver *self)
{
  RecreBeloteCards all =
      (self->hands[0] | self->hands[1] | self->hands[2] | self->hands[3]) & RECRE_BELOTE_TRUMPS;

  for (RecreBeloteCards trumps = -all & all; trumps != 0; trumps = (trumps - all) & all)
    {
      RecreBeloteCard top = recre_belote_cards_highest (trumps);
      guint side = ((self->hands[1] | self->hands[3]) & RECRE_BELOTE_BIT (top)) != 0;

      self->sure_points[!side][trumps] = 0;
      self->sure_points[side][trumps] =
          recre_belote_card_points[top] + self->sure_points[side][trumps ^ RECRE_BELOTE_BIT (top)];
    }
}

void
recre_belote_solver_set_hands (RecreBeloteSolver *self,
                               const RecreBeloteCards hands[RECRE_BELOTE_SEATS])
{
  memcpy (self->hands, hands, sizeof self->hands);
  list_sure_points (self);
  if (self->generation++ == LAST_GENERATION)
    {
      memset (self->entries, 0, sizeof (Entry) << self->n_bits);
      self->generation = 1;
    }
}

static inline RecreBeloteCards
get_hand (const RecreBeloteSolver *self, const Position *position, guint n_turns_later)
{
  return self->hands[recre_belote_seat_after (position->trick.turn, n_turns_later)]
         & position->left;
}

/* A number that is higher for the set that has the better card in a trick of @suit. */
static inline guint64
get_force (RecreBeloteCards cards, RecreBeloteCards suit)
{
  return (guint64) (cards & RECRE_BELOTE_TRUMPS) << RECRE_BELOTE_CARDS | (cards & suit);
}

static inline guint64
get_hand_force (RecreBeloteCards hand, RecreBeloteCards suit)
{
  return get_force ((hand & suit) != 0 ? hand & suit : hand, suit);
}

static inline void
add_move (Moves *moves, RecreBeloteCard card, int rating)
{
  int key = rating * RECRE_BELOTE_CARDS + (RECRE_BELOTE_CARDS - 1 - card);
  guint place = moves->length++;

  for (; place > 0 && moves->keys[place - 1] < key; place--)
    moves->keys[place] = moves->keys[place - 1];
  moves->keys[place] = key;
}

static inline RecreBeloteCard
get_move (const Moves *moves, guint index)
{
  return ~(guint) moves->keys[index] % RECRE_BELOTE_CARDS;
}

/* How much choice a lead in @suit leaves to @hand. */
static inline int
rate_freedom (RecreBeloteCards hand, RecreBeloteCards suit)
{
  if (hand & suit)
    return recre_belote_cards_are_several (hand & suit) ? 5 : 0;
  return hand & RECRE_BELOTE_TRUMPS ? 3 : 10;
}

/* Tricks that the side should win come first, and those that leave the opponents little choice. */
static void
list_leads (const RecreBeloteSolver *self, const Position *position, RecreBeloteCard first,
            Moves *moves)
{
  RecreBeloteCards next = get_hand (self, position, 1);
  RecreBeloteCards partner = get_hand (self, position, 2);
  RecreBeloteCards last = get_hand (self, position, 3);

  for (RecreBeloteCards cards = get_hand (self, position, 0); cards != 0;)
    {
      RecreBeloteCard card = recre_belote_cards_pop (&cards);
      RecreBeloteCards suit = recre_belote_card_get_suit (card);
      guint64 theirs = get_hand_force (next, suit) | get_hand_force (last, suit);
      int points = recre_belote_card_points[card];
      int rating = -points;

      if ((get_force (RECRE_BELOTE_BIT (card), suit) | get_hand_force (partner, suit)) > theirs)
        rating = WINNING_RATING + points;
      if (recre_belote_card_is_trump (card))
        rating -= TRUMP_RATING;
      rating -= rate_freedom (next, suit) + rate_freedom (last, suit);
      add_move (moves, card, card == first ? G_MAXINT16 : rating);
    }
}

/* Points go to a trick that the side should win, and small cards to another. */
static void
list_follows (const RecreBeloteSolver *self, const Position *position, RecreBeloteCards legal,
              Moves *moves)
{
  const RecreBeloteTrick *trick = &position->trick;
  guint64 best = get_force (RECRE_BELOTE_BIT (trick->best), trick->suit);
  guint64 ours = recre_belote_trick_is_partners (trick) ? best : 0;
  guint64 theirs = best ^ ours;
  RecreBeloteCards top_trumps =
      RECRE_BELOTE_TRUMPS
      & ~recre_belote_cards_below (get_hand (self, position, 1) | get_hand (self, position, 3));

  if (trick->n_cards < 3)
    theirs |= get_hand_force (get_hand (self, position, 1), trick->suit);
  if (trick->n_cards < 2)
    ours |= get_hand_force (get_hand (self, position, 2), trick->suit);

  while (legal != 0)
    {
      RecreBeloteCard card = recre_belote_cards_pop (&legal);
      int points = recre_belote_card_points[card];
      int rating = -points;

      if ((ours | get_force (RECRE_BELOTE_BIT (card), trick->suit)) > theirs)
        rating = WINNING_RATING + ((top_trumps & RECRE_BELOTE_BIT (card)) != 0 ? -points : points);
      add_move (moves, card, rating - TRUMP_RATING * recre_belote_card_is_trump (card));
    }
}

/* The cards of @legal that have no card of another hand between them and @card. */
static inline RecreBeloteCards
get_neighbours (const Position *position, RecreBeloteCards legal, RecreBeloteCard card)
{
  RecreBeloteCards bit = RECRE_BELOTE_BIT (card);
  RecreBeloteCards others =
      (position->left & ~legal)
      | (position->trick.n_cards > 0 ? RECRE_BELOTE_BIT (position->trick.best) : 0);
  RecreBeloteCards above = others & -bit;

  return legal & recre_belote_card_get_suit (card) & ((above & -above) - 1)
         & ~recre_belote_cards_below (others & (bit - 1));
}

static int search_trick (RecreBeloteSolver *self, const Position *position, int need);
static int search_follow (RecreBeloteSolver *self, const Position *position, int need);

static inline int
search_card (RecreBeloteSolver *self, const Position *position, RecreBeloteCard card, int need)
{
  Position next = *position;

  next.left ^= RECRE_BELOTE_BIT (card);
  recre_belote_trick_add (&next.trick, card);
  if (next.trick.n_cards < RECRE_BELOTE_SEATS)
    return next.stake - search_follow (self, &next, next.stake - need + 1);

  int points = next.trick.points;

  next.stake -= points;
  next.trick = (RecreBeloteTrick){ .turn = next.trick.winner };
  if (recre_belote_seat_get_side (next.trick.turn ^ position->trick.turn) == 0)
    return points + search_trick (self, &next, need - points);
  return next.stake - search_trick (self, &next, next.stake - need + 1);
}

/* Two neighbours win the same tricks, so their values differ by no more than their points do: a
 * card that falls well short answers for its neighbours. Sets @found if a card reaches @need. */
static inline int
search_moves (RecreBeloteSolver *self, const Position *position, RecreBeloteCards legal,
              const Moves *moves, int need, RecreBeloteCard *found)
{
  RecreBeloteCards open = legal;
  int most = 0;

  for (guint i = 0; i < moves->length; i++)
    {
      RecreBeloteCard card = get_move (moves, i);

      if (!(open & RECRE_BELOTE_BIT (card)))
        continue;

      int value = search_card (self, position, card, need);

      if (value >= need)
        {
          *found = card;
          return value;
        }
      for (RecreBeloteCards rest = open & get_neighbours (position, legal, card); rest != 0;)
        {
          RecreBeloteCard other = recre_belote_cards_pop (&rest);
          int bound =
              value + ABS (recre_belote_card_points[other] - recre_belote_card_points[card]);

          if (bound < need)
            {
              open ^= RECRE_BELOTE_BIT (other);
              most = MAX (most, bound);
            }
        }
    }
  return most;
}

static int
search_follow (RecreBeloteSolver *self, const Position *position, int need)
{
  RecreBeloteCards legal = recre_belote_trick_get_legal (
      &position->trick, get_hand (self, position, 0), self->must_undertrump);
  RecreBeloteCard found;
  Moves moves;

  if (!recre_belote_cards_are_several (legal))
    return search_card (self, position, recre_belote_cards_lowest (legal), need);

  moves.length = 0;
  list_follows (self, position, legal, &moves);
  return search_moves (self, position, legal, &moves, need, &found);
}

static int
play_last_trick (const RecreBeloteSolver *self, const Position *position)
{
  RecreBeloteCards lead = get_hand (self, position, 0);

  if (lead == 0)
    return position->stake;

  RecreBeloteCards suit = recre_belote_card_get_suit (recre_belote_cards_lowest (lead));
  RecreBeloteCards ours = lead | get_hand (self, position, 2);

  return get_force (ours, suit) > get_force (position->left ^ ours, suit) ? position->stake : 0;
}

static int
search_trick (RecreBeloteSolver *self, const Position *position, int need)
{
  guint side = recre_belote_seat_get_side (position->trick.turn);
  RecreBeloteCards hand = get_hand (self, position, 0);
  RecreBeloteCards trumps = position->left & RECRE_BELOTE_TRUMPS;
  Entry entry = {
    .left = position->left,
    .tag = self->generation * RECRE_BELOTE_SEATS + position->trick.turn,
    .least = self->sure_points[side][trumps],
    .most = position->stake - self->sure_points[!side][trumps],
    .lead = NO_CARD,
  };

  if (!recre_belote_cards_are_several (hand))
    return play_last_trick (self, position);
  if (entry.least >= need || entry.most < need)
    return entry.least >= need ? entry.least : entry.most;

  guint64 hash = ((guint64) entry.left * RECRE_BELOTE_SEATS + position->trick.turn)
                 * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  Entry *slot = &self->entries[hash >> (64 - self->n_bits)];

  if (slot->left == entry.left && slot->tag == entry.tag)
    entry = *slot;
  if (entry.least >= need || entry.most < need)
    return entry.least >= need ? entry.least : entry.most;

  Moves moves;

  moves.length = 0;
  list_leads (self, position, entry.lead, &moves);

  int value = search_moves (self, position, hand, &moves, need, &entry.lead);

  if (value >= need)
    entry.least = value;
  else
    entry.most = value;
  *slot = entry;
  return value;
}

/* Halves the interval that holds the value of @card, or of the best card for NO_CARD. */
static guint
solve (RecreBeloteSolver *self, const RecreBeloteTrick *trick, RecreBeloteCards played,
       RecreBeloteCard card)
{
  RecreBeloteCards left =
      (self->hands[0] | self->hands[1] | self->hands[2] | self->hands[3]) & ~played;
  const Position position = { *trick, left,
                              trick->points + recre_belote_cards_add_points (left)
                                  + RECRE_BELOTE_LAST_TRICK_POINTS };
  int least = 0;
  int most = position.stake;

  while (least < most)
    {
      int need = (least + most + 1) / 2;
      int value = card != NO_CARD       ? search_card (self, &position, card, need)
                  : trick->n_cards == 0 ? search_trick (self, &position, need)
                                        : search_follow (self, &position, need);

      if (value >= need)
        least = value;
      else
        most = value;
    }
  return least;
}

guint
recre_belote_solver_solve (RecreBeloteSolver *self, const RecreBeloteTrick *trick,
                           RecreBeloteCards played)
{
  return solve (self, trick, played, NO_CARD);
}

guint
recre_belote_solver_solve_card (RecreBeloteSolver *self, const RecreBeloteTrick *trick,
                                RecreBeloteCards played, RecreBeloteCard card)
{
  return solve (self, trick, played, card);
}
