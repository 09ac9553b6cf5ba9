/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"
#include "words/lists/recre-word-list.h"

#include <adwaita.h>

/* What the pages of the dialog of word lists share. */

AdwComboRow *recre_list_language_add (AdwPreferencesGroup *group, RecreLanguage language);

/* Such as "12 words". */
char *recre_list_describe_length (guint n_words);

/* Gives new copies of a word and its clue, for a RecreLazyList. */
void recre_list_describe_entry (const RecreWordList *words, guint position, char **word,
                                char **clue);

/* Calls @undo with @data if the player asks. The toast owns @data. */
void recre_list_offer_undo (gpointer widget, const char *text, GCallback undo, gpointer data,
                            GClosureNotify free_data);

void recre_list_alert (gpointer widget, const char *heading, const char *body);
void recre_list_tell_saved_apart (gpointer page, const char *name);
