/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-match-board.h"

#define RECRE_TYPE_WAR_BOARD (recre_war_board_get_type ())
G_DECLARE_FINAL_TYPE (RecreWarBoard, recre_war_board, RECRE, WAR_BOARD, RecreMatchBoard)
