/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match-player.h"
#include "cards/recre-story.h"
#include "games/eights/recre-eights.h"
#include "games/president/recre-president.h"
#include "games/war/recre-war.h"

#define HANDS(...) ((const char *const[RECRE_MAX_SEATS]){ __VA_ARGS__ })

RecreCardSet recre_test_cards (const char *codes);

RecreSetup recre_test_seat_all (guint n_seats, RecrePlayer player, guint64 number);

/* Stacks the deal: each hand of @hand_size begins with its part of @hands, and @next follows the
 * hands. The other cards fill the gaps, from the end of a new pack. */
void recre_test_stack (RecreRecord *record, const char *const *hands, guint hand_size,
                       const char *next);

RecreMatch *recre_test_load (const RecreRecord *record);

/* @moves are separated by commas. */
void recre_test_play (RecreMatch *match, const char *moves);

/* The message holds @cause, and the match stays as it was. */
void recre_assert_refuses (RecreMatch *match, const char *move, const char *cause);

/* The story of the last move, as an onlooker hears it, is exactly @expected. */
void recre_assert_told (RecreMatch *match, const char *expected);

/* Records with their options under the keys that saved games have. */
RecreRecord *recre_test_eights_record (const RecreSetup *setup, const RecreEightsRules *rules);
RecreRecord *recre_test_president_record (const RecreSetup *setup,
                                          const RecrePresidentRules *rules);
RecreRecord *recre_test_war_record (const RecreSetup *setup, const RecreWarRules *rules);

/* A game with one of all its combinations of options and numbers of seats, by @variant. */
RecreRecord *recre_test_new_eights (guint variant, RecrePlayer player);
RecreRecord *recre_test_new_president (guint variant, RecrePlayer player);
RecreRecord *recre_test_new_war (guint variant, RecrePlayer player);

/* As the session does it. */
void recre_test_undo (RecreMatch *match);
