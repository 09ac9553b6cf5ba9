/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-situation.h"

#include <stdbool.h>

typedef struct
{
  RecreMotusCost floor; /* no strategy that starts with it costs less */
  guint32 word;
  guint8 crowding; /* as in RecreMotusSplit; unset for a large set of answers */
  bool can_win;
  bool is_exact; /* it costs just its floor */
} RecreMotusCandidate;

/* The guesses that are worth a search, from the most promising. */
typedef struct
{
  RecreMotusCandidate *candidates;
  guint size;
  RecreMotusCost floor; /* no guess at all costs less, listed or not */
} RecreMotusShortlist;

/* Lists at most @width guesses that may cost less than @ceiling. A narrower list is the start of a
 * wider one. It takes two answers and two tries, or more. */
RecreMotusShortlist recre_motus_shortlist_make (RecreMotusScorer *scorer,
                                                const RecreMotusSituation *situation, guint width,
                                                RecreMotusCost ceiling);

/* Lists one guess at most, chosen among the answers alone, which spares the scan of the pool. */
RecreMotusShortlist recre_motus_shortlist_make_in_haste (RecreMotusScorer *scorer,
                                                         const RecreMotusSituation *situation,
                                                         RecreMotusCost ceiling);

void recre_motus_shortlist_clear (RecreMotusShortlist *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RecreMotusShortlist, recre_motus_shortlist_clear)
