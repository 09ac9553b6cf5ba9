/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/recre-table-session.h"

#include "games/table/recre-table.h"

#define KEY_PACK "pack"

struct _RecreTableSession
{
  RecreSession parent_instance;
};

G_DEFINE_FINAL_TYPE (RecreTableSession, recre_table_session, RECRE_TYPE_SESSION)

static RecreRecord *
deal_pack (RecreSession *session, RecrePack pack)
{
  RecrePile deck = recre_pile_new_pack (pack);

  recre_pile_shuffle (&deck, recre_context_get_random (recre_session_get_context (session)));
  return recre_table_new_record (&deck);
}

static RecreRecord *
recre_table_session_deal (RecreSession *session, GError **error)
{
  return deal_pack (session, g_settings_get_enum (recre_session_get_settings (session), KEY_PACK));
}

static void
recre_table_session_class_init (RecreTableSessionClass *klass)
{
  RECRE_SESSION_CLASS (klass)->deal = recre_table_session_deal;
  RECRE_SESSION_CLASS (klass)->count_undone = recre_session_count_last_move;
}

static void
recre_table_session_init (RecreTableSession *self)
{
}

static void
remember_pack (RecreSession *session)
{
  const RecrePile *deck = recre_table_get_deck (RECRE_TABLE (recre_session_get_game (session)));

  g_settings_set_enum (recre_session_get_settings (session), KEY_PACK, deck->length);
}

gboolean
recre_table_session_play_pack (RecreTableSession *self, RecrePack pack, GError **error)
{
  RecreOffer offer = { RECRE_MANNER_REPLACE, deal_pack (RECRE_SESSION (self), pack),
                       .taken = remember_pack };

  return recre_session_offer (RECRE_SESSION (self), offer, error);
}
