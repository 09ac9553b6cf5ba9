/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-session.h"

#include <gtk/gtk.h>

/* Puts the questions of a session to the player, one alert at a time. It emits "agreed" with the
 * session once it has acted on a yes. */
#define RECRE_TYPE_ASKER (recre_asker_get_type ())
G_DECLARE_FINAL_TYPE (RecreAsker, recre_asker, RECRE, ASKER, GObject)

/* Alerts and errors are shown over @parent, which must outlive the asker. */
RecreAsker *recre_asker_new (GtkWidget *parent);

void recre_asker_watch (RecreAsker *self, RecreSession *session);
