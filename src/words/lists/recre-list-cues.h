/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a piece of text looks like, in any installed language. */

/* What the name of a column says that it holds. */
typedef enum
{
  RECRE_ROLE_UNKNOWN,
  RECRE_ROLE_OTHER, /* numbers, levels, themes… */
  RECRE_ROLE_MAYBE_CLUE,
  RECRE_ROLE_CLUE,
  RECRE_ROLE_MAYBE_WORD,
  RECRE_ROLE_WORD,
} RecreRole;

RecreRole recre_cue_get_role (const char *name);

/* Such as "Mots de la semaine" or "Lesson 3". */
gboolean recre_cue_is_title (const char *text);

/* Whether @cell holds more than a number, an amount, a date, a tick or a bullet. */
gboolean recre_cue_has_words (const char *cell);

guint recre_cue_count_words (const char *cell);
gboolean recre_cue_is_capitalized (const char *cell);

/* Both stay on the line, and the first stops at a tab. */
const char *recre_cue_skip_spaces (const char *text);
const char *recre_cue_skip_blanks (const char *text);

/* What follows a leading bullet or number such as "3." or "b)"; @text if there is none. */
const char *recre_cue_skip_marker (const char *text);
