/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-match-board.h"

#define RECRE_TYPE_PRESIDENT_BOARD (recre_president_board_get_type ())
G_DECLARE_FINAL_TYPE (RecrePresidentBoard, recre_president_board, RECRE, PRESIDENT_BOARD,
                      RecreMatchBoard)
