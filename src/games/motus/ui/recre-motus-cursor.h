/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/ui/recre-motus-grid.h"
#include "ui/recre-view.h"

/* Lets the arrows, Home, End and a click on @grid move along the row being typed in @view. */
void recre_motus_cursor_attach (RecreView *view, RecreMotusGrid *grid);
