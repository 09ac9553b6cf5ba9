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

/* Such as "Verbes", "Lundi" or "Semaine 2". */
gboolean recre_cue_names_group (const char *text);

/* Such as "Semaine" or "Thème", above the names or the numbers of groups. */
gboolean recre_cue_heads_groups (const char *name);

/* Such as "Pluriel" or "fr_sentence", above cells that repeat the word. */
gboolean recre_cue_heads_forms (const char *name);

/* Such as "n.f.", "der" or "-euse". */
gboolean recre_cue_is_grammar (const char *text);

/* Whether the first word of @text is one. */
gboolean recre_cue_is_article (const char *text);

/* As recre_clue_gives_away (), but at once FALSE for what is too long to be an entry. */
gboolean recre_cue_gives_away (const char *clue, const char *word);

/* Whether @line only draws a rule, such as "---" or "|--|--|". */
gboolean recre_cue_is_rule (const char *line);

/* Whether @line is for the pupil to fill in, as "Prénom : ........" is. */
gboolean recre_cue_is_form (const char *line);

/* Whether @cell holds more than a number, an amount, a date, a tick or a bullet. */
gboolean recre_cue_has_words (const char *cell);

guint recre_cue_count_words (const char *cell);
gboolean recre_cue_is_capitalized (const char *cell);

/* Both stay on the line, and the first stops at a tab. */
const char *recre_cue_skip_spaces (const char *text);
const char *recre_cue_skip_blanks (const char *text);

/* What follows a leading bullet or number such as "3." or "b)"; @text if there is none. */
const char *recre_cue_skip_marker (const char *text);

/* What follows the arrow ("-->", "==", "→"…) at @text, or NULL. */
const char *recre_cue_skip_arrow (const char *text);

/* What follows the bracket that closes, on its line, the one at @text; or NULL. */
const char *recre_cue_skip_brackets (const char *text);
