/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* Gives the coach's hints for the row being typed, a step for each press, and records each step as
 * a move. The last hint stays in the line of status whenever the view has nothing else to say. */
#define RECRE_TYPE_MOTUS_HINT_BUTTON (recre_motus_hint_button_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusHintButton, recre_motus_hint_button, RECRE, MOTUS_HINT_BUTTON,
                      GtkButton)

/* The button must be placed in @view, whose games are of Motus, and to which it adds Ctrl+H. */
GtkWidget *recre_motus_hint_button_new (RecreView *view);
