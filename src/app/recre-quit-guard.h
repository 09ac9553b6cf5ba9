/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-store.h"

#include <gtk/gtk.h>

/* Keeps changes that are not on disk from being lost when Récré quits. The player is asked first,
 * and can export them; a signal from the system cannot wait for an answer, and only has them tried
 * once more. */
#define RECRE_TYPE_QUIT_GUARD (recre_quit_guard_get_type ())
G_DECLARE_FINAL_TYPE (RecreQuitGuard, recre_quit_guard, RECRE, QUIT_GUARD, GObject)

/* From now on, @window asks before it closes, and SIGTERM, SIGINT and SIGHUP close it. */
RecreQuitGuard *recre_quit_guard_new (GtkWindow *window, RecreStore *store);

/* Closes the window, whatever dialog it shows, unless the player has to be asked. */
void recre_quit_guard_quit (RecreQuitGuard *self);
