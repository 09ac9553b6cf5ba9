/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The round portrait of a player. It goes with their name, so a screen reader passes over it. */
#define RECRE_TYPE_FACE (recre_face_get_type ())
G_DECLARE_FINAL_TYPE (RecreFace, recre_face, RECRE, FACE, GtkWidget)

/* @face is that of a RecreProfile, and @size the diameter in pixels. */
GtkWidget *recre_face_new (guint16 face, int size);
void recre_face_set (RecreFace *self, guint16 face);

/* Draws in the square of side @size that begins at the origin. */
void recre_face_draw (cairo_t *cr, guint16 face, double size);
