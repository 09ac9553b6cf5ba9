/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"

#include <gtk/gtk.h>

/* The cards that @viewer gave or got in the awaited events of the round, from the event @first on,
 * over their sentences. NULL if there are none. */
GtkWidget *recre_exchange_view_new (RecreMatch *match, guint viewer, guint first);
