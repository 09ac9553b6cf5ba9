/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-random.h"
#include "words/lists/recre-word-list.h"
#include "words/recre-theme.h"

/* The words that are handed out, on paper or in a message. */

RecreWordList *recre_handout_load_theme (const RecreTheme *theme, RecreLanguage language,
                                         GError **error);

/* @count of @words at random, or all if there are no more, in their order. */
RecreWordList *recre_handout_pick (const RecreWordList *words, guint count, RecreRandom *random);

/* A word a line, and nothing else: it reads well anywhere, and can be pasted back as a list. */
char *recre_handout_to_text (const RecreWordList *words);
