/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-setup.h"
#include "session/recre-roster.h"

#include <gtk/gtk.h>

/* The portrait of whoever sits in a seat: a player, a guest or a robot. The style sheet gives its
 * size. It goes with a name, so a screen reader passes over it. */
#define RECRE_TYPE_SEAT_FACE (recre_seat_face_get_type ())
G_DECLARE_FINAL_TYPE (RecreSeatFace, recre_seat_face, RECRE, SEAT_FACE, GtkWidget)

GtkWidget *recre_seat_face_new (void);

/* @face is that of a RecreProfile. */
void recre_seat_face_set_person (RecreSeatFace *self, guint16 face);

/* @roster may be NULL. A guest's face follows from their name. */
void recre_seat_face_set_seat (RecreSeatFace *self, const RecreSetup *setup, guint seat,
                               RecreRoster *roster);

/* Appends to @box the face of each seat of @side. */
void recre_seat_face_add_side (GtkBox *box, const RecreSetup *setup, guint side,
                               RecreRoster *roster);
