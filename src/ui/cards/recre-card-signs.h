/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-card-sheet.h"

/* Draws a layer that is neither a face nor the back, in the box of a card. On a card of a small
 * @width in pixels, lines are bolder. */
void recre_card_signs_draw (cairo_t *cr, GtkWidget *widget, RecreLayer layer, int width);
