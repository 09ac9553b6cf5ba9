/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/recre-command-solver.h"
#include "cli/recre-command.h"

extern const RecreCommand recre_command_pendu;
extern const RecreCommand recre_command_motus;
extern const RecreCommand recre_command_daily;
extern const RecreCommand recre_command_score;
extern const RecreCommand recre_command_card;
extern const RecreCommand recre_command_deal;
extern const RecreCommand recre_command_patience;
extern const RecreCommand recre_command_belote;
extern const RecreCommand recre_command_words;
extern const RecreCommand recre_command_list;
extern const RecreCommand recre_command_sheet;
extern const RecreCommand recre_command_simulate;
