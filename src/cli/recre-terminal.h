/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"

/* Whether a person reads the output as it comes. */
gboolean recre_terminal_is_attached (void);
gboolean recre_terminal_has_color (void);

/* The next line of standard input, without the blanks around it. NULL at the end of the input, and
 * with an error for a line that is too long: it may never end. */
char *recre_terminal_read_line (GError **error);

/* Plays one line of input, and prints what came of it. */
typedef gboolean (*RecreTurnFunc) (RecreGame *game, const char *line, GError **error);

/* Feeds standard input to @game until either ends. Blank lines are skipped and refusals go to
 * standard error. @word, unless NULL, is printed once the game is won or lost. Only a line that is
 * too long is an error. */
gboolean recre_terminal_play (RecreGame *game, RecreTurnFunc turn, const char *word,
                              GError **error);
