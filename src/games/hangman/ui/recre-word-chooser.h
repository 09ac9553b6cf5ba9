/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* Offers the difficulty, the dictionary, the themes, the player's lists and the ways to play
 * together. A choice closes the dialog and activates one of these actions on @view:
 * "pendu.play-theme", "pendu.play-list", "pendu.two-players", "pendu.class-mode", "win.lists". */
void recre_word_chooser_present (RecreView *view, gboolean in_class);
