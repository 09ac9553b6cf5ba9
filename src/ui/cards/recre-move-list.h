/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"

#include <gtk/gtk.h>

/* Fills @box with at most @limit moves of the round, the last first, and with no secret from
 * @viewer, who may be RECRE_NO_SEAT. */
void recre_move_list_fill (GtkBox *box, RecreMatch *match, guint viewer, guint limit);

/* Presents all of them. */
void recre_move_list_present (GtkWidget *parent, RecreMatch *match, guint viewer);
