/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"

/* All that the model tells of its position, and nothing of its record, as text to compare. It fails
 * for a kind of game that it has not been taught. */
char *recre_test_dup_position (RecreGame *game);
