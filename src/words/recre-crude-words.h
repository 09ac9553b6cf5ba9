/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"

#define RECRE_CRUDE_WORDS_FILE "crude.txt"

/* The crude and insulting words of a language, in all their forms. A player may type them, but the
 * program never brings one up. No answer of the dictionary is among them. They are read when first
 * asked for, from any thread, and kept for good. */

/* Folded, in no order, and followed by NULL. */
const char *const *recre_crude_words_get (RecreLanguage language);

/* The same, packed, as a set that must not be changed. */
GHashTable *recre_crude_words_get_packed (RecreLanguage language);
