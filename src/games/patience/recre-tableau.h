/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card-set.h"

/* The position and the rules of FreeCell and of Réussite, which is Klondike. */

#define RECRE_TABLEAU_MAX_COLUMNS 8
#define RECRE_TABLEAU_N_CELLS 4
#define RECRE_TABLEAU_LAST_DEAL G_MAXINT32

#define RECRE_TABLEAU_ERROR (recre_tableau_error_quark ())

typedef enum
{
  RECRE_TABLEAU_ERROR_FACE_DOWN,
  RECRE_TABLEAU_ERROR_COVERED,
  RECRE_TABLEAU_ERROR_STAYS_HOME,
  RECRE_TABLEAU_ERROR_NOT_A_RUN,
  RECRE_TABLEAU_ERROR_RUN_TOO_LONG,
  RECRE_TABLEAU_ERROR_COLUMN_ORDER,
  RECRE_TABLEAU_ERROR_NOT_A_KING,
  RECRE_TABLEAU_ERROR_FOUNDATION_ORDER,
  RECRE_TABLEAU_ERROR_ONE_CARD,
  RECRE_TABLEAU_ERROR_CELL_TAKEN,
  RECRE_TABLEAU_ERROR_NOTHING_TO_TURN,
  RECRE_TABLEAU_ERROR_NO_PLACE,
} RecreTableauError;

typedef enum
{
  RECRE_TABLEAU_FREECELL,
  RECRE_TABLEAU_DRAW_ONE,
  RECRE_TABLEAU_DRAW_THREE,
} RecreTableauRules;

/* Add the number of a column or a cell, from 0, or the suit of a foundation. */
typedef enum
{
  RECRE_TABLEAU_COLUMN,
  RECRE_TABLEAU_CELL = RECRE_TABLEAU_COLUMN + RECRE_TABLEAU_MAX_COLUMNS,
  RECRE_TABLEAU_FOUNDATION = RECRE_TABLEAU_CELL + RECRE_TABLEAU_N_CELLS,
  RECRE_TABLEAU_STOCK = RECRE_TABLEAU_FOUNDATION + RECRE_N_SUITS,
  RECRE_TABLEAU_WASTE,
  RECRE_TABLEAU_N_PLACES,
  RECRE_TABLEAU_NOWHERE = RECRE_TABLEAU_N_PLACES,
} RecreTableauPlace;

/* A plain value that an assignment copies. */
typedef struct
{
  RecreTableauRules rules;
  RecrePile piles[RECRE_TABLEAU_N_PLACES]; /* the last card of each is its top, even in the stock */
  RecreCardSet face_down;
} RecreTableau;

/* @card goes to @to, with the cards that lie on it. */
typedef struct
{
  RecreCardId card;
  guint8 to; /* a RecreTableauPlace */
} RecreTableauMove;

/* Turns cards from the stock, or turns the waste over. It has no card. */
#define RECRE_TABLEAU_TURN ((RecreTableauMove){ RECRE_N_CARDS, RECRE_TABLEAU_WASTE })

/* More than any position allows. */
#define RECRE_TABLEAU_MAX_MOVES 256

GQuark recre_tableau_error_quark (void);

static inline gboolean
recre_tableau_move_is_turn (RecreTableauMove move)
{
  return move.card == RECRE_N_CARDS;
}

/* RECRE_TABLEAU_COLUMN for any column, and so on. */
RecreTableauPlace recre_tableau_place_get_kind (RecreTableauPlace place);

/* The move of @card to its foundation. */
RecreTableauMove recre_tableau_move_home (RecreCardId card);

/* Whether @card is one lower than @base, and of the other colour. */
gboolean recre_tableau_card_fits (RecreCardId card, RecreCardId base);

/* The cards of deal @number, from 1 to RECRE_TABLEAU_LAST_DEAL, in the order in which they are
 * dealt. It is the deal that Microsoft's FreeCell gives. */
RecrePile recre_tableau_shuffle (guint number);

/* @deck holds the 52 cards. */
RecreTableau recre_tableau_deal (RecreTableauRules rules, const RecrePile *deck);
RecreTableau recre_tableau_deal_number (RecreTableauRules rules, guint number);

guint recre_tableau_get_n_columns (const RecreTableau *self);

/* How many cards a turn takes. 0 in FreeCell. */
guint recre_tableau_get_draw (const RecreTableau *self);

/* Whether these rules use @place. */
gboolean recre_tableau_has_place (const RecreTableau *self, RecreTableauPlace place);

/* Where @card lies. @index, which may be NULL, counts the cards under it. */
RecreTableauPlace recre_tableau_locate (const RecreTableau *self, RecreCardId card, guint *index);

/* The first empty column or cell, as @kind says, or RECRE_TABLEAU_NOWHERE. */
RecreTableauPlace recre_tableau_find_empty (const RecreTableau *self, RecreTableauPlace kind);

/* How many cards may go to the column @to in one move. */
guint recre_tableau_get_longest_run (const RecreTableau *self, RecreTableauPlace to);

guint recre_tableau_count_home (const RecreTableau *self);
gboolean recre_tableau_is_won (const RecreTableau *self);

/* Whether two positions of one deal are the same, whichever cell holds which card. */
gboolean recre_tableau_equal (const RecreTableau *self, const RecreTableau *other);

/* Whether @card may be picked up, with those on it. No error names a card that is face down. */
gboolean recre_tableau_check_lift (const RecreTableau *self, RecreCardId card, GError **error);
gboolean recre_tableau_check (const RecreTableau *self, RecreTableauMove move, GError **error);

/* Plays a move that recre_tableau_check () accepts. */
void recre_tableau_apply (RecreTableau *self, RecreTableauMove move);

/* Writes every legal move, and returns their number. Only the first free cell is offered. */
guint recre_tableau_list_moves (const RecreTableau *self,
                                RecreTableauMove moves[RECRE_TABLEAU_MAX_MOVES]);
