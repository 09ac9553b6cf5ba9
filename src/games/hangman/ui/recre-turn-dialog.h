/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* Asks whose turn it is with a list, shows who has had theirs, and suggests the next player. The
 * answer goes to the action "class.hand-to" of the view. */
#define RECRE_TYPE_TURN_DIALOG (recre_turn_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecreTurnDialog, recre_turn_dialog, RECRE, TURN_DIALOG, AdwBin)

void recre_turn_dialog_present (RecreView *view, const char *list);
