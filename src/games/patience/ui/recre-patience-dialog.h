/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* The choice of a new game: a level, the deal of the day or a number. */
#define RECRE_TYPE_PATIENCE_DIALOG (recre_patience_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecrePatienceDialog, recre_patience_dialog, RECRE, PATIENCE_DIALOG,
                      AdwPreferencesPage)

void recre_patience_dialog_present (RecreView *view);
