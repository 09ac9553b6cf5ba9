/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-match-board.h"

#define RECRE_TYPE_BELOTE_BOARD (recre_belote_board_get_type ())
G_DECLARE_FINAL_TYPE (RecreBeloteBoard, recre_belote_board, RECRE, BELOTE_BOARD, RecreMatchBoard)
