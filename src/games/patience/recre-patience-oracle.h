/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-patience.h"
#include "games/patience/solver/recre-patience-solver.h"

/* What the solver knows of a game as it is played. It searches only when asked, on another thread,
 * and emits "answered" with a RecrePatienceQuery unless the position changes first. */
#define RECRE_TYPE_PATIENCE_ORACLE (recre_patience_oracle_get_type ())
G_DECLARE_FINAL_TYPE (RecrePatienceOracle, recre_patience_oracle, RECRE, PATIENCE_ORACLE, GObject)

typedef enum
{
  RECRE_PATIENCE_QUERY_VERDICT,
  RECRE_PATIENCE_QUERY_HINT, /* which gives the verdict too */
  RECRE_PATIENCE_QUERY_WAY_BACK,
} RecrePatienceQuery;

RecrePatienceOracle *recre_patience_oracle_new (void);

/* Comes after every change: moves added, moves taken back, or another game. */
void recre_patience_oracle_follow (RecrePatienceOracle *self, RecrePatience *game);

/* Drops the search that is under way, if any, for this one. */
void recre_patience_oracle_ask (RecrePatienceOracle *self, RecrePatienceQuery query);
gboolean recre_patience_oracle_is_busy (RecrePatienceOracle *self);

/* These three take no search, and return FALSE for what is not known yet. */
gboolean recre_patience_oracle_get_verdict (RecrePatienceOracle *self,
                                            RecrePatienceVerdict *verdict);
gboolean recre_patience_oracle_get_hint (RecrePatienceOracle *self, RecreTableauMove *move);

/* How many moves lead to the last position that is proven winnable. */
gboolean recre_patience_oracle_get_way_back (RecrePatienceOracle *self, guint *n_moves);
