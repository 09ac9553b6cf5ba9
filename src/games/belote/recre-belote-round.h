/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match-round.h"
#include "games/belote/recre-belote-table.h"

typedef struct
{
  RecreMatchRound common;
  RecreBeloteTable table;
  RecrePile deck; /* as it was before the deal */
  RecreBeloteAnnonces annonces[RECRE_BELOTE_SEATS];
  RecreBeloteCount count;
} RecreBeloteRound;

typedef struct
{
  RecrePerspective common;
  RecreBeloteTable table;
} RecreBelotePerspective;

void recre_belote_round_deal (RecreBeloteRound *self, const RecreMatchRound *blank,
                              const RecreBeloteRules *rules, const RecrePile *deck, guint held);

/* The points that ties leave to the next deal. */
guint recre_belote_round_get_held (const RecreBeloteRound *self);

RecreCardSet recre_belote_round_get_playable (const RecreBeloteRound *self);

/* @action must be legal. */
void recre_belote_round_perform (RecreBeloteRound *self, const RecreAction *action);
