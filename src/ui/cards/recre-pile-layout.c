/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-pile-layout.h"

#include "cards/recre-card-set.h"
#include "ui/cards/recre-card-art.h"

#include <math.h>

#define LEAST_CARD_WIDTH 4
#define MAX_ROWS 4
#define HEAP_DEPTH 3
#define CARDS_AN_EDGE 6

/* These are in card widths. The least step leaves each index in sight. */
#define MARGIN (RECRE_PILE_HEIGHT - RECRE_CARD_ASPECT)
#define LEAST_STEP 0.23
#define WIDEST_STEP 0.56
#define ROW_STEP 0.58
#define THICKNESS 0.004
#define BACK_STEP 0.12
#define LEAST_BACK_STEP 0.05
#define FACE_STEP 0.32
#define SMALL_FACE_STEP 0.56

/* The width of the cards of a pile that is @across by @down of them. */
static double
fit_cards (const RecrePileLayout *self, double across, double down)
{
  /* An area is in whole pixels, and may have lost part of one. */
  double fitting = fmin (self->width / across, (self->height + 1) / down);

  return floor (fmax (fmin (fitting, self->card_width), LEAST_CARD_WIDTH));
}

static guint
count_columns (guint n_cards, guint n_rows)
{
  return (n_cards + n_rows - 1) / n_rows;
}

static double
get_fan_card_width (const RecrePileLayout *self, guint n_cards, guint n_rows)
{
  double step = self->is_closed ? BACK_STEP : LEAST_STEP;
  double across = 1 + MARGIN + (count_columns (n_cards, n_rows) - 1) * step;
  double down = RECRE_CARD_ASPECT + MARGIN + (n_rows - 1) * ROW_STEP;

  return fit_cards (self, across, down);
}

/* One row is the natural way to hold a hand: another must make the cards clearly larger. */
static guint
count_rows (const RecrePileLayout *self, guint n_cards)
{
  guint best = 1;

  for (guint n_rows = 2; n_rows <= MAX_ROWS && !self->is_closed; n_rows++)
    if (get_fan_card_width (self, n_cards, n_rows)
        > 1.25 * get_fan_card_width (self, n_cards, best))
      best = n_rows;
  return best;
}

static void
lay_out_fan (const RecrePileLayout *self, guint n_cards, RecrePose *poses)
{
  double width = self->width, height = self->height;
  guint n_rows = count_rows (self, n_cards);
  guint n_columns = count_columns (n_cards, n_rows);
  double card = get_fan_card_width (self, n_cards, n_rows);
  double half_span = fmax ((n_columns - 1) / 2.0, 0.5);
  double step = fmin (WIDEST_STEP * card, (width - (1 + MARGIN) * card) / (2 * half_span));
  double tilt = fmin (2.5 * half_span, 7);

  for (guint i = 0; i < n_cards; i++)
    {
      guint row = i / n_columns;
      double column = i % n_columns - (MIN (n_columns, n_cards - row * n_columns) - 1) / 2.0;
      double reach = column / half_span;
      double drop = 0.013 * tilt * (reach * reach - 0.6);

      poses[i] = (RecrePose){ width / 2 + column * step,
                              height / 2 + ((row - (n_rows - 1) / 2.0) * ROW_STEP + drop) * card,
                              card, round (reach * tilt) };
    }
}

RecrePose
recre_pile_layout_get_place (const RecrePileLayout *self)
{
  gboolean tilts = self->style == RECRE_PILE_HEAP || self->style == RECRE_PILE_FAN;
  double card = fit_cards (self, tilts ? 1 + MARGIN : 1, RECRE_PILE_HEIGHT);

  return (RecrePose){
    self->style == RECRE_PILE_WASTE ? card / 2 : self->width / 2,
    (self->style == RECRE_PILE_COLUMN ? recre_card_get_height (card) : self->height) / 2.0, card
  };
}

/* The second card is drawn too, since the first may be lifted. */
static void
lay_out_stack (const RecrePileLayout *self, guint n_cards, RecrePose *poses)
{
  RecrePose place = recre_pile_layout_get_place (self);
  double thickness = THICKNESS * place.width;

  for (guint height = 0; height < n_cards; height++)
    {
      guint depth = n_cards - 1 - height;
      double rise = round (thickness * height) - round (thickness * n_cards / 2);

      poses[self->style == RECRE_PILE_STACK ? depth : height] =
          (RecrePose){ place.x - round (rise / 3), place.y - rise, place.width,
                       .buried = depth > 1 && height % CARDS_AN_EDGE != 0 };
    }
}

static void
lay_out_heap (const RecrePileLayout *self, guint n_cards, RecrePose *poses)
{
  for (guint i = 0; i < n_cards; i++)
    {
      poses[i] = recre_pile_layout_get_place (self);
      poses[i].angle = (int) (i * 5 % 7) * 2.5 - 7.5;
      poses[i].buried = i + HEAP_DEPTH < n_cards;
    }
}

static void
lay_out_waste (const RecrePileLayout *self, guint n_cards, RecrePose *poses)
{
  RecrePose place = recre_pile_layout_get_place (self);
  double reach = fmin (RECRE_WASTE_WIDTH * place.width, self->width) - place.width;
  guint first = n_cards - MIN (self->spread, n_cards);

  for (guint i = 0; i < n_cards; i++)
    {
      poses[i] = place;
      poses[i].x += (MAX (i, first) - first) * reach / (RECRE_WIDEST_SPREAD - 1);
      poses[i].buried = i + 1 < first;
    }
}

/* When room is short, backs close up first, and faces only then. */
static void
lay_out_column (const RecrePileLayout *self, const RecrePile *pile, RecrePose *poses)
{
  RecrePose pose = recre_pile_layout_get_place (self);
  RecreCardSet covered = recre_pile_to_set (pile) & ~RECRE_CARD_BIT (pile->cards[pile->length - 1]);
  guint n_faces = recre_card_set_count (covered & self->face_up);
  guint n_backs = recre_card_set_count (covered & ~self->face_up);
  double room = fmax (self->height - 2 * pose.y, 0) / pose.width;
  double face = self->card_width < RECRE_SMALL_CARD_WIDTH ? SMALL_FACE_STEP : FACE_STEP;
  double spare = (room - n_faces * face) / MAX (n_backs, 1);
  double back = fmin (CLAMP (spare, LEAST_BACK_STEP, BACK_STEP), room / pile->length);

  face = fmin (face, (room - n_backs * back) / MAX (n_faces, 1));
  for (guint i = 0; i < pile->length; i++)
    {
      poses[i] = pose;
      pose.y += ((self->face_up & RECRE_CARD_BIT (pile->cards[i])) ? face : back) * pose.width;
    }
}

void
recre_pile_layout_place (const RecrePileLayout *self, const RecrePile *pile, RecrePose *poses)
{
  if (pile->length == 0)
    return;

  switch (self->style)
    {
    case RECRE_PILE_STACK:
    case RECRE_PILE_SQUARED:
      lay_out_stack (self, pile->length, poses);
      break;
    case RECRE_PILE_HEAP:
      lay_out_heap (self, pile->length, poses);
      break;
    case RECRE_PILE_FAN:
      lay_out_fan (self, pile->length, poses);
      break;
    case RECRE_PILE_COLUMN:
      lay_out_column (self, pile, poses);
      break;
    case RECRE_PILE_WASTE:
      lay_out_waste (self, pile->length, poses);
      break;
    }
  for (guint i = 0; i < pile->length; i++)
    poses[i].face = (self->face_up & RECRE_CARD_BIT (pile->cards[i])) != 0;
}
