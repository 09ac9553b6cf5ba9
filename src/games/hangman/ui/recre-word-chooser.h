/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* Where the words of le Pendu come from, as a page of pictures, and on another page the ways to
 * play them. Each choice activates an action of the view. */
#define RECRE_TYPE_WORD_CHOOSER (recre_word_chooser_get_type ())
G_DECLARE_FINAL_TYPE (RecreWordChooser, recre_word_chooser, RECRE, WORD_CHOOSER, GtkBox)

void recre_word_chooser_present (RecreView *view, gboolean in_class);
