/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/solver/recre-patience-novice.h"

#include "games/patience/solver/recre-freecell-position.h"
#include "games/patience/solver/recre-klondike-position.h"

#define FREECELL_PATIENCE 120 /* moves before giving up */
#define FREECELL_WHIM 16      /* how far a move may be misjudged */

static const RecreFreecellWeights freecell_weights = {
  .away = 9,
  .loose = 10,
  .blocking = 8,
  .carried = 3,
  .low_bottom = 1,
  .cover = 3,
  .cell = 18,
  .column = 13,
  .cramped = { 26, 13, 2, 1 },
  .uncovering = 8,
  .hasty = 4,
};

/* Turns up a card whenever that is possible, and otherwise plays any card that can be played. */
static gboolean
play_klondike (const RecreTableau *tableau, RecreRandom *random)
{
  RecreKlondikeDeal deal;
  RecreKlondikePosition position = recre_klondike_position_read (tableau, tableau->rules, &deal);

  for (;;)
    {
      RecreKlondikeMoves moves = recre_klondike_position_list_plain (&position, &deal);
      RecreKlondikeCards cards = moves.home | moves.column;
      RecreKlondikeCards liked = recre_klondike_position_get_safe (&position, &deal);

      if (cards == 0)
        return recre_klondike_position_is_won (&position);
      if (liked == 0)
        liked = cards & position.unmoved;

      guint card = recre_card_set_pick (liked != 0 ? liked : cards, random);

      if (moves.home >> card & 1)
        recre_klondike_position_send_home (&position, &deal, card);
      else
        recre_klondike_position_build (&position, &deal, card);
    }
}

static gboolean
was_seen (const GArray *seen, guint64 hash)
{
  for (guint i = seen->len; i > 0; i--)
    if (g_array_index (seen, guint64, i - 1) == hash)
      return TRUE;
  return FALSE;
}

/* Plays the move that looks best among those that lead somewhere new. */
static gboolean
play_freecell_move (RecreFreecellPosition *position, GArray *seen, RecreRandom *random)
{
  RecreFreecellChoice choices[RECRE_TABLEAU_MAX_MOVES];
  guint n_choices = recre_freecell_position_list (position, &freecell_weights, choices);

  for (guint i = 0; i < n_choices; i++)
    choices[i].cost += (int) recre_random_below (random, FREECELL_WHIM);

  while (n_choices > 0)
    {
      RecreFreecellPosition next = *position;
      guint best = 0;

      for (guint i = 1; i < n_choices; i++)
        if (choices[i].cost < choices[best].cost)
          best = i;
      recre_freecell_position_play (&next, choices[best].move, &freecell_weights);

      guint64 hash = recre_freecell_position_hash (&next);

      if (!was_seen (seen, hash))
        {
          g_array_append_val (seen, hash);
          *position = next;
          return TRUE;
        }
      choices[best] = choices[--n_choices];
    }
  return FALSE;
}

static gboolean
play_freecell (const RecreTableau *tableau, RecreRandom *random)
{
  g_autoptr (GArray) seen = g_array_sized_new (FALSE, FALSE, sizeof (guint64), FREECELL_PATIENCE);
  RecreFreecellPosition position = recre_freecell_position_read (tableau, &freecell_weights);

  while (!recre_freecell_position_is_won (&position))
    if (seen->len == FREECELL_PATIENCE || !play_freecell_move (&position, seen, random))
      return FALSE;
  return TRUE;
}

gboolean
recre_patience_novice_wins (const RecreTableau *tableau, RecreRandom *random)
{
  return tableau->rules == RECRE_TABLEAU_FREECELL ? play_freecell (tableau, random)
                                                  : play_klondike (tableau, random);
}
