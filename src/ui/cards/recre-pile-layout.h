/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-pile.h"

/* In card widths: the height that a pile of one row needs for cards of full size, and the width of
 * a waste of three. */
#define RECRE_PILE_HEIGHT 1.62
#define RECRE_WASTE_WIDTH 1.8

#define RECRE_WIDEST_SPREAD 3

/* The last card is on top, except in a stack. */
typedef enum
{
  RECRE_PILE_STACK,   /* a squared deck, as thick as it is */
  RECRE_PILE_HEAP,    /* cards thrown on one another */
  RECRE_PILE_FAN,     /* a hand, on several rows if it is large */
  RECRE_PILE_SQUARED, /* like a stack: a foundation, a free cell */
  RECRE_PILE_COLUMN,  /* it hangs from the top of its area, and squeezes to fit */
  RECRE_PILE_WASTE,   /* it starts at the left of its area, and the last cards fan to the right */
} RecrePileStyle;

/* Where a card lies. */
typedef struct
{
  double x, y; /* of its centre */
  double width;
  double angle;    /* in degrees */
  double face;     /* from 0 for the back to 1 for the face */
  gboolean buried; /* covered by others, and so not worth drawing */
} RecrePose;

typedef struct
{
  RecrePileStyle style;
  double width, height; /* of the area */
  double card_width;    /* cards are smaller only if the area is too small for them */
  RecreCardSet face_up;
  gboolean is_closed; /* a hand that is neither read nor reached for stays on one row */
  guint spread;       /* how many cards of a waste are fanned */
} RecrePileLayout;

void recre_pile_layout_place (const RecrePileLayout *self, const RecrePile *pile, RecrePose *poses);

/* Where a first card would lie, upright. */
RecrePose recre_pile_layout_get_place (const RecrePileLayout *self);
