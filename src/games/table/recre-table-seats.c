/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/recre-table-seats.h"

#include "core/recre-text.h"
#include "games/table/recre-table.h"

#include <glib/gi18n.h>

#define KEY_N_SEATS "n-seats"
#define KEY_PLAYERS "seat-players"
#define KEY_GUESTS "guests"

guint
recre_table_seats_get_chosen (RecreSession *session)
{
  return g_settings_get_int (recre_session_get_settings (session), KEY_N_SEATS);
}

guint
recre_table_seats_count (RecreSession *session)
{
  guint n_players = recre_table_get_n_players (RECRE_TABLE (recre_session_get_game (session)));
  guint n_chosen = recre_table_seats_get_chosen (session);

  return MAX (n_players, n_chosen);
}

const RecreProfile *
recre_table_seats_get_player (RecreSession *session, guint seat)
{
  RecreRoster *roster = recre_context_get_roster (recre_session_get_context (session));
  const RecreProfile *current = recre_roster_get_current (roster);
  g_auto (GStrv) ids = g_settings_get_strv (recre_session_get_settings (session), KEY_PLAYERS);
  g_autofree char *guest = recre_table_seats_dup_guest (session, seat);

  if (*guest != '\0')
    return NULL;
  if (*ids == NULL)
    return seat == 1 && *current->name != '\0' ? current : NULL;
  return seat <= g_strv_length (ids) ? recre_roster_find (roster, ids[seat - 1]) : NULL;
}

char *
recre_table_seats_dup_guest (RecreSession *session, guint seat)
{
  g_auto (GStrv) guests = g_settings_get_strv (recre_session_get_settings (session), KEY_GUESTS);

  return recre_text_tidy_name (seat <= g_strv_length (guests) ? guests[seat - 1] : "");
}

char *
recre_table_seats_dup_name (RecreSession *session, guint seat)
{
  const RecreProfile *player = recre_table_seats_get_player (session, seat);
  g_autofree char *guest = recre_table_seats_dup_guest (session, seat);
  const char *name = player != NULL ? player->name : guest;

  return *name != '\0' ? recre_text_isolate (name) : g_strdup_printf (_ ("Player %u"), seat);
}

guint16
recre_table_seats_get_face (RecreSession *session, guint seat)
{
  const RecreProfile *player = recre_table_seats_get_player (session, seat);
  g_autofree char *guest = recre_table_seats_dup_guest (session, seat);

  if (player != NULL)
    return player->face;
  return *guest != '\0' ? g_str_hash (guest) : seat - 1;
}

/* Someone who plays alone has chosen no players, not even for the day when there are some. */
void
recre_table_seats_choose (RecreSession *session, guint n_seats, const char *const *players,
                          const char *const *guests)
{
  GSettings *settings = recre_session_get_settings (session);
  RecreRoster *roster = recre_context_get_roster (recre_session_get_context (session));

  g_settings_set_strv (settings, KEY_PLAYERS, recre_roster_list (roster)->len > 1 ? players : NULL);
  g_settings_set_strv (settings, KEY_GUESTS, guests);
  g_settings_set_int (settings, KEY_N_SEATS, (int) n_seats);
}
