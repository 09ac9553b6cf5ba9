/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The buttons that help with a word, each with its name and any cost on its face. They use the
 * actions "pendu.picture", "pendu.clue", "pendu.reveal" and "pendu.guess". */
#define RECRE_TYPE_HELPERS (recre_helpers_get_type ())
G_DECLARE_FINAL_TYPE (RecreHelpers, recre_helpers, RECRE, HELPERS, GtkBox)

GtkWidget *recre_helpers_new (void);

/* Once the clue is shown, its button may offer to translate it. */
void recre_helpers_set_translates (RecreHelpers *self, gboolean translates);
