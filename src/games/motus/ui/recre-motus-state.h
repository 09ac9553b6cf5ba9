/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus-draft.h"

/* The game in sentences, for a screen reader: the try, what is known of the word, and each row.
 * @seconds is the time left, or 0 without a timer. */
char *recre_motus_describe_state (RecreMotus *game, const RecreMotusDraft *draft, guint seconds);
