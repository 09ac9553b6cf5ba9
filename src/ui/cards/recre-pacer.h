/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match-player.h"

typedef enum
{
  RECRE_PACE_WATCHED, /* a pause that suits the last move */
  RECRE_PACE_STEADY,  /* the same after all but a big moment */
  RECRE_PACE_HURRIED, /* none */
} RecrePace;

/* Makes the moves that no person chooses, each after a pause in which to follow the last. A zeroed
 * one is at rest. */
typedef struct
{
  RecreMatch *match; /* borrowed */
  guint pause;
  GCancellable *thinking;
} RecrePacer;

/* Plays one move of a round that is not over, whoever's it is. Stop it before @match goes. */
void recre_pacer_start (RecrePacer *self, RecreMatch *match, RecrePace pace);
void recre_pacer_stop (RecrePacer *self);
