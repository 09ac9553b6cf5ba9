/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/president/recre-president-round.h"

/* Rules of thumb for the seat to move, which holds @hand. */

/* The normal level. */
RecreAction recre_president_play_plainly (const RecrePresidentTable *table, RecreCardSet hand);

/* How the strong level imagines its own later moves, and those of a good opponent. */
RecreAction recre_president_play_shrewdly (const RecrePresidentTable *table, RecreCardSet hand);
