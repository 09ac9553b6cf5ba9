/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-list-draft.h"

#include <adwaita.h>

/* Where the player edits the text of a draft, and says how its lines split. */
#define RECRE_TYPE_DRAFT_TEXT (recre_draft_text_get_type ())
G_DECLARE_FINAL_TYPE (RecreDraftText, recre_draft_text, RECRE, DRAFT_TEXT, GtkBox)

/* Comes each time that it is shown, since the sheet may have changed. */
void recre_draft_text_load (RecreDraftText *self, RecreListDraft *draft);
