/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"

/* How one player fared over matches that have ended. */

typedef struct
{
  char *name;    /* in the first match added, ready to be shown */
  char *profile; /* or NULL for a guest or a computer, which is known by its name and level */
  RecrePlayer player;
  guint n_matches;
  guint n_beaten; /* those that the player finished ahead of this opponent */
} RecreOpponent;

typedef struct
{
  guint n_matches;
  guint most_sides;
  guint places[RECRE_MAX_SEATS]; /* how many times first, second… */
  GArray *opponents;             /* of RecreOpponent, the most often met first */
} RecreTally;

RecreTally *recre_tally_new (void);
void recre_tally_add (RecreTally *self, RecreMatch *match);
void recre_tally_free (RecreTally *self);

/* The side whose result a stored match is, and its place from 1: the last if it was given up. */
guint recre_match_get_own_side (RecreMatch *self);
guint recre_match_get_own_place (RecreMatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreTally, recre_tally_free)
