/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-player-settings.h"
#include "store/recre-store-players.h"

/* The players, of whom there is always one, and which of them is playing.
 *
 * Signals:
 *   "changed" ()    a player was added, changed or deleted: profiles given out before are gone
 *   "switched" ()   another player is the current one */
#define RECRE_TYPE_ROSTER (recre_roster_get_type ())
G_DECLARE_FINAL_TYPE (RecreRoster, recre_roster, RECRE, ROSTER, GObject)

#define RECRE_ROSTER_ERROR (recre_roster_error_quark ())

typedef enum
{
  RECRE_ROSTER_ERROR_NO_NAME,
  RECRE_ROSTER_ERROR_TAKEN,
  RECRE_ROSTER_ERROR_UNKNOWN,
  RECRE_ROSTER_ERROR_TOO_MANY,
} RecreRosterError;

GQuark recre_roster_error_quark (void);

/* The player who played last is the current one. @store is the one that was opened. */
RecreRoster *recre_roster_new (RecreStore *store);

/* Catches up with an import, or with another process. */
void recre_roster_refresh (RecreRoster *self);

/* Of RecreProfile, in alphabetical order. A player without a name comes first. */
const GPtrArray *recre_roster_list (RecreRoster *self);

/* NULL if there is no such player, or if @id is NULL. */
const RecreProfile *recre_roster_find (RecreRoster *self, const char *id);

const RecreProfile *recre_roster_get_current (RecreRoster *self);

/* The one after the current player, and after the last, the first. One without a name is passed
 * over, unless there is nobody else. */
const RecreProfile *recre_roster_get_next (RecreRoster *self);

/* Does nothing for an unknown @id. */
void recre_roster_switch (RecreRoster *self, const char *id);

/* Any player's store and settings, which last as long as the roster. */
RecreStore *recre_roster_get_store (RecreRoster *self, const char *id);
RecrePlayerSettings *recre_roster_get_settings (RecreRoster *self, const char *id);

/* Adds a player for each name of @text, as recre_names_split () finds them, or none at all. A name
 * that is taken is passed over. One that comes twice is two people, and the second gets a number.
 * @n_added may be NULL. */
gboolean recre_roster_add (RecreRoster *self, const char *text, guint *n_added, GError **error);

gboolean recre_roster_rename (RecreRoster *self, const char *id, const char *name, GError **error);
void recre_roster_set_face (RecreRoster *self, const char *id, guint16 face);

/* Takes a player out, unless they are the last. It can be undone until the next deletion, until
 * recre_roster_erase_deleted (), or until Récré ends. */
gboolean recre_roster_delete (RecreRoster *self, const char *id);
void recre_roster_undo_deletion (RecreRoster *self);
void recre_roster_erase_deleted (RecreRoster *self);
