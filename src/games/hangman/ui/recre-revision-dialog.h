/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* The player's five boxes, and the button that plays the words due, through "class.revise". */
#define RECRE_TYPE_REVISION_DIALOG (recre_revision_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecreRevisionDialog, recre_revision_dialog, RECRE, REVISION_DIALOG, AdwBin)

void recre_revision_dialog_present (RecreView *view);
