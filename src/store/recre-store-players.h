/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-profile.h"
#include "store/recre-store.h"

/* The players of a database. RecreRoster holds the rules about their names. */

#define RECRE_MOST_PLAYERS 200

/* The RecreProfile of those who are not deleted, oldest first. The array owns them. */
GPtrArray *recre_store_list_players (RecreStore *self);

/* The same for a store that is not open. Nothing in @folder is created or changed. */
GPtrArray *recre_store_peek_players (const char *folder);

void recre_store_add_player (RecreStore *self, const RecreProfile *profile);

/* Takes the name and the face of @profile. */
void recre_store_update_player (RecreStore *self, const RecreProfile *profile);

/* A deleted player is neither listed nor exported, but loses nothing until they are erased. The
 * last player cannot be deleted. */
void recre_store_set_player_deleted (RecreStore *self, const char *id, gboolean deleted);

/* Erases the deleted players for good, from the file and from its backups. Returns whether the
 * first player was among them. */
gboolean recre_store_erase_deleted_players (RecreStore *self);

/* A text that is kept for the store's player, and is not exported. At first it is empty. */
char *recre_store_load_settings (RecreStore *self);
void recre_store_save_settings (RecreStore *self, const char *text);
