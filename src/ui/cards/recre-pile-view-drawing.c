/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cards of a pile as they are at this instant, and the outlines on the cloth. */

#include "ui/cards/recre-pile-view-private.h"

#include "ui/cards/recre-felt-private.h"
#include "ui/compat/recre-compat.h"

#include <math.h>

/* Edge on, a turning card keeps this share of its width. */
#define THINNEST 0.03

/* In card widths: how far tilted cards reach past their bounds. */
#define TILT_MARGIN 0.12

graphene_rect_t
recre_pose_get_bounds (const RecrePose *self)
{
  int height = recre_card_get_height (self->width);

  return GRAPHENE_RECT_INIT (round (self->x - self->width / 2), round (self->y - height / 2.0),
                             self->width, height);
}

/* A card that only slides moves by whole pixels, which costs a renderer next to nothing. */
void
recre_pose_transform (const RecrePose *self, const RecrePose *at_rest, GtkSnapshot *snapshot)
{
  double scale = self->width / at_rest->width;

  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (round (self->x - at_rest->x), round (self->y - at_rest->y)));
  if (scale == 1 && self->angle == at_rest->angle && self->face == at_rest->face)
    return;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (at_rest->x, at_rest->y));
  gtk_snapshot_rotate (snapshot, self->angle - at_rest->angle);
  gtk_snapshot_scale (snapshot, scale * fmax (fabs (cos (G_PI * self->face)), THINNEST), scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-at_rest->x, -at_rest->y));
}

/* The cards that will cover a flying one count as flying too, so that it slides in under them. */
static RecreCardSet
list_level (const RecrePileView *self, const RecrePose *poses, RecreLevel level)
{
  RecreCardSet flying = recre_pile_motion_get_flying (&self->motion) & ~self->held, cards = 0;
  RecreLevel reached = RECRE_LEVEL_LYING;

  for (guint height = 0; height < self->pile.length; height++)
    {
      guint i = recre_pile_view_get_index (self, height);
      RecreCardSet card = RECRE_CARD_BIT (self->pile.cards[i]);

      if (flying & card)
        reached = RECRE_LEVEL_FLYING;
      if (self->views[self->pile.cards[i]] != NULL && !poses[i].buried
          && level == ((self->held & card) ? RECRE_LEVEL_HELD : reached))
        cards |= card;
    }
  return cards;
}

static void
redraw_moving (const RecrePileView *self, GtkSnapshot *snapshot, RecreCardSet cards,
               const RecrePose *at_rest, const RecrePose *now)
{
  graphene_rect_t all;
  guint n_moving = 0;

  for (guint i = 0; i < self->pile.length; i++)
    if ((cards & RECRE_CARD_BIT (self->pile.cards[i]))
        && hypot (now[i].x - at_rest[i].x, now[i].y - at_rest[i].y) >= 1)
      {
        graphene_rect_t card = recre_pose_get_bounds (&now[i]);
        float margin = round (2 * TILT_MARGIN * now[i].width);

        graphene_rect_inset (&card, -margin, -margin);
        graphene_rect_union (n_moving++ == 0 ? &card : &all, &card, &all);
      }
  if (n_moving > 2)
    recre_compat_redraw_whole (snapshot, &all);
}

static void
snapshot_cards (RecrePileView *self, GtkSnapshot *snapshot, RecreLevel level)
{
  RecrePose at_rest[RECRE_N_CARDS], now[RECRE_N_CARDS];

  recre_pile_view_lay_out (self, at_rest);
  recre_pile_view_get_poses (self, now);

  RecreCardSet cards = list_level (self, now, level);

  redraw_moving (self, snapshot, cards, at_rest, now);
  for (guint height = 0; height < self->pile.length; height++)
    {
      guint i = recre_pile_view_get_index (self, height);
      RecreCardId card = self->pile.cards[i];

      if (!(cards & RECRE_CARD_BIT (card)))
        continue;

      gtk_snapshot_save (snapshot);
      recre_pose_transform (&now[i], &at_rest[i], snapshot);
      gtk_widget_snapshot_child (GTK_WIDGET (self), GTK_WIDGET (self->views[card]), snapshot);
      gtk_snapshot_restore (snapshot);
    }
}

void
recre_pile_view_snapshot_aloft (RecrePileView *self, GtkSnapshot *snapshot, RecreLevel level)
{
  if ((level == RECRE_LEVEL_HELD ? self->held : recre_pile_motion_get_flying (&self->motion)) == 0)
    return;

  graphene_point_t corner =
      recre_felt_locate (recre_felt_find (GTK_WIDGET (self)), GTK_WIDGET (self));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &corner);
  snapshot_cards (self, snapshot, level);
  gtk_snapshot_restore (snapshot);
}

/* @margin is how far the line reaches past @bounds. */
static void
snapshot_outline (GtkSnapshot *snapshot, graphene_rect_t bounds, double card_width, float margin,
                  float thickness, GdkRGBA color)
{
  GskRoundedRect outline;

  graphene_rect_inset (&bounds, -margin, -margin);
  gsk_rounded_rect_init_from_rect (
      &outline, &bounds, fmax (card_width * RECRE_CARD_RADIUS / RECRE_CARD_WIDTH + margin, 0));
  gtk_snapshot_append_border (snapshot, &outline,
                              (float[]){ thickness, thickness, thickness, thickness },
                              (GdkRGBA[]){ color, color, color, color });
}

/* The whole of a hand and the top card of any other pile, or else the empty place. */
static graphene_rect_t
get_outline (RecrePileView *self, const RecrePose *place)
{
  RecrePose poses[RECRE_N_CARDS];

  if (self->pile.length == 0)
    return recre_pose_get_bounds (place);

  recre_pile_view_lay_out (self, poses);

  graphene_rect_t bounds =
      recre_pose_get_bounds (&poses[recre_pile_view_get_index (self, self->pile.length - 1)]);

  for (guint i = 0; self->style == RECRE_PILE_FAN && i < self->pile.length; i++)
    {
      graphene_rect_t card = recre_pose_get_bounds (&poses[i]);

      graphene_rect_union (&bounds, &card, &bounds);
    }
  return bounds;
}

static void
snapshot_welcome (RecrePileView *self, GtkSnapshot *snapshot, const RecrePose *place)
{
  const GdkRGBA gold = { 0.96f, 0.77f, 0.33f, 1 }, pale_gold = { 0.96f, 0.77f, 0.33f, 0.6f };
  gboolean is_bright = self->marks.lit || self->welcome == RECRE_WELCOME_AIMED;
  gboolean tilts = self->style == RECRE_PILE_FAN || self->style == RECRE_PILE_HEAP;
  float thickness = is_bright ? fmax (round (place->width / 22), 3) : 2;

  snapshot_outline (snapshot, get_outline (self, place), place->width,
                    thickness + (tilts ? round (TILT_MARGIN * place->width) : 0), thickness,
                    is_bright ? gold : pale_gold);
}

void
recre_pile_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecrePileView *self = RECRE_PILE_VIEW (widget);
  RecrePileLayout layout = recre_pile_view_get_layout (self);
  RecrePose place = recre_pile_layout_get_place (&layout);
  const GdkRGBA chalk = { 1, 1, 1, 0.26f };

  if (self->pile.length == 0 || self->style != RECRE_PILE_FAN)
    snapshot_outline (snapshot, recre_pose_get_bounds (&place), place.width, -1, 2, chalk);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->place), snapshot);
  snapshot_cards (self, snapshot, RECRE_LEVEL_LYING);
  if (self->marks.lit || self->welcome != RECRE_WELCOME_NONE)
    snapshot_welcome (self, snapshot, &place);
}
