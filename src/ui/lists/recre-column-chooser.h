/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-list-draft.h"

#include <adwaita.h>

/* The rows that choose the sheet of a draft, and the columns of its words and clues. Each shows
 * only while there is something to choose. */
#define RECRE_TYPE_COLUMN_CHOOSER (recre_column_chooser_get_type ())
G_DECLARE_FINAL_TYPE (RecreColumnChooser, recre_column_chooser, RECRE, COLUMN_CHOOSER, GObject)

/* It adds them to @group, which it must not outlive. */
RecreColumnChooser *recre_column_chooser_new (AdwPreferencesGroup *group, RecreListDraft *draft);
