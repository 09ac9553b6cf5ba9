/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-pile-motion.h"

#include "cards/recre-card-set.h"

#include <adwaita.h>
#include <math.h>

#define FLIGHT 340.0
#define STAGGER 70.0
#define LONGEST_STAGGER 500.0
#define FLOURISH 620.0

/* A card has turned over and taken its size and angle by this share of its flight, and then glides.
 */
#define TURNING_SHARE 0.55

/* In degrees, and as a share of the width. A smaller change is made at once, unseen, so that a hand
 * closes up by sliding alone. */
#define LEAST_TURN 4.0
#define LEAST_GROWTH 0.12

double
recre_pile_motion_plan (RecrePileMotion *self, const RecrePile *pile, RecreCardSet arrived,
                        const RecreOrigins *origins)
{
  double step = fmin (STAGGER, LONGEST_STAGGER / MAX (recre_card_set_count (arrived), 1));
  guint n_before = 0;

  self->flourish = RECRE_FLOURISH_NONE;
  self->flying = (recre_pile_motion_get_flying (self) | arrived) & origins->known;
  self->elapsed = 0;
  self->origins = *origins;
  for (guint i = 0; i < pile->length; i++)
    self->delays[pile->cards[i]] =
        (arrived & RECRE_CARD_BIT (pile->cards[i])) ? step * n_before++ : 0;

  if ((origins->known & recre_pile_to_set (pile)) == 0)
    return 0;
  return FLIGHT + step * (MAX (n_before, 1) - 1);
}

double
recre_pile_motion_plan_flourish (RecrePileMotion *self, RecreFlourish flourish)
{
  self->flourish = flourish;
  self->flying = 0;
  return FLOURISH;
}

static void
travel (const RecrePileMotion *self, RecreCardId card, graphene_point_t corner, RecrePose *pose)
{
  double share = CLAMP ((self->elapsed - self->delays[card]) / FLIGHT, 0, 1);
  double eased = adw_easing_ease (ADW_EASE_OUT_CUBIC, share);
  double unturned = 1 - fmin (share / TURNING_SHARE, 1);
  const RecrePose *from = &self->origins.poses[card];

  if (share == 1 || !(self->origins.known & RECRE_CARD_BIT (card)))
    return;

  double x = from->x - corner.x, y = from->y - corner.y;
  gboolean stays = hypot (pose->x - x, pose->y - y) < pose->width / 4;

  pose->x = adw_lerp (x, pose->x, eased);
  pose->y = adw_lerp (y, pose->y, eased);
  pose->face += (from->face - pose->face) * unturned;
  if (fabs (from->width - pose->width) >= LEAST_GROWTH * pose->width)
    pose->width += (from->width - pose->width) * unturned * unturned;
  if (self->origins.rotating && fabs (from->angle - pose->angle) >= LEAST_TURN)
    pose->angle += (from->angle - pose->angle) * unturned * unturned;
  pose->buried = from->buried && (pose->buried || (share == 0 && !stays));
}

static void
add_flourish (const RecrePileMotion *self, guint layer, gboolean in_upper_half, RecrePose *pose)
{
  gboolean shuffling = self->flourish == RECRE_FLOURISH_SHUFFLE;
  double swing = fabs (sin ((shuffling ? 2 : 1) * G_PI * self->elapsed / FLOURISH));
  double side = shuffling ? (layer % 2 == 0 ? 0.3 : -0.3) : in_upper_half * 0.8;

  pose->x += side * swing * pose->width;
  if (self->origins.rotating)
    pose->angle += side * swing * (shuffling ? 30 : 6);
}

void
recre_pile_motion_apply (const RecrePileMotion *self, const RecrePile *pile,
                         graphene_point_t corner, RecrePose *poses)
{
  for (guint i = 0, layer = 0; i < pile->length; i++)
    if (self->flourish == RECRE_FLOURISH_NONE)
      travel (self, pile->cards[i], corner, &poses[i]);
    else if (!poses[i].buried)
      add_flourish (self, layer++, 2 * i < pile->length, &poses[i]);
}

RecreCardSet
recre_pile_motion_get_flying (const RecrePileMotion *self)
{
  RecreCardSet flying = 0;

  for (RecreCardSet rest = self->flying; rest != 0;)
    {
      RecreCardId card = recre_card_set_pop (&rest);

      if (self->elapsed < self->delays[card] + FLIGHT)
        flying |= RECRE_CARD_BIT (card);
    }
  return flying;
}
