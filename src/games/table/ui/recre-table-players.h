/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* Asks who sits at the table of @view. */
void recre_table_players_present (RecreView *view);
