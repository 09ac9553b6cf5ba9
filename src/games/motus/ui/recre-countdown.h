/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A timer that shows its minutes and seconds. It pauses when it goes out of sight, and then emits
 * "paused". At zero it emits "expired". */
#define RECRE_TYPE_COUNTDOWN (recre_countdown_get_type ())
G_DECLARE_FINAL_TYPE (RecreCountdown, recre_countdown, RECRE, COUNTDOWN, GtkBox)

RecreCountdown *recre_countdown_new (void);

/* Stops the timer and winds it. At 0 it is hidden. */
void recre_countdown_set_seconds (RecreCountdown *self, guint seconds);
guint recre_countdown_get_seconds (RecreCountdown *self);

/* Does nothing if it already runs or is at 0. */
void recre_countdown_run (RecreCountdown *self);
