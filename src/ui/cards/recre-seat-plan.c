/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-seat-plan.h"

#define NARROW_WIDTH 600
#define LEAST_FAR_HEIGHT 64
#define GAP 4

/* The widest that each thing gets, in its own heights, so that its cards stay together. */
#define FAR_ASPECT 2.0
#define NEAR_ASPECT 4.4
#define MIDDLE_ASPECT 3.0
#define LEAST_MIDDLE_WIDTH 340

/* Shares of the height that the status leaves: with room to spare, and on a crowded table. */
static const struct
{
  double far, near;
} shares[][2] = {
  [RECRE_SEAT_PLAN_HANDS] = { { 0.25, 0.4 }, { 0.19, 0.36 } },
  [RECRE_SEAT_PLAN_STACKS] = { { 0.3, 0.3 }, { 0.3, 0.3 } },
  [RECRE_SEAT_PLAN_TRICKS] = { { 0.21, 0.35 }, { 0.19, 0.34 } },
};

/* Shares of the width of a table that is not narrow. */
#define SEAT_SHARE 0.25
#define SIDE_SHARE 0.21

static GdkRectangle
centre (int table_width, int widest, int y, int height)
{
  int width = MIN (table_width, widest);

  return (GdkRectangle){ (table_width - width) / 2, y, width, height };
}

static void
line_up (GdkRectangle *seats, int n_seats, int table_width, int pitch, int widest, int height)
{
  int width = MIN (widest, FAR_ASPECT * height);

  for (int i = 0; i < n_seats; i++)
    seats[i] = (GdkRectangle){ (table_width - width + (2 * i + 1 - n_seats) * pitch) / 2, 0, width,
                               height };
}

/* Returns the room that the far seats leave above @bottom. */
static GdkRectangle
seat_round (RecreSeatPlan *self, int n_seats, int width, int bottom, int height)
{
  gboolean is_narrow = recre_seat_plan_is_narrow (width);
  int n_opposite = n_seats - 3;
  int side = is_narrow ? width / 3.0 - GAP : MIN (SIDE_SHARE * width, FAR_ASPECT * height);
  int y = height + GAP;

  if (n_opposite == 1)
    y = (is_narrow ? height : bottom) / 2;
  else if (!is_narrow)
    y = MAX (y, (bottom + GAP) / 2);

  line_up (self->seats + 2, n_opposite, width, width / 3, is_narrow ? side : SEAT_SHARE * width,
           height);
  self->seats[1] = (GdkRectangle){ 0, y, side, height };
  self->seats[n_seats - 1] = (GdkRectangle){ width - side, y, side, height };

  int top = (is_narrow ? y : 0) + height;

  return centre (width, is_narrow ? width : width - 2 * (side + GAP), top, bottom - top);
}

RecreSeatPlan
recre_seat_plan_new (guint n_seats, RecreSeatPlanKind kind, int width, int height,
                     int status_height)
{
  RecreSeatPlan self = { 0 };
  gboolean is_crowded = recre_seat_plan_is_narrow (width) && n_seats > 3;
  int rest = MAX (height - status_height, 0);
  int far = rest * shares[kind][is_crowded].far;
  int near = rest * shares[kind][is_crowded].near;

  /* A far seat is of no use unless its cards show above its plate. */
  if (far < LEAST_FAR_HEIGHT)
    {
      near = MAX (near - (LEAST_FAR_HEIGHT - far) / 2, 0);
      far = LEAST_FAR_HEIGHT;
    }

  GdkRectangle room = { 0, far, width, rest - near - far };

  if (n_seats > 3)
    room = seat_round (&self, n_seats, width, rest - near, far);
  else if (n_seats > 1)
    line_up (self.seats + 1, n_seats - 1, width, width / (n_seats - 1), width / (n_seats - 1) - GAP,
             far);

  int widest = MAX (MIDDLE_ASPECT * room.height, LEAST_MIDDLE_WIDTH);

  self.middle = centre (width, MIN (room.width, widest), room.y + GAP, MAX (room.height - GAP, 0));
  self.status = (GdkRectangle){ 0, rest - near, width, status_height };
  self.seats[0] = centre (width, NEAR_ASPECT * near, height - near, near);
  if (kind == RECRE_SEAT_PLAN_STACKS && n_seats == 2)
    self.seats[1] = centre (width, NEAR_ASPECT * far, 0, far);
  return self;
}

gboolean
recre_seat_plan_is_narrow (int width)
{
  return width < NARROW_WIDTH;
}
