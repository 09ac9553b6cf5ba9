/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-store-games.h"
#include "words/recre-dictionary.h"

#include <gio/gio.h>

/* What the application hands to its views: settings, languages, dictionaries, chance and the store.
 * It emits "language-changed" when the interface or the words change language. */
#define RECRE_TYPE_CONTEXT (recre_context_get_type ())
G_DECLARE_FINAL_TYPE (RecreContext, recre_context, RECRE, CONTEXT, GObject)

RecreContext *recre_context_new (void);

/* The settings of the application for NULL, else those of a part of it, such as "Pendu". */
GSettings *recre_context_get_settings (RecreContext *self, const char *part);

/* Sets both languages for this run, until the player chooses others. */
void recre_context_force_language (RecreContext *self, RecreLanguage language);

/* The player's choices. None is the system's language, or for words the interface's. */
RecreLanguage recre_context_get_interface_choice (RecreContext *self);
void recre_context_choose_interface (RecreContext *self, RecreLanguage language);
RecreLanguage recre_context_get_word_choice (RecreContext *self);
void recre_context_choose_words (RecreContext *self, RecreLanguage language);

/* The language of the next word. */
RecreLanguage recre_context_get_word_language (RecreContext *self);

RecreDictionary *recre_context_get_dictionary (RecreContext *self, RecreLanguage language,
                                               GError **error);
RecreRandom *recre_context_get_random (RecreContext *self);

RecreStore *recre_context_get_store (RecreContext *self);

/* Saves @game as it stands. Returns at once. */
void recre_context_save (RecreContext *self, RecreGame *game);

/* Ends an unfinished game: as a loss if it counts and was begun, else without a trace. */
void recre_context_give_up (RecreContext *self, RecreGame *game);

/* The saved game to go on with, or NULL: the last one played, unless it is an untouched one in a
 * language that the words no longer have. */
RecreRecord *recre_context_find_saved_game (RecreContext *self, const char *id);
