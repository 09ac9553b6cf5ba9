/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-tableau.h"

/* Adds @test for each of the three rules, which it receives as GUINT_TO_POINTER (). */
void recre_test_add_for_all_rules (const char *name, GTestDataFunc test);

/* Plays a move that the rules must accept. */
void recre_test_tableau_play (RecreTableau *tableau, RecreTableauMove move);

/* Returns FALSE if there is no move. */
gboolean recre_test_tableau_play_any (RecreTableau *tableau, RecreRandom *random);
