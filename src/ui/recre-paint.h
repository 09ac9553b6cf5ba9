/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-palette.h"

/* What a tile or a key tells of its letter. */
typedef enum
{
  RECRE_TONE_UNKNOWN,
  RECRE_TONE_MISS,
  RECRE_TONE_NEAR,
  RECRE_TONE_HIT,
  RECRE_TONE_SPENT, /* a miss that fades into the page */
  RECRE_TONE_YELLOW_NEAR,
  RECRE_TONE_GREEN_HIT,
  RECRE_TONE_TV_GROUND, /* blue */
  RECRE_TONE_TV_NEAR,   /* a yellow circle on blue */
  RECRE_TONE_TV_HIT,    /* a red square on blue */
} RecreTone;

/* Sets the source to 0xRRGGBB. */
void recre_paint_rgba (cairo_t *cr, guint32 rgb, double alpha);
void recre_paint_color (cairo_t *cr, RecreColor color);

/* These three add to the path. */
void recre_paint_rounded (cairo_t *cr, double x, double y, double width, double height,
                          double radius);
void recre_paint_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius);

/* @outline is written as in SVG, with the absolute commands M, L, C and Z. */
void recre_paint_outline (cairo_t *cr, const char *outline);

void recre_paint_fill (cairo_t *cr, guint32 rgb);

/* With round caps and joins. */
void recre_paint_stroke (cairo_t *cr, guint32 rgb, double width);

/* Bold text in the font of @widget, with its capitals centred on (@x, @y). */
void recre_paint_text (cairo_t *cr, GtkWidget *widget, const char *text, double x, double y,
                       double size);

/* The size of the letter on a tile or a key. */
double recre_paint_get_letter_size (double width, double height);

/* The face of a tile or a key. Each known tone has a sign as well as a colour. */
void recre_paint_letter (cairo_t *cr, GtkWidget *widget, const char *text, RecreTone tone,
                         double width, double height);

/* The face of a key that has a part for each of several grids, which are @n_columns abreast. */
void recre_paint_split_letter (cairo_t *cr, GtkWidget *widget, const char *text,
                               const RecreTone *tones, guint n_tones, guint n_columns, double width,
                               double height);

/* Scales and centres so that a picture of the given size fits in @width by @height. */
void recre_paint_fit (cairo_t *cr, double width, double height, double picture_width,
                      double picture_height);

/* A context that covers @widget, to be destroyed by the caller. */
cairo_t *recre_paint_begin (GtkWidget *widget, GtkSnapshot *snapshot);
