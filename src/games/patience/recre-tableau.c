/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-tableau.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK (recre - tableau - error, recre_tableau_error)

RecreTableauPlace
recre_tableau_place_get_kind (RecreTableauPlace place)
{
  if (place < RECRE_TABLEAU_CELL)
    return RECRE_TABLEAU_COLUMN;
  if (place < RECRE_TABLEAU_FOUNDATION)
    return RECRE_TABLEAU_CELL;
  return place < RECRE_TABLEAU_STOCK ? RECRE_TABLEAU_FOUNDATION : place;
}

RecreTableauMove
recre_tableau_move_home (RecreCardId card)
{
  return (RecreTableauMove){ card, RECRE_TABLEAU_FOUNDATION + recre_card_id_get_suit (card) };
}

/* Red and black suits alternate in RecreSuit. */
gboolean
recre_tableau_card_fits (RecreCardId card, RecreCardId base)
{
  return recre_card_id_get_value (card) + 1 == recre_card_id_get_value (base)
         && (recre_card_id_get_suit (card) + recre_card_id_get_suit (base)) % 2 == 1;
}

RecrePile
recre_tableau_shuffle (guint number)
{
  static const RecreSuit suits[RECRE_N_SUITS] = { RECRE_SUIT_TREFLE, RECRE_SUIT_CARREAU,
                                                  RECRE_SUIT_COEUR, RECRE_SUIT_PIQUE };
  RecreCardId left[RECRE_N_CARDS];
  RecrePile deck = { 0 };
  guint32 state = number;

  for (guint i = 0; i < RECRE_N_CARDS; i++)
    left[i] = recre_card_id (RECRE_VALUE_ACE + i / RECRE_N_SUITS, suits[i % RECRE_N_SUITS]);

  for (guint n_left = RECRE_N_CARDS; n_left > 0; n_left--)
    {
      state = (state * 214013 + 2531011) & G_MAXINT32;

      guint index = (state >> 16) % n_left;

      recre_pile_append (&deck, left[index]);
      left[index] = left[n_left - 1];
    }
  return deck;
}

static void
deal_klondike (RecreTableau *self, const RecrePile *deck)
{
  guint n_columns = recre_tableau_get_n_columns (self);
  guint n_dealt = 0;

  self->face_down = RECRE_ALL_CARDS;
  for (guint row = 0; row < n_columns; row++)
    {
      self->face_down ^= RECRE_CARD_BIT (deck->cards[n_dealt]);
      for (guint column = row; column < n_columns; column++)
        recre_pile_append (&self->piles[column], deck->cards[n_dealt++]);
    }
  for (guint i = RECRE_N_CARDS; i > n_dealt; i--)
    recre_pile_append (&self->piles[RECRE_TABLEAU_STOCK], deck->cards[i - 1]);
}

RecreTableau
recre_tableau_deal (RecreTableauRules rules, const RecrePile *deck)
{
  RecreTableau self = { .rules = rules };

  if (rules == RECRE_TABLEAU_FREECELL)
    for (guint i = 0; i < RECRE_N_CARDS; i++)
      recre_pile_append (&self.piles[i % RECRE_TABLEAU_MAX_COLUMNS], deck->cards[i]);
  else
    deal_klondike (&self, deck);
  return self;
}

RecreTableau
recre_tableau_deal_number (RecreTableauRules rules, guint number)
{
  RecrePile deck = recre_tableau_shuffle (number);

  return recre_tableau_deal (rules, &deck);
}

guint
recre_tableau_get_n_columns (const RecreTableau *self)
{
  return self->rules == RECRE_TABLEAU_FREECELL ? 8 : 7;
}

guint
recre_tableau_get_draw (const RecreTableau *self)
{
  return self->rules == RECRE_TABLEAU_DRAW_THREE ? 3 : self->rules == RECRE_TABLEAU_DRAW_ONE;
}

gboolean
recre_tableau_has_place (const RecreTableau *self, RecreTableauPlace place)
{
  switch (recre_tableau_place_get_kind (place))
    {
    case RECRE_TABLEAU_COLUMN:
      return place < recre_tableau_get_n_columns (self);
    case RECRE_TABLEAU_CELL:
      return self->rules == RECRE_TABLEAU_FREECELL;
    case RECRE_TABLEAU_FOUNDATION:
      return TRUE;
    default:
      return place < RECRE_TABLEAU_N_PLACES && self->rules != RECRE_TABLEAU_FREECELL;
    }
}

RecreTableauPlace
recre_tableau_locate (const RecreTableau *self, RecreCardId card, guint *index)
{
  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_N_PLACES; place++)
    {
      const RecrePile *pile = &self->piles[place];
      const RecreCardId *found = pile->length > 0 ? memchr (pile->cards, card, pile->length) : NULL;

      if (found != NULL && index != NULL)
        *index = found - pile->cards;
      if (found != NULL)
        return place;
    }
  g_error ("Card %u is missing from its tableau", card);
}

static guint
count_places (const RecreTableau *self, RecreTableauPlace kind)
{
  if (kind == RECRE_TABLEAU_COLUMN)
    return recre_tableau_get_n_columns (self);
  return recre_tableau_has_place (self, RECRE_TABLEAU_CELL) ? RECRE_TABLEAU_N_CELLS : 0;
}

RecreTableauPlace
recre_tableau_find_empty (const RecreTableau *self, RecreTableauPlace kind)
{
  for (guint i = 0; i < count_places (self, kind); i++)
    if (self->piles[kind + i].length == 0)
      return kind + i;
  return RECRE_TABLEAU_NOWHERE;
}

guint
recre_tableau_get_longest_run (const RecreTableau *self, RecreTableauPlace to)
{
  guint longest = 1;

  if (self->rules != RECRE_TABLEAU_FREECELL)
    return RECRE_N_VALUES;

  for (guint i = 0; i < RECRE_TABLEAU_N_CELLS; i++)
    longest += self->piles[RECRE_TABLEAU_CELL + i].length == 0;
  for (guint column = 0; column < RECRE_TABLEAU_MAX_COLUMNS; column++)
    if (column != to && self->piles[column].length == 0)
      longest *= 2;
  return longest;
}

guint
recre_tableau_count_home (const RecreTableau *self)
{
  guint count = 0;

  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    count += self->piles[RECRE_TABLEAU_FOUNDATION + suit].length;
  return count;
}

gboolean
recre_tableau_is_won (const RecreTableau *self)
{
  return recre_tableau_count_home (self) == RECRE_N_CARDS;
}

/* The cells hold the cards that lie nowhere else. */
gboolean
recre_tableau_equal (const RecreTableau *self, const RecreTableau *other)
{
  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_N_PLACES; place++)
    if (recre_tableau_place_get_kind (place) != RECRE_TABLEAU_CELL
        && memcmp (&self->piles[place], &other->piles[place], 1 + self->piles[place].length) != 0)
      return FALSE;
  return self->rules == other->rules && self->face_down == other->face_down;
}

/* Translates @message only when someone will read it: a search is refused many moves. */
static gboolean
refuse (GError **error, RecreTableauError code, const char *message)
{
  if (error != NULL)
    g_set_error_literal (error, RECRE_TABLEAU_ERROR, code, _ (message));
  return FALSE;
}

static gboolean
check_lift (const RecreTableau *self, RecreTableauPlace from, guint index, GError **error)
{
  const RecrePile *pile = &self->piles[from];
  RecreTableauPlace kind = recre_tableau_place_get_kind (from);

  if (self->face_down & RECRE_CARD_BIT (pile->cards[index]))
    return refuse (error, RECRE_TABLEAU_ERROR_FACE_DOWN, N_ ("That card is still face down"));
  if (kind == RECRE_TABLEAU_FOUNDATION && self->rules == RECRE_TABLEAU_FREECELL)
    return refuse (error, RECRE_TABLEAU_ERROR_STAYS_HOME, N_ ("No card leaves a foundation"));
  if (kind != RECRE_TABLEAU_COLUMN && index + 1 < pile->length)
    return refuse (error, RECRE_TABLEAU_ERROR_COVERED,
                   N_ ("Only the top card of this pile can be played"));

  for (guint i = index + 1; i < pile->length; i++)
    if (!recre_tableau_card_fits (pile->cards[i], pile->cards[i - 1]))
      return refuse (
          error, RECRE_TABLEAU_ERROR_NOT_A_RUN,
          N_ ("Cards move together only if they go down one by one, in alternate colours"));
  return TRUE;
}

gboolean
recre_tableau_check_lift (const RecreTableau *self, RecreCardId card, GError **error)
{
  guint index;
  RecreTableauPlace from = recre_tableau_locate (self, card, &index);

  return check_lift (self, from, index, error);
}

static gboolean
check_column (const RecreTableau *self, RecreTableauMove move, guint n_cards, GError **error)
{
  const RecrePile *column = &self->piles[move.to];

  if (column->length > 0 && !recre_tableau_card_fits (move.card, column->cards[column->length - 1]))
    return refuse (error, RECRE_TABLEAU_ERROR_COLUMN_ORDER,
                   N_ ("A card goes on the next higher card of the other colour"));
  if (column->length == 0 && self->rules != RECRE_TABLEAU_FREECELL
      && recre_card_id_get_value (move.card) != RECRE_VALUE_ROI)
    return refuse (error, RECRE_TABLEAU_ERROR_NOT_A_KING,
                   N_ ("Only a king goes on an empty column"));

  guint longest = recre_tableau_get_longest_run (self, move.to);

  if (n_cards > longest)
    g_set_error (error, RECRE_TABLEAU_ERROR, RECRE_TABLEAU_ERROR_RUN_TOO_LONG,
                 ngettext ("There is room to move only %u card at a time: free a cell or a column",
                           "There is room to move only %u cards at a time: free a cell or a column",
                           longest),
                 longest);
  return n_cards <= longest;
}

static gboolean
check_foundation (const RecreTableau *self, RecreTableauMove move, GError **error)
{
  guint height = self->piles[move.to].length;

  if (move.to == recre_tableau_move_home (move.card).to
      && recre_card_id_get_value (move.card) == height + 1)
    return TRUE;
  return refuse (error, RECRE_TABLEAU_ERROR_FOUNDATION_ORDER,
                 N_ ("A foundation goes up one by one from the ace, in a single suit"));
}

static gboolean
check_drop (const RecreTableau *self, RecreTableauMove move, guint n_cards, GError **error)
{
  RecreTableauPlace kind = recre_tableau_place_get_kind (move.to);

  if (!recre_tableau_has_place (self, move.to) || kind >= RECRE_TABLEAU_STOCK)
    return refuse (error, RECRE_TABLEAU_ERROR_NO_PLACE, N_ ("No card can be put there"));
  if (kind == RECRE_TABLEAU_COLUMN)
    return check_column (self, move, n_cards, error);
  if (n_cards > 1)
    return refuse (error, RECRE_TABLEAU_ERROR_ONE_CARD, N_ ("Cards go there one at a time"));
  if (kind == RECRE_TABLEAU_FOUNDATION)
    return check_foundation (self, move, error);
  return self->piles[move.to].length == 0
         || refuse (error, RECRE_TABLEAU_ERROR_CELL_TAKEN, N_ ("A cell holds only one card"));
}

gboolean
recre_tableau_check (const RecreTableau *self, RecreTableauMove move, GError **error)
{
  if (recre_tableau_move_is_turn (move))
    return self->piles[RECRE_TABLEAU_STOCK].length + self->piles[RECRE_TABLEAU_WASTE].length > 0
           || refuse (error, RECRE_TABLEAU_ERROR_NOTHING_TO_TURN, N_ ("There is no card to turn"));

  guint index;
  RecreTableauPlace from = recre_tableau_locate (self, move.card, &index);

  if (!check_lift (self, from, index, error))
    return FALSE;
  if (from == move.to)
    return refuse (error, RECRE_TABLEAU_ERROR_NO_PLACE, N_ ("That card is already there"));
  return check_drop (self, move, self->piles[from].length - index, error);
}

static void
flip_cards (RecreTableau *self, RecrePile *from, RecrePile *to, guint n_cards)
{
  for (guint i = 0; i < n_cards && from->length > 0; i++)
    {
      RecreCardId card = from->cards[--from->length];

      to->cards[to->length++] = card;
      self->face_down ^= RECRE_CARD_BIT (card);
    }
}

static void
turn (RecreTableau *self)
{
  RecrePile *stock = &self->piles[RECRE_TABLEAU_STOCK];
  RecrePile *waste = &self->piles[RECRE_TABLEAU_WASTE];

  if (stock->length > 0)
    flip_cards (self, stock, waste, recre_tableau_get_draw (self));
  else
    flip_cards (self, waste, stock, waste->length);
}

void
recre_tableau_apply (RecreTableau *self, RecreTableauMove move)
{
  if (recre_tableau_move_is_turn (move))
    {
      turn (self);
      return;
    }

  guint index;
  RecrePile *from = &self->piles[recre_tableau_locate (self, move.card, &index)];

  for (guint i = index; i < from->length; i++)
    recre_pile_append (&self->piles[move.to], from->cards[i]);
  from->length = index;
  if (index > 0)
    self->face_down &= ~RECRE_CARD_BIT (from->cards[index - 1]);
}

static guint
list_moves_of_card (const RecreTableau *self, RecreTableauPlace from, guint index,
                    RecreTableauMove *moves)
{
  RecreCardId card = self->piles[from].cards[index];
  guint n_cards = self->piles[from].length - index;
  RecreTableauMove to_cell = { card, recre_tableau_find_empty (self, RECRE_TABLEAU_CELL) };
  guint n_moves = 0;

  if (check_drop (self, recre_tableau_move_home (card), n_cards, NULL))
    moves[n_moves++] = recre_tableau_move_home (card);
  for (guint column = 0; column < recre_tableau_get_n_columns (self); column++)
    if (column != from && check_column (self, (RecreTableauMove){ card, column }, n_cards, NULL))
      moves[n_moves++] = (RecreTableauMove){ card, column };
  if (from < RECRE_TABLEAU_CELL && check_drop (self, to_cell, n_cards, NULL))
    moves[n_moves++] = to_cell;
  return n_moves;
}

guint
recre_tableau_list_moves (const RecreTableau *self, RecreTableauMove moves[RECRE_TABLEAU_MAX_MOVES])
{
  guint n_moves = 0;

  for (RecreTableauPlace from = 0; from < RECRE_TABLEAU_N_PLACES; from++)
    for (guint i = self->piles[from].length; i > 0 && check_lift (self, from, i - 1, NULL); i--)
      n_moves += list_moves_of_card (self, from, i - 1, moves + n_moves);

  if (recre_tableau_check (self, RECRE_TABLEAU_TURN, NULL))
    moves[n_moves++] = RECRE_TABLEAU_TURN;
  return n_moves;
}
