/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The form in which text is compared: no case, no accent, œ and æ as two letters, and a straight
 * apostrophe. Returns NULL if @text is not UTF-8. */
char *recre_fold (const char *text);

/* The same, but the lower-case letters of @kept, which ends with 0, stay whole. */
char *recre_fold_keeping (const char *text, const gunichar *kept);

/* The folded form of @text if that is a word of the letters a to z alone, else NULL. Where a
 * language is played, its RecreAlphabet folds instead. */
char *recre_fold_word (const char *text);

/* The form in which a word is shown: precomposed, with no space around it. Returns NULL if @text
 * is not UTF-8. */
char *recre_tidy (const char *text);
