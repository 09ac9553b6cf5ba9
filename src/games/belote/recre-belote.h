/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"
#include "games/belote/recre-belote-events.h"
#include "games/belote/recre-belote-round.h"

#define RECRE_BELOTE_ID "belote"

/* Classic belote: seats 0 and 2 against seats 1 and 3. A seat passes, takes in a suit, or plays one
 * card. The game says belote, rebelote and the annonces for the players. A deal that nobody takes
 * is a round without points. */
#define RECRE_TYPE_BELOTE (recre_belote_get_type ())
G_DECLARE_FINAL_TYPE (RecreBelote, recre_belote, RECRE, BELOTE, RecreMatch)

RecreGame *recre_belote_new_default (RecreLanguage language, RecreRandom *random, GError **error);

const RecreBeloteTable *recre_belote_get_table (RecreBelote *self);

/* NULL until the eighth trick has been played. */
const RecreBeloteCount *recre_belote_get_count (RecreBelote *self);

/* The present deal with its secrets, for a review. */
const RecreBeloteRound *recre_belote_get_round (RecreBelote *self);
