/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A drawing that is turned into pixels once, so that frames only copy it. */
#define RECRE_TYPE_PICTURE (recre_picture_get_type ())
G_DECLARE_FINAL_TYPE (RecrePicture, recre_picture, RECRE, PICTURE, GObject)

typedef void (*RecreDrawFunc) (cairo_t *cr, gpointer data);

/* Calls @draw at once. What lies outside @bounds, which are whole numbers, is cut off. @scale is
 * the screen's, rounded up: a picture that shrinks a little stays sharper between two pixels. */
RecrePicture *recre_picture_new (const graphene_rect_t *bounds, int scale, RecreDrawFunc draw,
                                 gpointer data);

/* Copies it within its bounds. */
void recre_picture_paint (RecrePicture *self, cairo_t *cr);

/* Adds it in the form that suits @renderer. */
void recre_picture_snapshot (RecrePicture *self, GtkSnapshot *snapshot, GskRenderer *renderer);
