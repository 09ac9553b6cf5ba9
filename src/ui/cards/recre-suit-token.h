/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card-id.h"

#include <gtk/gtk.h>

/* A suit on a round counter, as large as its widget. */
#define RECRE_TYPE_SUIT_TOKEN (recre_suit_token_get_type ())
G_DECLARE_FINAL_TYPE (RecreSuitToken, recre_suit_token, RECRE, SUIT_TOKEN, GtkWidget)

/* With a @size of -1, the style sheet gives it. */
GtkWidget *recre_suit_token_new (RecreSuit suit, int size);
void recre_suit_token_set_suit (RecreSuitToken *self, RecreSuit suit);
