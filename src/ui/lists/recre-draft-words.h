/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-list-draft.h"

#include <adwaita.h>

/* The words of a draft, with a question under those that the dictionary does not know. */
#define RECRE_TYPE_DRAFT_WORDS (recre_draft_words_get_type ())
G_DECLARE_FINAL_TYPE (RecreDraftWords, recre_draft_words, RECRE, DRAFT_WORDS, GtkBox)

/* Comes after each change of @draft, which is not held. NULL empties it. */
void recre_draft_words_show (RecreDraftWords *self, RecreListDraft *draft);
