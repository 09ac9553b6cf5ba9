/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-store.h"

/* The settings of one player. The first player's are the desktop's own GSettings. Another's have
 * the same schemas, and are kept in the database with the rest of what is theirs. */
#define RECRE_TYPE_PLAYER_SETTINGS (recre_player_settings_get_type ())
G_DECLARE_FINAL_TYPE (RecrePlayerSettings, recre_player_settings, RECRE, PLAYER_SETTINGS, GObject)

/* The keys of the application's schema that each player sets for themselves. */
#define RECRE_KEY_KEYBOARD "keyboard-layout"
#define RECRE_KEY_WORDS "word-language"

/* Those of the store's player. */
RecrePlayerSettings *recre_player_settings_new (RecreStore *store);

/* The application's schema for NULL, else that of a part of it, such as "Pendu". */
GSettings *recre_player_settings_get (RecrePlayerSettings *self, const char *part);

/* Takes the keyboard and the language of the words from @other. */
void recre_player_settings_inherit (RecrePlayerSettings *self, RecrePlayerSettings *other);

/* Puts every key that is the player's back to its default. */
void recre_player_settings_erase (RecrePlayerSettings *self);
