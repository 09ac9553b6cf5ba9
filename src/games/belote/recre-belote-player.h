/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-round.h"

/* The move of @seat, whose turn it is, from its own @hand and what is public. */
RecreMatchDecision recre_belote_player_choose (const RecreBeloteTable *table, guint seat,
                                               RecreCardSet hand, RecrePlayer level,
                                               RecreRandom *random);
