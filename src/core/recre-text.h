/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Text that a player wrote, made fit to show. */

/* In characters. */
#define RECRE_LONGEST_NAME 64

/* @text on one line: precomposed, with no invisible character, no space around it, and one space
 * for each run of blanks. What is not UTF-8 becomes U+FFFD. */
char *recre_text_tidy (const char *text);

/* The same, cut to the longest name. Empty if nothing of it could be seen. */
char *recre_text_tidy_name (const char *name);

/* Tidy @text as it goes into a sentence, which a right-to-left script in it then cannot reorder.
 * Any other text comes back as it is. */
char *recre_text_isolate (const char *text);

/* Whether @character is drawn as part of the one before it, as an accent is. */
gboolean recre_text_joins_previous (gunichar character);

/* For a place in a long text: since GLib 2.76, g_str_has_prefix () measures all that follows. */
gboolean recre_text_begins_with (const char *text, const char *prefix);
