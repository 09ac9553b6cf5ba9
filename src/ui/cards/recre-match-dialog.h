/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* Sets up the next match of @view, whose session is a RecreMatchSession. It edits the game's
 * settings, and writes nothing until the player deals. */
void recre_match_dialog_present (RecreView *view);
