/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Stars and streamers of coloured chalk. They burst from the middle, and stay along the edges. */
#define RECRE_TYPE_CONFETTI (recre_confetti_get_type ())
G_DECLARE_FINAL_TYPE (RecreConfetti, recre_confetti, RECRE, CONFETTI, GtkWidget)

GtkWidget *recre_confetti_new (void);
void recre_confetti_throw (RecreConfetti *self);
