/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-setup.h"

#include <gdk/gdk.h>

/* Where things go on the table of a match. */
typedef struct
{
  GdkRectangle seats[RECRE_MAX_SEATS]; /* the near one, then clockwise */
  GdkRectangle middle;
  GdkRectangle status;
} RecreSeatPlan;

/* From four seats on, one is on each side. A narrow table has those two above its middle. A hand
 * takes more room than a stack does. */
RecreSeatPlan recre_seat_plan_new (guint n_seats, gboolean has_stacks, int width, int height,
                                   int status_height);

gboolean recre_seat_plan_is_narrow (int width);
