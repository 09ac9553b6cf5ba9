/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card-id.h"

#include <gtk/gtk.h>

/* Cards are drawn in a box of this size, with its corner at the origin. */
#define RECRE_CARD_WIDTH 100.0
#define RECRE_CARD_HEIGHT 140.0
#define RECRE_CARD_RADIUS 8.0
#define RECRE_CARD_ASPECT (RECRE_CARD_HEIGHT / RECRE_CARD_WIDTH)

/* How far the shadow reaches past the box. */
#define RECRE_CARD_SHADOW 6.0

/* In pixels. In a column, a narrower card cannot be read by its usual index. */
#define RECRE_SMALL_CARD_WIDTH 64

typedef enum
{
  RECRE_FACE_FOR_HANDS,   /* the suit is under the index */
  RECRE_FACE_FOR_COLUMNS, /* both are in the top strip */
  RECRE_FACE_SMALL,       /* the same but much larger, over a single pip or a head */
} RecreFaceStyle;

/* In whole pixels. */
int recre_card_get_height (double width);

/* The indices take the font of @widget. */
void recre_card_art_draw_face (cairo_t *cr, GtkWidget *widget, RecreCardId card);
void recre_card_art_draw_styled_face (cairo_t *cr, GtkWidget *widget, RecreCardId card,
                                      RecreFaceStyle style);
void recre_card_art_draw_back (cairo_t *cr);

guint32 recre_suit_get_color (RecreSuit suit);

/* Fills a suit @size units high around (@x, @y), with the current source. */
void recre_card_art_fill_suit (cairo_t *cr, RecreSuit suit, double x, double y, double size);

/* A fan of face-up cards that turns around the origin, for pictures. */
void recre_card_art_draw_fan (cairo_t *cr, GtkWidget *widget, const char *codes);

/* The card with this @code, or a back for NULL, centred on (@x, @y), for pictures. */
void recre_card_art_draw_at (cairo_t *cr, GtkWidget *widget, const char *code, double x, double y,
                             double degrees);

/* A suit on a round counter, which stands out on any ground. */
void recre_card_art_draw_suit_token (cairo_t *cr, RecreSuit suit, double x, double y,
                                     double radius);
