/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/recre-catalog.h"

#include "games/belote/recre-belote.h"
#include "games/eights/recre-eights.h"
#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-hangman-session.h"
#include "games/hangman/recre-hangman.h"
#include "games/motus/recre-motus-session.h"
#include "games/motus/recre-motus.h"
#include "games/patience/recre-patience-session.h"
#include "games/president/recre-president.h"
#include "games/table/recre-table-session.h"
#include "games/table/recre-table.h"
#include "games/war/recre-war.h"
#include "session/recre-match-session.h"

#include <glib/gi18n.h>

static const RecreCatalogEntry entries[] = {
  { RECRE_HANGMAN_ID, N_ ("Hangman"), recre_hangman_get_type, recre_hangman_session_get_type,
    RECRE_HANGMAN_SETTINGS, recre_hangman_new_default },
  { RECRE_MOTUS_ID, N_ ("Motus"), recre_motus_get_type, recre_motus_session_get_type,
    RECRE_MOTUS_SETTINGS, recre_motus_new_default },
  { RECRE_TABLE_ID, N_ ("Card Table"), recre_table_get_type, recre_table_session_get_type, "Table",
    recre_table_new_default },
  { RECRE_WAR_ID, N_ ("War"), recre_war_get_type, recre_match_session_get_type, "Bataille",
    recre_war_new_default },
  { RECRE_EIGHTS_ID, N_ ("Crazy Eights"), recre_eights_get_type, recre_match_session_get_type,
    "Huit", recre_eights_new_default },
  { RECRE_PRESIDENT_ID, N_ ("President"), recre_president_get_type, recre_match_session_get_type,
    "President", recre_president_new_default },
  { RECRE_REUSSITE_ID, N_ ("Solitaire"), recre_patience_get_type, recre_patience_session_get_type,
    "Reussite", recre_patience_new_default_reussite },
  { RECRE_FREECELL_ID, N_ ("FreeCell"), recre_patience_get_type, recre_patience_session_get_type,
    "Freecell", recre_patience_new_default_freecell },
  { RECRE_BELOTE_ID, N_ ("Belote"), recre_belote_get_type, recre_match_session_get_type, "Belote",
    recre_belote_new_default },
};

const RecreCatalogEntry *
recre_catalog_get_all (gsize *n_entries)
{
  *n_entries = G_N_ELEMENTS (entries);
  return entries;
}

const RecreCatalogEntry *
recre_catalog_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (g_strcmp0 (entries[i].id, id) == 0)
      return &entries[i];
  return NULL;
}

RecreGame *
recre_catalog_load (const RecreRecord *record, GError **error)
{
  const RecreCatalogEntry *entry = recre_catalog_find (record->game);

  if (entry == NULL)
    {
      g_set_error (error, RECRE_GAME_ERROR, RECRE_GAME_ERROR_BAD_RECORD,
                   _ ("This version of Récré has no game “%s”"), record->game);
      return NULL;
    }
  return recre_game_new (entry->get_type (), record, error);
}

RecreSession *
recre_catalog_new_session (const char *id, RecreContext *context)
{
  const RecreCatalogEntry *entry = recre_catalog_find (id);

  return recre_session_new (entry->get_session_type (), context, entry->id, entry->get_type (),
                            entry->settings);
}
