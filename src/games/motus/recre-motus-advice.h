/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-hint.h"

/* The coach's findings, in translated words. */

/* A hint in sentences, from the one that tells least: the number of words left, a letter, the best
 * guess. There is one at least, and a step with nothing to tell is left out. */
GStrv recre_motus_advice_word_hint (const RecreMotusHint *hint, RecreDictionary *dictionary);

/* A packed word in capitals, with its accents if the dictionary has it. */
char *recre_motus_advice_spell (RecreDictionary *dictionary, const char *packed);
