/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-freecell-position.h"

#include "games/patience/solver/recre-key-table.h"

#include <string.h>

#define BIT(card) ((guint64) 1 << (card))
#define VALUE(card) ((int) (card) / RECRE_N_SUITS)
#define ALL (BIT (RECRE_N_CARDS) - 1)
#define HEARTS (ALL / 0xf)
#define N_COLUMNS RECRE_TABLEAU_MAX_COLUMNS
#define TABLE RECRE_PATIENCE_ON_TABLE

/* What recre_freecell_position_list () works out once for all its moves. */
typedef struct
{
  const RecreFreecellPosition *position;
  const RecreFreecellWeights *weights;
  guint64 awaited;
  int cover[N_COLUMNS];           /* the cost of one more card on each column */
  guint8 column_under[TABLE + 1]; /* by its top card; for TABLE, some empty column */
  RecreFreecellChoice *end;
} Lister;

/* Cards that have been picked up. */
typedef struct
{
  guint8 card;
  guint8 from;
  guint8 length;
  int cost;   /* of the position without them */
  int n_free; /* cells and columns, without them */
} Run;

static guint
from_id (RecreCardId card)
{
  return card % RECRE_N_VALUES * RECRE_N_SUITS + recre_card_id_get_suit (card);
}

static RecreCardId
to_id (guint card)
{
  return recre_card_id (RECRE_VALUE_ACE + VALUE (card), card % RECRE_N_SUITS);
}

/* The two cards on which @card may lie. Red and black suits alternate. */
static inline guint64
get_bases (guint card)
{
  return (guint64) (card % 2 ? 0x50 : 0xa0) << (card & ~3U);
}

static inline guint64
get_awaited (const RecreFreecellPosition *self)
{
  return (self->home << RECRE_N_SUITS | 0xf) & ~self->home & ALL;
}

/* The rule of recre_tableau_find_safe_move (), for all cards at once. */
static inline guint64
get_needless (const RecreFreecellPosition *self)
{
  guint64 twins = (self->home & 3 * HEARTS) << 2 | (self->home >> 2 & 3 * HEARTS);
  guint64 both = self->home & twins;
  guint64 other_colour = (both & 5 * HEARTS) << 1 | (both >> 1 & 5 * HEARTS);

  return ((other_colour << 8 | 0xff) & (twins << 12 | 0xfff)) | other_colour << 4;
}

/* The cost of @card on the table. */
static inline int
weigh_bottom (const RecreFreecellWeights *weights, guint card)
{
  return weights->column + weights->low_bottom * (RECRE_N_VALUES - 1 - VALUE (card));
}

/* The cost of the run of @length cards that begins with @card, above the cards of @below. */
static inline int
weigh_run (const RecreFreecellWeights *weights, guint card, int length, guint64 below)
{
  if (below == 0)
    return weigh_bottom (weights, card);

  int n_higher = VALUE (card) - VALUE (recre_card_set_first (below));

  return weights->carried * CLAMP (n_higher, 0, length);
}

/* What it adds that @card does not fit the top of @below. */
static inline int
weigh_loose (const RecreFreecellWeights *weights, guint card, guint64 below)
{
  return weights->loose + ((below & (BIT (card & ~3U) - 1)) != 0) * weights->blocking;
}

/* The cost of the same run where it lies now. */
static inline int
weigh_lifted (const RecreFreecellPosition *self, const RecreFreecellWeights *weights, guint card,
              int length, guint64 below)
{
  return weigh_run (weights, card, length, below)
         + (int) (self->loose >> card & 1) * weigh_loose (weights, card, below);
}

/* The number of cards of a run, from @card up. */
static inline int
measure_run (guint card, guint top)
{
  return VALUE (card) - VALUE (top) + 1;
}

static inline guint
find_column (const RecreFreecellPosition *self, guint top)
{
  guint column = 0;

  while (self->tops[column] != top)
    column++;
  return column;
}

static inline void
set_top (RecreFreecellPosition *self, guint column, guint top)
{
  self->n_empty_columns += (top == TABLE) - (self->tops[column] == TABLE);
  self->exposed = (self->exposed & ~BIT (self->tops[column])) | (BIT (top) & ALL);
  self->tops[column] = top;
}

/* Returns the cards that are taken. */
static inline guint64
lift (RecreFreecellPosition *self, RecreFreecellMove move, const RecreFreecellWeights *weights)
{
  if (move.from == RECRE_FREECELL_CELL)
    {
      self->cells ^= BIT (move.card);
      self->n_free_cells++;
      self->cost -= weights->cell;
      return BIT (move.card);
    }

  guint64 before = self->columns[move.from], left = before;
  guint top = self->tops[move.from];

  for (guint card = top; left & BIT (move.card); card = self->under[card])
    left ^= BIT (card);
  self->cost -= weigh_lifted (self, weights, move.card, measure_run (move.card, top), left);
  self->columns[move.from] = left;
  self->loose &= ~BIT (move.card);
  set_top (self, move.from, self->under[move.card]);
  return before ^ left;
}

static inline void
drop (RecreFreecellPosition *self, RecreFreecellMove move, guint64 cards,
      const RecreFreecellWeights *weights)
{
  if (move.to == RECRE_FREECELL_HOME)
    {
      self->under[move.card] = RECRE_PATIENCE_ON_FOUNDATION;
      self->home |= cards;
      self->cost -= weights->away;
    }
  else if (move.to == RECRE_FREECELL_CELL)
    {
      self->under[move.card] = RECRE_PATIENCE_ON_CELL;
      self->cells |= cards;
      self->n_free_cells--;
      self->cost += weights->cell;
    }
  else
    {
      guint top = recre_card_set_first (cards);

      self->under[move.card] = self->tops[move.to];
      self->cost +=
          weigh_run (weights, move.card, measure_run (move.card, top), self->columns[move.to]);
      self->columns[move.to] |= cards;
      set_top (self, move.to, top);
    }
}

static void
play_safe_moves (RecreFreecellPosition *self, const RecreFreecellWeights *weights)
{
  guint64 safe;

  while ((safe = (self->exposed | self->cells) & get_awaited (self) & get_needless (self)) != 0)
    {
      guint card = recre_card_set_first (safe);
      guint from = (self->cells & BIT (card)) ? RECRE_FREECELL_CELL : find_column (self, card);
      RecreFreecellMove move = { card, from, RECRE_FREECELL_HOME };

      drop (self, move, lift (self, move, weights), weights);
    }
}

RecreFreecellPosition
recre_freecell_position_read (const RecreTableau *tableau, const RecreFreecellWeights *weights)
{
  RecreFreecellPosition self = { .n_free_cells = RECRE_TABLEAU_N_CELLS,
                                 .n_empty_columns = N_COLUMNS,
                                 .cost = RECRE_N_CARDS * weights->away };

  memset (self.tops, TABLE, sizeof self.tops);
  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_STOCK; place++)
    for (guint i = 0; i < tableau->piles[place].length; i++)
      {
        guint card = from_id (tableau->piles[place].cards[i]);
        guint to = place < RECRE_TABLEAU_FOUNDATION ? MIN (place, RECRE_TABLEAU_CELL)
                                                    : RECRE_FREECELL_HOME;

        if (to < N_COLUMNS && i > 0 && (get_bases (card) & BIT (self.tops[to])) == 0)
          {
            self.loose |= BIT (card);
            self.cost += weigh_loose (weights, card, self.columns[to]);
          }
        drop (&self, (RecreFreecellMove){ card, 0, to }, BIT (card), weights);
      }
  play_safe_moves (&self, weights);
  return self;
}

void
recre_freecell_position_play (RecreFreecellPosition *self, RecreFreecellMove move,
                              const RecreFreecellWeights *weights)
{
  drop (self, move, lift (self, move, weights), weights);
  self->cost += weights->step;
  play_safe_moves (self, weights);
}

gboolean
recre_freecell_position_is_won (const RecreFreecellPosition *self)
{
  return self->home == ALL;
}

guint64
recre_freecell_position_hash (const RecreFreecellPosition *self)
{
  guint64 hash = 0;

  for (gsize i = 0; i < sizeof self->under; i += sizeof hash)
    {
      guint64 word;

      memcpy (&word, self->under + i, sizeof word);
      hash = (hash ^ hash >> 32 ^ word) * RECRE_GOLDEN_RATIO;
    }
  return hash;
}

static inline void
offer (Lister *lister, const Run *run, guint to, int cost, int n_free)
{
  if (n_free < (int) G_N_ELEMENTS (lister->weights->cramped))
    cost += lister->weights->cramped[n_free];
  *lister->end++ = (RecreFreecellChoice){ { run->card, run->from, to }, run->cost + cost };
}

static inline void
list_run (Lister *lister, const Run *run)
{
  const RecreFreecellPosition *position = lister->position;
  const RecreFreecellWeights *weights = lister->weights;
  guint longest = (1U + position->n_free_cells) << position->n_empty_columns;
  gboolean in_column = run->from < N_COLUMNS;

  if (run->length == 1 && lister->awaited & BIT (run->card))
    offer (lister, run, RECRE_FREECELL_HOME, weights->hasty - weights->away, run->n_free);
  if (run->length == 1 && in_column && position->n_free_cells > 0)
    offer (lister, run, RECRE_FREECELL_CELL, weights->cell, run->n_free - 1);

  if (position->n_empty_columns > 0 && run->length <= longest / 2
      && position->under[run->card] != TABLE)
    offer (lister, run, lister->column_under[TABLE], weigh_bottom (weights, run->card),
           run->n_free - 1);

  for (guint64 bases = get_bases (run->card) & position->exposed;
       bases != 0 && run->length <= longest;)
    {
      guint to = lister->column_under[recre_card_set_pop (&bases)];
      int cost = weigh_run (weights, run->card, run->length, position->columns[to]);

      offer (lister, run, to, cost + run->length * lister->cover[to], run->n_free);
    }
}

static inline void
list_column (Lister *lister, guint column, const Run *nothing)
{
  const RecreFreecellPosition *position = lister->position;
  guint64 below = position->columns[column];

  for (guint card = position->tops[column], length = 1;; card = position->under[card], length++)
    {
      guint base = position->under[card];
      Run run = { card, column, length, nothing->cost, nothing->n_free + (base == TABLE) };

      below ^= BIT (card);
      run.cost -= weigh_lifted (position, lister->weights, card, run.length, below)
                  + run.length * lister->cover[column]
                  + (int) (lister->awaited >> base & 1) * lister->weights->uncovering;
      list_run (lister, &run);
      if (below == 0 || position->loose & BIT (card))
        return;
    }
}

/* Returns the cost of the cards above those that the foundations wait for. */
static inline int
weigh_cover (Lister *lister, guint column)
{
  const RecreFreecellPosition *position = lister->position;
  guint64 awaited = position->columns[column] & lister->awaited;
  int cost = 0, depth = 0;

  for (guint card = position->tops[column]; awaited != 0; card = position->under[card], depth++)
    {
      int weight = (int) (awaited >> card & 1) * lister->weights->cover;

      awaited &= ~BIT (card);
      lister->cover[column] += weight;
      cost += weight * depth;
    }
  return cost;
}

guint
recre_freecell_position_list (const RecreFreecellPosition *self,
                              const RecreFreecellWeights *weights,
                              RecreFreecellChoice choices[RECRE_TABLEAU_MAX_MOVES])
{
  Lister lister = { self, weights, get_awaited (self), .end = choices };
  Run nothing = { .cost = self->cost, .n_free = self->n_free_cells + self->n_empty_columns };

  for (guint column = 0; column < N_COLUMNS; column++)
    {
      lister.column_under[self->tops[column]] = column;
      nothing.cost += weigh_cover (&lister, column);
    }

  for (guint column = 0; column < N_COLUMNS; column++)
    if (self->columns[column] != 0)
      list_column (&lister, column, &nothing);
  for (guint64 cells = self->cells; cells != 0;)
    {
      guint card = recre_card_set_pop (&cells);

      list_run (&lister, &(Run){ card, RECRE_FREECELL_CELL, 1, nothing.cost - weights->cell,
                                 nothing.n_free + 1 });
    }
  return lister.end - choices;
}

RecrePatienceStep
recre_freecell_position_get_step (const RecreFreecellPosition *self, RecreFreecellMove move)
{
  RecrePatienceStep step = { to_id (move.card), RECRE_PATIENCE_ON_FOUNDATION };

  if (move.to == RECRE_FREECELL_CELL)
    step.base = RECRE_PATIENCE_ON_CELL;
  else if (move.to < N_COLUMNS)
    step.base = self->tops[move.to] == TABLE ? TABLE : to_id (self->tops[move.to]);
  return step;
}
