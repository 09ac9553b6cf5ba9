/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/recre-command.h"
#include "games/motus/recre-motus.h"
#include "games/motus/solver/recre-motus-lexicon.h"

/* How a command takes its words from the dictionary, when it is given no files. */
typedef RecreMotusLexicon *(*RecreLexiconMaker) (RecreDictionary *dictionary, guint length,
                                                 char first_letter);

/* The lists of --answers and --guesses, or else the dictionary's words of --length. */
RecreMotusLexicon *recre_invocation_get_lexicon (const RecreInvocation *self,
                                                 RecreLexiconMaker make, GError **error);

/* The word of --first. Leaves @first alone if the option is absent. */
gboolean recre_invocation_get_opener (const RecreInvocation *self, const RecreMotusLexicon *lexicon,
                                      guint32 *first, GError **error);

/* A RecreMotusRow for each operand, which is written GUESS:MARKS. */
GArray *recre_invocation_get_rows (const RecreInvocation *self, guint length, GError **error);
