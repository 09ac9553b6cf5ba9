/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* What is about a match as a whole, for a view of a RecreMatchSession: the header bar, the new
 * game, and the actions "match.again", "match.replay", "match.copy-number" and "match.scores". */
void recre_match_menu_install (RecreViewClass *klass);
void recre_match_menu_attach (RecreView *view);
