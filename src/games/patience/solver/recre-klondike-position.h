/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/solver/recre-patience-route.h"

/* Klondike as a few sets of cards. Two cards of one value and colour are twins. A run can always
 * pass from one twin to the other, so the position does not say on which it lies, nor in which
 * column. Every card that turning can show is one move away. */

/* One bit a card, in 16 bits a suit, from the ace up. */
typedef guint64 RecreKlondikeCards;

#define RECRE_KLONDIKE_N_BITS 64
#define RECRE_KLONDIKE_STOCK_SIZE 24

/* What no move changes. The arrays go by a card's bit. */
typedef struct
{
  gboolean draws_three;
  RecreKlondikeCards bottoms; /* the first cards of the columns */
  RecreKlondikeCards under[RECRE_KLONDIKE_N_BITS];
  guint8 urgency[RECRE_KLONDIKE_N_BITS];  /* the cards under it, or in the stock its lowness */
  guint64 weights[RECRE_KLONDIKE_N_BITS]; /* added to the key when the card first moves */
} RecreKlondikeDeal;

typedef struct
{
  RecreKlondikeCards home;
  RecreKlondikeCards shown;   /* face up in the columns */
  RecreKlondikeCards unmoved; /* shown, and still where the search found them */
  RecreKlondikeCards stock;   /* with the waste */
  guint64 key; /* never 0, and tells apart the positions of a deal, but for @n_waste */
  guint8 n_empty_columns;
  guint8 n_stock;
  guint8 n_waste;                          /* 0 if a new pass would show the same cards */
  guint8 order[RECRE_KLONDIKE_STOCK_SIZE]; /* of the stock, from the start of a pass */
} RecreKlondikePosition;

typedef struct
{
  RecreKlondikeCards home;
  RecreKlondikeCards column;
} RecreKlondikeMoves;

/* @tableau may be read under other @rules than its own. */
RecreKlondikePosition recre_klondike_position_read (const RecreTableau *tableau,
                                                    RecreTableauRules rules,
                                                    RecreKlondikeDeal *deal);

gboolean recre_klondike_position_is_won (const RecreKlondikePosition *self);

/* The cards of the stock that turning can show. */
RecreKlondikeCards recre_klondike_position_get_reachable (const RecreKlondikePosition *self,
                                                          const RecreKlondikeDeal *deal);

/* The cards whose going home can spoil nothing, and that can go now. */
RecreKlondikeCards recre_klondike_position_get_safe (const RecreKlondikePosition *self,
                                                     const RecreKlondikeDeal *deal);

/* The cards that can go home now, and come back to where they are. */
RecreKlondikeCards recre_klondike_position_get_returnable (const RecreKlondikePosition *self);

/* What a player would think of: no card comes back, and none goes home for another's sake. */
RecreKlondikeMoves recre_klondike_position_list_plain (const RecreKlondikePosition *self,
                                                       const RecreKlondikeDeal *deal);

/* Moves that are enough to win if anything is. Those of @preparations, which are to a column, can
 * wait until they are needed: only their sequels need follow them. */
RecreKlondikeMoves recre_klondike_position_list_needed (const RecreKlondikePosition *self,
                                                        const RecreKlondikeDeal *deal,
                                                        RecreKlondikeCards *preparations);
RecreKlondikeMoves recre_klondike_position_get_sequels (const RecreKlondikePosition *self,
                                                        guint card);

/* @card is a bit's number. Going home, it takes with it the lower cards of its suit. */
void recre_klondike_position_send_home (RecreKlondikePosition *self, const RecreKlondikeDeal *deal,
                                        guint card);
void recre_klondike_position_build (RecreKlondikePosition *self, const RecreKlondikeDeal *deal,
                                    guint card);

/* Puts the steps of a move from @self at the start of @route. */
void recre_klondike_position_prepend_steps (const RecreKlondikePosition *self, guint card,
                                            gboolean goes_home, GArray *route);
