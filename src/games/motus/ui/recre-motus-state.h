/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus-draft.h"

/* The game in sentences, for a screen reader: the try, what is known of the word, and each row.
 * @seconds is the time left, or 0 without a timer. */
char *recre_motus_describe_state (RecreMotus *game, const RecreMotusDraft *draft, guint seconds);

/* The marks of the last guess, in each grid that it went into. */
char *recre_motus_describe_guess (RecreMotus *game);

/* What is known of a packed @letter in each of several grids, or NULL if it was not tried. */
char *recre_motus_describe_letter (RecreMotus *game, char letter);
