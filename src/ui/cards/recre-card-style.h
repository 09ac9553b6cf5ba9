/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-pile.h"
#include "session/recre-context.h"

#include <adwaita.h>

#define RECRE_CARDS_SETTINGS "Cards"

/* The player's choices for every card on screen. Like the palette, they belong to the process.
 * Until this is called, they have their defaults. */
void recre_card_style_follow (RecreContext *context);

gboolean recre_card_style_has_four_colors (void);

/* What to multiply a duration by: 1 at the normal speed. */
double recre_card_style_get_pace (void);

/* Redraws @widget whenever the colours of the suits change. */
void recre_card_style_watch (GtkWidget *widget);

/* Gives @widget the "cards." actions, and adds their items to @menu. */
void recre_card_style_add_menu (GtkWidget *widget, GMenu *menu);

void recre_card_style_add_preferences (AdwPreferencesGroup *group, RecreContext *context);
