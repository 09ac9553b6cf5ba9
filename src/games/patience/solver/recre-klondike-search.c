/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-klondike-search.h"

#include "games/patience/solver/recre-key-table.h"
#include "games/patience/solver/recre-klondike-position.h"

#define POSITIONS_BETWEEN_CHECKS 4096

typedef RecreKlondikeCards Cards;

/* The kinds of move, which each pass tries in an order of its own. */
typedef enum
{
  REVEAL_HOME,
  REVEAL,
  COLUMN_HOME,
  STOCK_HOME,
  STOCK_BUILD,
  EMPTY,
  TAKE_BACK,
  N_KINDS,
} Kind;

typedef struct
{
  guint limit; /* of positions */
  Kind kinds[N_KINDS];
} Pass;

/* One bad early move can cost a pass all its time, so short ones in other orders come first. */
static const Pass passes[] = {
  { 4000, { REVEAL_HOME, REVEAL, STOCK_HOME, STOCK_BUILD, COLUMN_HOME, EMPTY, TAKE_BACK } },
  { 8000, { STOCK_BUILD, STOCK_HOME, REVEAL_HOME, REVEAL, COLUMN_HOME, EMPTY, TAKE_BACK } },
  { 8000, { EMPTY, TAKE_BACK, REVEAL, STOCK_BUILD, REVEAL_HOME, STOCK_HOME, COLUMN_HOME } },
  { 16000, { STOCK_HOME, REVEAL_HOME, EMPTY, STOCK_BUILD, REVEAL, COLUMN_HOME, TAKE_BACK } },
  { 3000000, { REVEAL, REVEAL_HOME, EMPTY, STOCK_HOME, STOCK_BUILD, COLUMN_HOME, TAKE_BACK } },
};

/* What is lost at draw one is lost at draw three, and much sooner seen to be. */
static const Pass draw_one_pass = {
  50000, { REVEAL_HOME, REVEAL, STOCK_HOME, STOCK_BUILD, COLUMN_HOME, EMPTY, TAKE_BACK }
};

typedef struct
{
  RecreKlondikeDeal deal;
  const Pass *pass;
  RecreKeyTable tried; /* for each position, the cards whose moves have been tried */
  gboolean gave_up;
  GArray *route;
  GCancellable *cancellable;
} Search;

static gboolean visit (Search *search, const RecreKlondikePosition *position, gboolean settles);
static gboolean expand (Search *search, const RecreKlondikePosition *position,
                        RecreKlondikeMoves allowed);

static gboolean
note_win (Search *search, const RecreKlondikePosition *position, guint card, gboolean goes_home)
{
  if (search->route != NULL)
    recre_klondike_position_prepend_steps (position, card, goes_home, search->route);
  return TRUE;
}

static gboolean
is_first_move (const RecreKlondikePosition *position, guint card)
{
  return (position->unmoved | position->stock) >> card & 1;
}

static gboolean
try_home (Search *search, const RecreKlondikePosition *position, guint card, gboolean settles)
{
  RecreKlondikePosition next = *position;

  recre_klondike_position_send_home (&next, &search->deal, card);
  return visit (search, &next, settles || is_first_move (position, card))
         && note_win (search, position, card, TRUE);
}

/* The position after a preparation is not remembered, since only some of its moves are tried. */
static gboolean
try_column (Search *search, const RecreKlondikePosition *position, guint card, Cards preparations)
{
  RecreKlondikePosition next = *position;
  gboolean wins;

  recre_klondike_position_build (&next, &search->deal, card);
  if (preparations >> card & 1)
    wins = expand (search, &next, recre_klondike_position_get_sequels (position, card));
  else
    wins = visit (search, &next, is_first_move (position, card));
  return wins && note_win (search, position, card, FALSE);
}

/* Removes the card that should be tried first, and returns it. */
static guint
pop_most_urgent (const RecreKlondikeDeal *deal, Cards *cards)
{
  Cards others = *cards;
  guint best = recre_card_set_pop (&others);

  while (others != 0)
    {
      guint card = recre_card_set_pop (&others);

      if (deal->urgency[card] > deal->urgency[best])
        best = card;
    }
  *cards ^= (Cards) 1 << best;
  return best;
}

static gboolean
expand (Search *search, const RecreKlondikePosition *position, RecreKlondikeMoves allowed)
{
  const RecreKlondikeDeal *deal = &search->deal;
  Cards preparations;
  RecreKlondikeMoves moves = recre_klondike_position_list_needed (position, deal, &preparations);
  Cards home = moves.home & allowed.home, column = moves.column & allowed.column;
  const Cards by_kind[N_KINDS] = {
    [REVEAL_HOME] = home & position->unmoved,
    [REVEAL] = column & position->unmoved & ~deal->bottoms,
    [COLUMN_HOME] = home & position->shown & ~position->unmoved,
    [STOCK_HOME] = home & position->stock,
    [STOCK_BUILD] = column & position->stock,
    [EMPTY] = column & position->unmoved & deal->bottoms,
    [TAKE_BACK] = column & position->home,
  };

  for (guint i = 0; i < N_KINDS; i++)
    {
      Kind kind = search->pass->kinds[i];
      gboolean goes_home = kind == REVEAL_HOME || kind == COLUMN_HOME || kind == STOCK_HOME;

      for (Cards cards = by_kind[kind]; cards != 0 && !search->gave_up;)
        {
          guint card = pop_most_urgent (deal, &cards);

          if (goes_home ? try_home (search, position, card, FALSE)
                        : try_column (search, position, card, preparations))
            return TRUE;
        }
    }
  return FALSE;
}

/* After a move that cannot be undone, the position @settles: the cards that could come back go
 * home, so that positions which differ only by such cards are searched once. */
static gboolean
visit (Search *search, const RecreKlondikePosition *position, gboolean settles)
{
  Cards forced = recre_klondike_position_get_safe (position, &search->deal);

  if (forced == 0 && settles)
    forced = recre_klondike_position_get_returnable (position);
  if (forced != 0)
    return try_home (search, position, recre_card_set_first (forced), settles);
  if (recre_klondike_position_is_won (position))
    return TRUE;

  /* A position that comes back with another waste has nothing new but the cards that this shows. */
  Cards *tried = recre_key_table_get (&search->tried, position->key);
  Cards cards = recre_klondike_position_get_reachable (position, &search->deal) | ~position->stock;
  Cards allowed = (cards & ~*tried) | ~position->stock;

  if ((cards & ~*tried) == 0)
    return FALSE;

  *tried |= cards;
  search->gave_up = search->tried.size >= search->pass->limit
                    || (search->tried.size % POSITIONS_BETWEEN_CHECKS == 1
                        && g_cancellable_is_cancelled (search->cancellable));
  return expand (search, position, (RecreKlondikeMoves){ allowed, allowed });
}

static RecrePatienceVerdict
run_pass (const RecreTableau *tableau, RecreTableauRules rules, const Pass *pass, GArray *route,
          GCancellable *cancellable)
{
  Search search = { .pass = pass, .route = route, .cancellable = cancellable };
  RecreKlondikePosition start = recre_klondike_position_read (tableau, rules, &search.deal);

  recre_key_table_init (&search.tried);

  gboolean wins = visit (&search, &start, TRUE);

  recre_key_table_clear (&search.tried);
  if (wins)
    return RECRE_PATIENCE_WINNABLE;
  return search.gave_up ? RECRE_PATIENCE_UNKNOWN : RECRE_PATIENCE_LOST;
}

RecrePatienceVerdict
recre_klondike_search (const RecreTableau *tableau, RecrePatienceEffort effort, GArray *route,
                       GCancellable *cancellable)
{
  RecrePatienceVerdict verdict = run_pass (tableau, tableau->rules, passes, route, cancellable);

  if (verdict != RECRE_PATIENCE_UNKNOWN || effort == RECRE_PATIENCE_GLANCE)
    return verdict;
  if (tableau->rules == RECRE_TABLEAU_DRAW_THREE
      && run_pass (tableau, RECRE_TABLEAU_DRAW_ONE, &draw_one_pass, NULL, cancellable)
             == RECRE_PATIENCE_LOST)
    return RECRE_PATIENCE_LOST;

  for (gsize i = 1; i < G_N_ELEMENTS (passes) && verdict == RECRE_PATIENCE_UNKNOWN; i++)
    verdict = run_pass (tableau, tableau->rules, &passes[i], route, cancellable);
  return verdict;
}
