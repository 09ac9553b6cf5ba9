/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "games/patience/recre-tableau.h"
#include "ui/cards/recre-felt.h"

/* The piles of a patience, whose ids are their places. It may lag behind the game, so as to show
 * quick moves one by one. It emits "stepped" for each of them, and "won" once the last card is seen
 * to be home. The digits go to the columns and read them out. */
#define RECRE_TYPE_PATIENCE_BOARD (recre_patience_board_get_type ())
G_DECLARE_FINAL_TYPE (RecrePatienceBoard, recre_patience_board, RECRE, PATIENCE_BOARD, RecreFelt)

/* @ending stands in the middle after a win. Without one, the board takes no input. */
RecrePatienceBoard *recre_patience_board_new (GtkWidget *ending);

RecrePileView *recre_patience_board_get_pile (RecrePatienceBoard *self, RecreTableauPlace place);

/* Three ways to show a position: dealt from the middle, at once, or after those still waiting. */
void recre_patience_board_deal (RecrePatienceBoard *self, const RecreTableau *tableau);
void recre_patience_board_jump (RecrePatienceBoard *self, const RecreTableau *tableau);
void recre_patience_board_append (RecrePatienceBoard *self, const RecreTableau *tableau);

void recre_patience_board_catch_up (RecrePatienceBoard *self);

/* Marks the cards of @hint and where they go, and gives them the keyboard. The marks go with the
 * position. */
void recre_patience_board_show_hint (RecrePatienceBoard *self, RecreTableauMove hint);

/* For a RecrePage. */
GtkWidget *recre_patience_board_new_replay (void);
void recre_patience_board_show_replay (GtkWidget *board, RecreGame *game, const char *move);
