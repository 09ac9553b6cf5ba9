/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-random.h"
#include "session/recre-clock.h"
#include "session/recre-roster.h"
#include "store/recre-store-games.h"
#include "words/recre-dictionary.h"

#include <gio/gio.h>

/* What all the sessions share: players, settings, languages, dictionaries, chance, time and the
 * store. It emits "language-changed" when the interface or the words change language. */
#define RECRE_TYPE_CONTEXT (recre_context_get_type ())
G_DECLARE_FINAL_TYPE (RecreContext, recre_context, RECRE, CONTEXT, GObject)

RecreContext *recre_context_new (RecreClock clock);

/* Where Récré keeps its database. */
char *recre_context_dup_folder (void);

RecreRoster *recre_context_get_roster (RecreContext *self);

/* The settings that all players share for NULL, else the current player's for a part of the
 * application, such as "Pendu". */
GSettings *recre_context_get_settings (RecreContext *self, const char *part);

/* The current player's RECRE_KEY_KEYBOARD and RECRE_KEY_WORDS. */
GSettings *recre_context_get_own_settings (RecreContext *self);

/* Sets both languages for this run, until the player chooses others. */
void recre_context_force_language (RecreContext *self, RecreLanguage language);

/* The player's choices. None is the system's language, or for words the interface's. */
RecreLanguage recre_context_get_interface_choice (RecreContext *self);
void recre_context_choose_interface (RecreContext *self, RecreLanguage language);
RecreLanguage recre_context_get_word_choice (RecreContext *self);
void recre_context_choose_words (RecreContext *self, RecreLanguage language);

/* Chooses the words' language, which follows the interface again if it is the same. */
void recre_context_play_words_in (RecreContext *self, RecreLanguage language);

/* The language of the next word. */
RecreLanguage recre_context_get_word_language (RecreContext *self);

RecreDictionary *recre_context_get_dictionary (RecreContext *self, RecreLanguage language,
                                               GError **error);
RecreRandom *recre_context_get_random (RecreContext *self);
const RecreClock *recre_context_get_clock (RecreContext *self);

/* The current player's. It stays theirs after a switch. */
RecreStore *recre_context_get_store (RecreContext *self);
