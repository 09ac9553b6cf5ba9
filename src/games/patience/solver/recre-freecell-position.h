/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/solver/recre-patience-route.h"

/* FreeCell for a search. Here a card is four times its value, from 0, plus its suit, and a set of
 * cards has those bits. */

/* A move's ends are columns, or these. */
enum
{
  RECRE_FREECELL_CELL = RECRE_TABLEAU_MAX_COLUMNS,
  RECRE_FREECELL_HOME,
};

/* What each feature adds to the cost of a position. The lowest cost is the most promising. */
typedef struct
{
  int step;       /* a move already played */
  int away;       /* a card that is not home */
  int loose;      /* a card that does not fit the one under it */
  int blocking;   /* a loose card above a lower one, on top of the next */
  int carried;    /* any card above a lower one */
  int low_bottom; /* each value by which the first card of a column falls short of a king */
  int cover;      /* a card above one that a foundation waits for */
  int cell;       /* a full cell */
  int column;     /* a column that is not empty */
  int cramped[4]; /* so many free cells and empty columns in all */
  int uncovering; /* taken off for a move that uncovers a card that a foundation waits for */
  int hasty;      /* a move home that is not safe */
  int boredom;    /* each position already searched with the same cards loose and home */
} RecreFreecellWeights;

typedef struct
{
  /* What each card lies on: a card, or RECRE_PATIENCE_ON_TABLE and the like. Two positions are the
   * same, but for the order of their columns and cells, if these are. The last four are 0. */
  guint8 under[RECRE_N_CARDS + 4];

  guint64 columns[RECRE_TABLEAU_MAX_COLUMNS];
  guint64 cells;
  guint64 home;
  guint64 loose;   /* the cards that lie on one that they do not fit, which none can do anew */
  guint64 exposed; /* the tops of the columns */
  guint8 tops[RECRE_TABLEAU_MAX_COLUMNS];
  guint8 n_free_cells;
  guint8 n_empty_columns;
  int cost; /* the part that each move brings up to date */
} RecreFreecellPosition;

typedef struct
{
  guint8 card;
  guint8 from;
  guint8 to;
} RecreFreecellMove;

typedef struct
{
  RecreFreecellMove move;
  int cost; /* a forecast for the position that it leads to */
} RecreFreecellChoice;

/* Both play the safe moves that follow. */
RecreFreecellPosition recre_freecell_position_read (const RecreTableau *tableau,
                                                    const RecreFreecellWeights *weights);
void recre_freecell_position_play (RecreFreecellPosition *self, RecreFreecellMove move,
                                   const RecreFreecellWeights *weights);

gboolean recre_freecell_position_is_won (const RecreFreecellPosition *self);
guint64 recre_freecell_position_hash (const RecreFreecellPosition *self);

/* Every move, but for those that differ only by the choice of an empty column. */
guint recre_freecell_position_list (const RecreFreecellPosition *self,
                                    const RecreFreecellWeights *weights,
                                    RecreFreecellChoice choices[RECRE_TABLEAU_MAX_MOVES]);

RecrePatienceStep recre_freecell_position_get_step (const RecreFreecellPosition *self,
                                                    RecreFreecellMove move);
