/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-card-art.h"

/* What a card is made of on screen. Below RECRE_N_CARDS, a layer is the face of that card. */
typedef enum
{
  RECRE_LAYER_BACK = RECRE_N_CARDS,
  RECRE_LAYER_SHADE,
  RECRE_LAYER_CHOSEN,
  RECRE_LAYER_FOCUS,
  RECRE_LAYER_FRESH,
  RECRE_LAYER_ACE, /* these three are the emblems of empty places */
  RECRE_LAYER_KING,
  RECRE_LAYER_AGAIN,
  RECRE_N_LAYERS,
} RecreLayer;

#define RECRE_LAYER_BIT(layer) ((guint64) 1 << (layer))

typedef struct
{
  guint64 layers; /* one bit each, drawn from the lowest */
  int width;
  double tilt; /* in degrees */
} RecreCardLook;

/* All that the drawings depend on. */
typedef struct
{
  int card_width; /* of the largest cards */
  double scale;   /* of the screen */
  RecreFaceStyle faces;
  gboolean four_colors;
} RecreSheetFormat;

/* The pictures of a felt's cards. Each layer is drawn once, upright and with pixels to spare, so
 * that it stays sharp however it is then moved, tilted or shrunk. */
typedef struct RecreCardSheet RecreCardSheet;

/* The indices take the font of @widget, which must outlive the sheet. */
RecreCardSheet *recre_card_sheet_new (GtkWidget *widget);
void recre_card_sheet_free (RecreCardSheet *self);

/* Forgets the pictures, unless they still serve. */
void recre_card_sheet_set_format (RecreCardSheet *self, const RecreSheetFormat *format);

/* Adds a card, with its corner at the origin before it is tilted, as suits @renderer. */
void recre_card_sheet_snapshot (RecreCardSheet *self, GtkSnapshot *snapshot, GskRenderer *renderer,
                                const RecreCardLook *look);

/* How many times this process has drawn @layer. */
guint recre_card_sheet_count_drawings (RecreLayer layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreCardSheet, recre_card_sheet_free)
