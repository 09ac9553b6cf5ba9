/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus.h"
#include "games/motus/solver/recre-motus-lexicon.h"

/* Random words of the first @n_letters of the alphabet: with few, most words repeat a letter.
 * Words drawn twice make the lists shorter. */
RecreMotusLexicon *recre_test_new_lexicon (guint length, guint n_letters, guint n_answers,
                                           guint n_guesses, RecreRandom *random);

RecreDictionary *recre_test_open_dictionary (RecreLanguage language);

/* The game's own marks, as recre-motus-kernel.h numbers them. */
guint recre_test_get_pattern (const char *answer, const char *guess);

/* A game that takes any letters as a guess. */
RecreMotus *recre_test_new_game (const char *answer, RecreMotusRules rules);
