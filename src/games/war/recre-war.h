/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"
#include "games/war/recre-war-round.h"

#define RECRE_WAR_ID "bataille"

/* La Bataille, with the pack of its setup. Two people each turn their own card. A computer's card
 * comes with the other, in one flip, and the turn then stays with any person. The winner gets one
 * point, and the score for the statistics is the number of tricks. */
#define RECRE_TYPE_WAR (recre_war_get_type ())
G_DECLARE_FINAL_TYPE (RecreWar, recre_war, RECRE, WAR, RecreMatch)

RecreGame *recre_war_new_default (RecreLanguage language, RecreRandom *random, GError **error);

/* Whether two people play. */
gboolean recre_war_is_duel (RecreWar *self);

/* The one move of the seat to move. */
RecreAction recre_war_get_action (RecreWar *self);

const RecreWarRules *recre_war_get_rules (RecreWar *self);

/* A seat's pile, face down. */
const RecrePile *recre_war_get_pile (RecreWar *self, guint seat);

/* What a seat has on the table, oldest first. The cards at even places are face up.
 * Empty between tricks. */
const RecrePile *recre_war_get_stake (RecreWar *self, guint seat);

/* What a seat has set aside in a short game. */
const RecrePile *recre_war_get_winnings (RecreWar *self, guint seat);

/* A trick counts once, with all its battles. */
guint recre_war_count_tricks (RecreWar *self);
