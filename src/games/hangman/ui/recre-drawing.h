/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The values are those of the "drawing" setting. */
typedef enum
{
  RECRE_SUBJECT_GALLOWS,
  RECRE_SUBJECT_BOAT,
} RecreSubject;

/* The chalk drawing, and the turtle that walks each new stroke of it. */
#define RECRE_TYPE_DRAWING (recre_drawing_get_type ())
G_DECLARE_FINAL_TYPE (RecreDrawing, recre_drawing, RECRE, DRAWING, GtkWidget)

GtkWidget *recre_drawing_new (void);

void recre_drawing_set_subject (RecreDrawing *self, RecreSubject subject);

/* Each error adds to the drawing, which is complete at @max_errors. */
void recre_drawing_set_errors (RecreDrawing *self, guint errors, guint max_errors,
                               gboolean animate);

/* A win wipes the drawing away, and the turtle takes its place with a pirouette. */
void recre_drawing_set_won (RecreDrawing *self, gboolean won, gboolean animate);

/* Draws it in a square of 100 units. Between two whole numbers of @errors, the turtle walks. */
void recre_drawing_draw (cairo_t *cr, RecreSubject subject, double errors, guint max_errors);
