/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"

/* Whether a person reads the output as it comes. */
gboolean recre_terminal_is_attached (void);
gboolean recre_terminal_has_color (void);

/* Plays one line of input, and prints what came of it. */
typedef gboolean (*RecreTurnFunc) (RecreGame *game, const char *line, GError **error);

/* Feeds standard input to @game until either ends. Blank lines are skipped and refusals go to
 * standard error. @word, unless NULL, is printed once the game is won or lost. Only a line that is
 * too long is an error. */
gboolean recre_terminal_play (RecreGame *game, RecreTurnFunc turn, const char *word,
                              GError **error);
