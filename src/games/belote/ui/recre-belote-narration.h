/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote.h"

/* Translated, plain text about a deal. */

/* The seat that is called "you" by what everybody sees: that of a person who is alone with
 * computers, or else RECRE_NO_SEAT. */
guint recre_belote_find_you (RecreMatch *match);

/* "Us" or "Them", as the seat @near sees it. */
const char *recre_belote_narrate_side (guint side, guint near);

/* These three have no full stop. The last two are for a deal that was taken. */
const char *recre_belote_narrate_round (const RecreBeloteTable *table);
char *recre_belote_narrate_trumps (const RecreBeloteTable *table);
char *recre_belote_narrate_taker (RecreMatch *match, const RecreBeloteTable *table);

/* Who played what in the trick @index, and who won it if it is over. */
char *recre_belote_narrate_trick (RecreMatch *match, const RecreBeloteTable *table, guint index);
char *recre_belote_narrate_trick_winner (RecreMatch *match, const RecreBeloteTable *table,
                                         guint index);
char *recre_belote_narrate_card (RecreMatch *match, RecreBeloteLaid laid);

/* The verdict, its reason, and each line of the count. */
char *recre_belote_narrate_count (const RecreBeloteCount *count);
