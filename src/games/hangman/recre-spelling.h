/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/recre-conventions.h"

/* How text turns into the letters that a player has to find.
 *
 * Where accents count, the accented letters of the language are letters too. They are the same for
 * every word, so that offering them tells nothing; any other accent goes with its plain letter, so
 * that every word can be won. */
typedef struct
{
  const RecreConventions *conventions;
  gboolean accents_count;
} RecreSpelling;

/* Tells whether @text can be a word to find. The other functions take valid UTF-8. */
gboolean recre_spelling_check (const char *text, GError **error);

/* The accented letters that count, or "". */
const char *recre_spelling_get_accented (RecreSpelling self);

/* Every letter that can be proposed. */
char *recre_spelling_dup_alphabet (RecreSpelling self);

/* The lower-case letters that @character stands for: none for a sign, two for a ligature. */
char *recre_spelling_split (RecreSpelling self, gunichar character);

/* The same for a whole precomposed text. */
char *recre_spelling_dup_letters (RecreSpelling self, const char *text);

/* Whether @text, which may be any bytes, is exactly one such letter. */
gboolean recre_spelling_is_letter (RecreSpelling self, const char *text);

/* The size in bytes of an article at the start of @text, with its space or its
 * apostrophe. It is 0 where no letter follows. */
gsize recre_spelling_measure_article (RecreSpelling self, const char *text);

/* @character as it is, or else as a capital. */
char *recre_spelling_write (gunichar character, gboolean keep_case);
