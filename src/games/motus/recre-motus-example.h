/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus.h"

/* Marks one word of an example against another. @msgid is words of one length, with a space between
 * them, and @answer and @guess are positions in it. The words come from @translation, which may
 * have accents and capitals, unless it lacks them or they could not be played against each other.
 */
RecreMotusRow recre_motus_example_mark (const RecreAlphabet *alphabet, const char *msgid,
                                        const char *translation, guint answer, guint guess);
