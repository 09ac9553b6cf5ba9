/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The colours that carry meaning, or that text stands on. Pictures keep theirs to themselves. */
typedef enum
{
  RECRE_COLOR_PAPER,
  RECRE_COLOR_INK,
  RECRE_COLOR_OUTLINE,
  RECRE_COLOR_KEY,
  RECRE_COLOR_HIT,
  RECRE_COLOR_ON_HIT,
  RECRE_COLOR_NEAR,
  RECRE_COLOR_ON_NEAR,
  RECRE_COLOR_MISS,
  RECRE_COLOR_ON_MISS,
  RECRE_COLOR_GREEN_HIT,   /* under RECRE_COLOR_ON_NEAR */
  RECRE_COLOR_YELLOW_NEAR, /* under RECRE_COLOR_ON_HIT */
  RECRE_COLOR_SPENT,
  RECRE_COLOR_ON_SPENT,
  RECRE_COLOR_TV_HIT,
  RECRE_COLOR_TV_NEAR,
  RECRE_COLOR_TV_GROUND,
  RECRE_COLOR_ON_TV, /* on the red and the blue: the yellow takes RECRE_COLOR_ON_HIT */
  RECRE_COLOR_SLATE,
  RECRE_COLOR_CHALK,
  RECRE_COLOR_CHALK_YELLOW,
  RECRE_COLOR_CHALK_RED,
  RECRE_COLOR_CARD,
  RECRE_COLOR_CARD_RED,
  RECRE_COLOR_CARD_BLACK,
  RECRE_COLOR_CARD_BLUE,
  RECRE_COLOR_CARD_GREEN,
  RECRE_COLOR_CARD_SHADE, /* over a card that cannot be played */
  RECRE_N_COLORS,
} RecreColor;

#define RECRE_CARD_SHADE_ALPHA 0.2

typedef enum
{
  RECRE_SCHEME_LIGHT,
  RECRE_SCHEME_DARK,
  RECRE_N_SCHEMES,
} RecreScheme;

/* As 0xRRGGBB. */
guint32 recre_palette_look_up (RecreColor color, RecreScheme scheme);

/* The same, in the scheme in use. */
guint32 recre_palette_get (RecreColor color);

/* Redraws @widget whenever the palette changes. */
void recre_palette_watch (GtkWidget *widget);
