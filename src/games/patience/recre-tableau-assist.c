/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-tableau-assist.h"

#include <glib/gi18n.h>

/* Looks from the right of the card's column and goes round, so that clicks visit each in turn. */
static gboolean
find_column (const RecreTableau *self, RecreCardId card, gboolean empty, RecreTableauMove *move,
             GError **too_long)
{
  guint n_columns = recre_tableau_get_n_columns (self);
  RecreTableauPlace from = recre_tableau_locate (self, card, NULL);
  guint first = from < n_columns && !empty ? from + 1 : 0;

  for (guint i = 0; i < n_columns; i++)
    {
      g_autoptr (GError) error = NULL;

      *move = (RecreTableauMove){ card, (first + i) % n_columns };
      if ((self->piles[move->to].length == 0) != empty)
        continue;
      if (recre_tableau_check (self, *move, &error))
        return TRUE;
      if (*too_long == NULL && error->code == RECRE_TABLEAU_ERROR_RUN_TOO_LONG)
        *too_long = g_steal_pointer (&error);
    }
  return FALSE;
}

static gboolean
find_cell (const RecreTableau *self, RecreCardId card, RecreTableauMove *move)
{
  *move = (RecreTableauMove){ card, recre_tableau_find_empty (self, RECRE_TABLEAU_CELL) };
  return recre_tableau_check (self, *move, NULL);
}

gboolean
recre_tableau_find_best_move (const RecreTableau *self, RecreCardId card, RecreTableauMove *move,
                              GError **error)
{
  g_autoptr (GError) too_long = NULL;
  guint index;
  RecreTableauPlace from = recre_tableau_locate (self, card, &index);
  gboolean in_column = recre_tableau_place_get_kind (from) == RECRE_TABLEAU_COLUMN;

  *move = from == RECRE_TABLEAU_STOCK ? RECRE_TABLEAU_TURN : recre_tableau_move_home (card);
  if (recre_tableau_check (self, *move, NULL))
    return TRUE;
  if (!recre_tableau_check_lift (self, card, error))
    return FALSE;

  if (find_column (self, card, FALSE, move, &too_long)
      || (in_column && find_cell (self, card, move))
      || ((!in_column || index > 0) && find_column (self, card, TRUE, move, &too_long)))
    return TRUE;

  if (too_long != NULL)
    g_propagate_error (error, g_steal_pointer (&too_long));
  else
    g_set_error_literal (error, RECRE_TABLEAU_ERROR, RECRE_TABLEAU_ERROR_NO_PLACE,
                         _ ("That card has nowhere to go"));
  return FALSE;
}

static int
get_height (const RecreTableau *self, guint suit)
{
  return self->piles[RECRE_TABLEAU_FOUNDATION + suit % RECRE_N_SUITS].length;
}

/* No card needs @card as a base if those that could lie on it can go home instead, and so can those
 * that could lie on them. In FreeCell, where none comes back, it is enough that the first be home.
 */
static gboolean
is_needless (const RecreTableau *self, RecreCardId card)
{
  RecreSuit suit = recre_card_id_get_suit (card);
  int value = recre_card_id_get_value (card);
  int other_colour = MIN (get_height (self, suit + 1), get_height (self, suit + 3));

  return (other_colour >= value - 2 && get_height (self, suit + 2) >= value - 3)
         || (other_colour >= value - 1 && self->rules == RECRE_TABLEAU_FREECELL);
}

/* The cards on top of their piles that may go home. */
static RecreCardSet
get_ready_cards (const RecreTableau *self)
{
  RecreCardSet tops = 0, wanted = 0;

  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_N_PLACES; place++)
    if (self->piles[place].length > 0)
      tops |= RECRE_CARD_BIT (self->piles[place].cards[self->piles[place].length - 1]);
  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    if (get_height (self, suit) < RECRE_N_VALUES)
      wanted |= RECRE_CARD_BIT (recre_card_id (get_height (self, suit) + 1, suit));
  return tops & wanted & ~self->face_down;
}

static gboolean
send_lowest_home (RecreCardSet cards, RecreTableauMove *move)
{
  for (RecreValue value = RECRE_VALUE_ACE; cards != 0; value++)
    if (cards & recre_card_set_of_value (value))
      {
        *move = recre_tableau_move_home (
            recre_card_set_first (cards & recre_card_set_of_value (value)));
        return TRUE;
      }
  return FALSE;
}

gboolean
recre_tableau_find_safe_move (const RecreTableau *self, RecreTableauMove *move)
{
  RecreCardSet ready = get_ready_cards (self), safe = 0;

  /* Taking a card from the waste changes which cards the next pass shows. */
  if (self->rules == RECRE_TABLEAU_DRAW_THREE)
    ready &= ~recre_pile_to_set (&self->piles[RECRE_TABLEAU_WASTE]);

  while (ready != 0)
    {
      RecreCardId card = recre_card_set_pop (&ready);

      if (is_needless (self, card))
        safe |= RECRE_CARD_BIT (card);
    }
  return send_lowest_home (safe, move);
}

GArray *
recre_tableau_list_finish (const RecreTableau *self)
{
  const RecrePile *stock = &self->piles[RECRE_TABLEAU_STOCK];

  if (self->face_down != recre_pile_to_set (stock) || recre_tableau_is_won (self))
    return NULL;

  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (RecreTableauMove));
  RecreTableau tableau = *self;
  guint n_idle_passes = 0;

  while (!recre_tableau_is_won (&tableau))
    {
      RecreTableauMove move = RECRE_TABLEAU_TURN;

      if (send_lowest_home (get_ready_cards (&tableau), &move))
        n_idle_passes = 0;
      else if (tableau.piles[RECRE_TABLEAU_STOCK].length == 0 && ++n_idle_passes == 2)
        return NULL;

      recre_tableau_apply (&tableau, move);
      g_array_append_val (moves, move);
    }
  return g_steal_pointer (&moves);
}
