/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-setup.h"

#include <gdk/gdk.h>

typedef enum
{
  RECRE_SEAT_PLAN_HANDS,
  RECRE_SEAT_PLAN_STACKS, /* they take less room than hands */
  RECRE_SEAT_PLAN_TRICKS, /* small hands, and a middle that holds a card before each seat */
} RecreSeatPlanKind;

/* Where things go on the table of a match. */
typedef struct
{
  GdkRectangle seats[RECRE_MAX_SEATS]; /* the near one, then clockwise */
  GdkRectangle middle;
  GdkRectangle status;
} RecreSeatPlan;

/* From four seats on, one is on each side. A narrow table has those two above its middle. */
RecreSeatPlan recre_seat_plan_new (guint n_seats, RecreSeatPlanKind kind, int width, int height,
                                   int status_height);

gboolean recre_seat_plan_is_narrow (int width);
