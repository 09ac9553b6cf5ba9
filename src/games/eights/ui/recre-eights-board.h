/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-match-board.h"

#define RECRE_TYPE_EIGHTS_BOARD (recre_eights_board_get_type ())
G_DECLARE_FINAL_TYPE (RecreEightsBoard, recre_eights_board, RECRE, EIGHTS_BOARD, RecreMatchBoard)
