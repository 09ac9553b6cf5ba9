/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"
#include "games/president/recre-president-round.h"

#define RECRE_PRESIDENT_ID "president"

/* Le Président. A seat plays cards of one value or passes. From the second round the best cards
 * go up by themselves, and the Président, then the Vice-président, gives cards back. Under "ou
 * rien" a pass misses one turn only. The highest total wins. */
#define RECRE_TYPE_PRESIDENT (recre_president_get_type ())
G_DECLARE_FINAL_TYPE (RecrePresident, recre_president, RECRE, PRESIDENT, RecreMatch)

RecreGame *recre_president_new_default (RecreLanguage language, RecreRandom *random,
                                        GError **error);

const RecrePresidentTable *recre_president_get_table (RecrePresident *self);
