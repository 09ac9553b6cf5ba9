/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The minutes and seconds left on a timer. */
#define RECRE_TYPE_COUNTDOWN (recre_countdown_get_type ())
G_DECLARE_FINAL_TYPE (RecreCountdown, recre_countdown, RECRE, COUNTDOWN, GtkBox)

RecreCountdown *recre_countdown_new (void);

/* At 0 it is hidden. */
void recre_countdown_set_seconds (RecreCountdown *self, guint seconds);
