/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

typedef void (*RecrePictureFunc) (cairo_t *cr, GtkWidget *widget, double width, double height);

/* A still picture that follows the palette. @label is what a screen reader says of it. */
GtkWidget *recre_canvas_new (RecrePictureFunc draw, const char *label);

/* For a function that draws several things: which of them. It must outlive @canvas. */
void recre_canvas_set_subject (GtkWidget *canvas, gconstpointer subject);
gconstpointer recre_canvas_get_subject (GtkWidget *canvas);
