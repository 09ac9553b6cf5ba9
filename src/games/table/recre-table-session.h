/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-pile.h"
#include "session/recre-session.h"

#define RECRE_TYPE_TABLE_SESSION (recre_table_session_get_type ())
G_DECLARE_FINAL_TYPE (RecreTableSession, recre_table_session, RECRE, TABLE_SESSION, RecreSession)

/* Clears the table for a new deck, and keeps to that size from then on. */
gboolean recre_table_session_play_pack (RecreTableSession *self, RecrePack pack, GError **error);
