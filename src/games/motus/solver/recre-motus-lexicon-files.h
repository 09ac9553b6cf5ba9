/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/solver/recre-motus-lexicon.h"

/* Reads two UTF-8 files of one word a line, in any case and with any accents. Errors are
 * translated, so this belongs to the main thread. */
RecreMotusLexicon *recre_motus_lexicon_new_from_files (const RecreAlphabet *alphabet,
                                                       const char *answers_path,
                                                       const char *guesses_path, GError **error);
