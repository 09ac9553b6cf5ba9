/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/compiler/recre-source-file.h"
#include "words/recre-alphabet.h"

/* Checks the two lists of a language, and makes the contents of its dictionary. */
GVariant *recre_dictionary_compile (const RecreAlphabet *alphabet, const RecreSourceFile *accepted,
                                    const RecreSourceFile *answers);
