/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-pile-layout.h"

#include <graphene.h>

typedef enum
{
  RECRE_FLOURISH_NONE,
  RECRE_FLOURISH_SHUFFLE,
  RECRE_FLOURISH_CUT,
} RecreFlourish;

/* Where cards set out from, in the coordinates of the felt. */
typedef struct
{
  RecreCardSet known;
  gboolean dealing;               /* even a card that stays in its pile comes from the dealer */
  gboolean rotating;              /* otherwise a card keeps the angle at which it will rest */
  RecrePose poses[RECRE_N_CARDS]; /* by card */
} RecreOrigins;

/* How the cards of one pile are away from their places. Times are in milliseconds at the normal
 * speed. */
typedef struct
{
  double elapsed;
  RecreFlourish flourish;
  RecreOrigins origins;
  double delays[RECRE_N_CARDS]; /* by card */
  RecreCardSet flying;          /* from outside the pile, rather than along it */
} RecrePileMotion;

/* Both return how long the motion lasts. Cards that @arrived together leave one after another. */
double recre_pile_motion_plan (RecrePileMotion *self, const RecrePile *pile, RecreCardSet arrived,
                               const RecreOrigins *origins);
double recre_pile_motion_plan_flourish (RecrePileMotion *self, RecreFlourish flourish);

/* Turn @poses at rest into those of this instant. @corner is where the pile is on the felt. */
void recre_pile_motion_apply (const RecrePileMotion *self, const RecrePile *pile,
                              graphene_point_t corner, RecrePose *poses);

/* Those that are still on their way from outside the pile. */
RecreCardSet recre_pile_motion_get_flying (const RecrePileMotion *self);
