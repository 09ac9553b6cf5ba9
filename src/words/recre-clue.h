/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A clue gives its word away if it holds it whole, in any case, with or without its accents and
 * its article, or with an ending such as a plural's. Any thread may ask. */
gboolean recre_clue_gives_away (const char *clue, const char *word);

/* @clue with “…” wherever it gives @word away. */
char *recre_clue_mask (const char *clue, const char *word);
