/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/table/recre-table.h"
#include "session/recre-session.h"

#define RECRE_TABLE_KEY_SECRET "hide-hands"

/* Decides which side of a card is seen. With secret hands, the only one in sight is the viewer's.
 * A look at it is no move, so that neither an undo nor a restart can show a hand again.
 *
 * It emits "shown" () when the viewer, the secrecy or the people at the table change. */
#define RECRE_TYPE_TABLE_SESSION (recre_table_session_get_type ())
G_DECLARE_FINAL_TYPE (RecreTableSession, recre_table_session, RECRE, TABLE_SESSION, RecreSession)

RecreTable *recre_table_session_get_table (RecreTableSession *self);

/* Clears the table for a new deck, and keeps to that size from then on. */
gboolean recre_table_session_play_pack (RecreTableSession *self, RecrePack pack, GError **error);

gboolean recre_table_session_has_secret_hands (RecreTableSession *self);

/* A seat, or 0 for nobody. */
guint recre_table_session_get_viewer (RecreTableSession *self);
void recre_table_session_set_viewer (RecreTableSession *self, guint seat);

/* The cards that may be shown and named. */
RecreCardSet recre_table_session_get_seen (RecreTableSession *self);

/* Plays @move once it has drawn its lots, and chosen the side on which its cards arrive. */
gboolean recre_table_session_play (RecreTableSession *self, RecreTableMove move, GError **error);

/* Moves @card to @position in @place, which may be its own. On the deck, it goes on top. */
gboolean recre_table_session_put (RecreTableSession *self, RecreCardId card, RecreTablePlace place,
                                  guint position, GError **error);

/* What a click on @card does, one on an empty @place, and a secondary click. */
gboolean recre_table_session_use_card (RecreTableSession *self, RecreCardId card, GError **error);
gboolean recre_table_session_use_place (RecreTableSession *self, RecreTablePlace place,
                                        GError **error);
gboolean recre_table_session_turn_card (RecreTableSession *self, RecreCardId card, GError **error);
