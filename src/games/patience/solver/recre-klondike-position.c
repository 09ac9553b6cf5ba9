/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-klondike-position.h"

#include <string.h>

typedef RecreKlondikeCards Cards;

#define SUIT_BITS 16
#define BIT(card) ((Cards) 1 << (card))
#define ACES G_GUINT64_CONSTANT (0x0001000100010001)
#define KINGS (ACES << (RECRE_N_VALUES - 1))
#define ALL (2 * KINGS - ACES)

/* A key holds four bits a foundation, a bit a card of the stock, and the
 * number of cards that each column has lost, as the digits of one number. */
#define KEY_STOCK 16
#define KEY_COLUMNS (KEY_STOCK + RECRE_KLONDIKE_STOCK_SIZE)
#define KEY_START BIT (63)

static guint
to_bit (RecreCardId card)
{
  return recre_card_id_get_suit (card) * SUIT_BITS + card % RECRE_N_VALUES;
}

static RecreCardId
to_id (guint card)
{
  return recre_card_id (RECRE_VALUE_ACE + card % SUIT_BITS, card / SUIT_BITS);
}

static Cards
twins (Cards cards)
{
  return cards << 2 * SUIT_BITS | cards >> 2 * SUIT_BITS;
}

static Cards
in_next_suit (Cards cards)
{
  return cards << SUIT_BITS | cards >> 3 * SUIT_BITS;
}

/* The cards on which one of @cards may lie. */
static Cards
bases (Cards cards)
{
  return in_next_suit (cards | twins (cards)) << 1 & ALL;
}

/* The cards that may lie on one of @cards. */
static Cards
riders (Cards cards)
{
  return in_next_suit (cards | twins (cards)) >> 1 & ALL;
}

/* The lowest card of each suit that is not among @cards. */
static Cards
first_missing (Cards cards)
{
  return (cards + ACES) & ~cards & ALL;
}

static guint64
get_home_weight (guint card)
{
  return BIT (card / SUIT_BITS * 4);
}

static void
read_columns (RecreKlondikePosition *self, const RecreTableau *tableau, RecreKlondikeDeal *deal)
{
  guint64 weight = BIT (KEY_COLUMNS);

  for (guint column = 0; column < recre_tableau_get_n_columns (tableau); column++)
    {
      const RecrePile *pile = &tableau->piles[column];
      guint n_hidden = recre_card_set_count (recre_pile_to_set (pile) & tableau->face_down);

      self->n_empty_columns += pile->length == 0;
      if (pile->length == 0)
        continue;

      for (guint i = 0; i <= n_hidden; i++)
        {
          guint card = to_bit (pile->cards[i]);

          deal->under[card] = i > 0 ? BIT (to_bit (pile->cards[i - 1])) : 0;
          deal->urgency[card] = i;
          deal->weights[card] = weight;
        }
      for (guint i = n_hidden; i < pile->length; i++)
        self->shown |= BIT (to_bit (pile->cards[i]));
      self->unmoved |= BIT (to_bit (pile->cards[n_hidden]));
      deal->bottoms |= BIT (to_bit (pile->cards[0]));
      weight *= n_hidden + 2;
    }
}

static void
set_waste (RecreKlondikePosition *self, guint n_waste)
{
  self->n_waste = n_waste % 3 == 0 || n_waste == self->n_stock ? 0 : n_waste;
}

static void
read_stock (RecreKlondikePosition *self, const RecreTableau *tableau, RecreKlondikeDeal *deal)
{
  const RecrePile *stock = &tableau->piles[RECRE_TABLEAU_STOCK];
  const RecrePile *waste = &tableau->piles[RECRE_TABLEAU_WASTE];

  self->n_stock = waste->length + stock->length;
  for (guint i = 0; i < self->n_stock; i++)
    {
      guint card =
          to_bit (i < waste->length ? waste->cards[i] : stock->cards[self->n_stock - 1 - i]);

      self->order[i] = card;
      self->stock |= BIT (card);
      deal->urgency[card] = RECRE_N_VALUES - card % SUIT_BITS;
      deal->weights[card] = BIT (KEY_STOCK + i);
    }
  if (deal->draws_three)
    set_waste (self, waste->length);
}

RecreKlondikePosition
recre_klondike_position_read (const RecreTableau *tableau, RecreTableauRules rules,
                              RecreKlondikeDeal *deal)
{
  RecreKlondikePosition self = { .key = KEY_START };

  *deal = (RecreKlondikeDeal){ .draws_three = rules == RECRE_TABLEAU_DRAW_THREE };
  read_columns (&self, tableau, deal);
  read_stock (&self, tableau, deal);
  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    {
      guint height = tableau->piles[RECRE_TABLEAU_FOUNDATION + suit].length;

      self.home |= (BIT (height) - 1) << suit * SUIT_BITS;
      self.key += height * get_home_weight (suit * SUIT_BITS);
    }
  return self;
}

gboolean
recre_klondike_position_is_won (const RecreKlondikePosition *self)
{
  return self->home == ALL;
}

/* The pairs of twins that show more cards than lie on them, so that either can be uncovered. */
static Cards
get_open (const RecreKlondikePosition *self)
{
  Cards moved = self->shown & ~self->unmoved;

  return ((self->shown | twins (self->shown)) & ~bases (moved))
         | (self->shown & twins (self->shown) & ~bases (moved & twins (moved)));
}

/* The cards for which a column has room. */
static Cards
get_welcome (const RecreKlondikePosition *self, Cards open)
{
  return riders (open) | (self->n_empty_columns > 0 ? KINGS : 0);
}

/* The rule of recre_tableau_find_safe_move (), for all cards at once. */
static Cards
get_needless (const RecreKlondikePosition *self)
{
  Cards other_colour = in_next_suit (self->home & twins (self->home));

  return (other_colour << 2 | 3 * ACES) & (twins (self->home) << 3 | 7 * ACES);
}

RecreKlondikeCards
recre_klondike_position_get_reachable (const RecreKlondikePosition *self,
                                       const RecreKlondikeDeal *deal)
{
  if (!deal->draws_three || self->n_stock == 0)
    return self->stock;

  Cards cards = BIT (self->order[self->n_stock - 1]);

  for (guint i = 3; i < self->n_stock; i += 3)
    cards |= BIT (self->order[i - 1]);
  for (guint i = self->n_waste; i > 0 && i < self->n_stock; i += 3)
    cards |= BIT (self->order[i - 1]);
  return cards;
}

/* At draw three, only the last card leaves the stock without shifting the groups of the others. */
RecreKlondikeCards
recre_klondike_position_get_safe (const RecreKlondikePosition *self, const RecreKlondikeDeal *deal)
{
  Cards free = self->shown & get_open (self);

  if (!deal->draws_three)
    free |= self->stock;
  else if (self->n_stock > 0 && self->n_waste == 0)
    free |= BIT (self->order[self->n_stock - 1]);
  return free & first_missing (self->home) & get_needless (self);
}

RecreKlondikeCards
recre_klondike_position_get_returnable (const RecreKlondikePosition *self)
{
  return self->shown & ~self->unmoved & get_open (self) & first_missing (self->home);
}

RecreKlondikeMoves
recre_klondike_position_list_plain (const RecreKlondikePosition *self,
                                    const RecreKlondikeDeal *deal)
{
  Cards open = get_open (self), reachable = recre_klondike_position_get_reachable (self, deal);
  Cards movable = self->unmoved & ~(deal->bottoms & KINGS);

  return (RecreKlondikeMoves){ first_missing (self->home) & ((self->shown & open) | reachable),
                               get_welcome (self, open) & (movable | reachable) };
}

/* Those of @spare that would make room for one of @wanted, or for one another. A card that is
 * home also needs those above it to come back first. */
static Cards
find_useful (const RecreKlondikePosition *self, Cards wanted, Cards spare, Cards welcome)
{
  Cards useful = 0;

  for (Cards more = wanted & spare; more != 0; more &= spare & ~useful)
    {
      useful |= more;
      more = bases (more & ~welcome) | ((more & self->home) << 1 & self->home);
    }
  return useful;
}

/* Three kinds of move can wait, since they take nothing out of reach by waiting: a card that comes
 * back from home, a card that leaves the stock at draw one, and a move that empties a column. */
RecreKlondikeMoves
recre_klondike_position_list_needed (const RecreKlondikePosition *self,
                                     const RecreKlondikeDeal *deal,
                                     RecreKlondikeCards *preparations)
{
  Cards open = get_open (self), welcome = get_welcome (self, open), needless = get_needless (self);
  Cards reserve = deal->draws_three ? 0 : self->stock;
  Cards reachable = deal->draws_three ? recre_klondike_position_get_reachable (self, deal) : 0;
  Cards next = first_missing (self->home | reserve);
  Cards advancing = (self->unmoved & ~deal->bottoms) | (reachable & ~(next & needless));
  Cards emptying = self->unmoved & deal->bottoms & ~KINGS;

  /* The last empty column may go to a king on which another column will be emptied. */
  Cards waiting = advancing | (self->n_empty_columns <= 1 ? emptying : 0);
  Cards wanted = bases (waiting & ~welcome) | twins (next & self->shown & ~open);
  Cards useful = find_useful (self, wanted, reserve | (self->home & ~needless), welcome);
  Cards buried = self->home >> 1 & self->home;
  Cards idle = (useful & ~buried) | (self->n_empty_columns == 0 ? emptying : 0);

  *preparations = idle & ~((useful & buried) << 1);
  return (RecreKlondikeMoves){ next & ((self->shown & open) | reachable),
                               welcome & (advancing | idle) };
}

RecreKlondikeMoves
recre_klondike_position_get_sequels (const RecreKlondikePosition *self, guint card)
{
  if (self->unmoved & BIT (card))
    return (RecreKlondikeMoves){ 0, KINGS };
  return (RecreKlondikeMoves){ twins (BIT (card)), riders (BIT (card)) };
}

static void
take_from_order (RecreKlondikePosition *self, guint card)
{
  guint8 *found = memchr (self->order, (int) card, self->n_stock);
  guint index = found - self->order;

  memmove (found, found + 1, --self->n_stock - index);
  set_waste (self, index);
}

static void
lift (RecreKlondikePosition *self, const RecreKlondikeDeal *deal, guint card)
{
  Cards bit = BIT (card);

  if (self->unmoved & bit)
    {
      self->key += deal->weights[card];
      self->unmoved ^= bit | deal->under[card];
      self->shown |= deal->under[card];
      self->n_empty_columns += deal->under[card] == 0;
    }
  else if (self->stock & bit)
    {
      self->key += deal->weights[card];
      self->stock ^= bit;
      if (deal->draws_three)
        take_from_order (self, card);
    }
  else if (self->home & bit)
    {
      self->key -= get_home_weight (card);
      self->home ^= bit;
    }
  else
    self->n_empty_columns += (bit & KINGS) != 0;
}

static gboolean
follows_home (const RecreKlondikePosition *self, guint card)
{
  return (first_missing (self->home) & BIT (card)) != 0;
}

void
recre_klondike_position_send_home (RecreKlondikePosition *self, const RecreKlondikeDeal *deal,
                                   guint card)
{
  if (!follows_home (self, card))
    recre_klondike_position_send_home (self, deal, card - 1);

  lift (self, deal, card);
  self->shown &= ~BIT (card);
  self->home |= BIT (card);
  self->key += get_home_weight (card);
}

void
recre_klondike_position_build (RecreKlondikePosition *self, const RecreKlondikeDeal *deal,
                               guint card)
{
  lift (self, deal, card);
  self->shown |= BIT (card);
  self->n_empty_columns -= (BIT (card) & KINGS) != 0;
}

void
recre_klondike_position_prepend_steps (const RecreKlondikePosition *self, guint card,
                                       gboolean goes_home, GArray *route)
{
  RecrePatienceStep step = { to_id (card), RECRE_PATIENCE_ON_FOUNDATION };

  if (!goes_home)
    step.base = (BIT (card) & KINGS) ? RECRE_PATIENCE_ON_TABLE
                                     : to_id (recre_card_set_first (bases (BIT (card))));

  g_array_prepend_val (route, step);
  if (goes_home && !follows_home (self, card))
    recre_klondike_position_prepend_steps (self, card - 1, TRUE, route);
}
