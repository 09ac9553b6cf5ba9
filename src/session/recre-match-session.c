/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-match-session.h"

#include "store/recre-statistics.h"

#include <glib/gi18n.h>

#define KEY_PACK "pack"

struct _RecreMatchSession
{
  RecreSession parent_instance;
};

G_DEFINE_FINAL_TYPE (RecreMatchSession, recre_match_session, RECRE_TYPE_SESSION)

static RecreRoster *
get_roster (RecreSession *session)
{
  return recre_context_get_roster (recre_session_get_context (session));
}

/* A name is easier to follow than a number, above all beside a score. */
static void
name_computers (RecreSetup *setup)
{
  static const char *const names[RECRE_MAX_SEATS] = {
    NC_ ("robot", "Beep"),  NC_ ("robot", "Pixel"),  NC_ ("robot", "Turbo"),
    NC_ ("robot", "Radar"), NC_ ("robot", "Zigzag"), NC_ ("robot", "Bolt"),
  };

  for (guint i = 0; i < setup->n_seats; i++)
    if (setup->seats[i].player != RECRE_PLAYER_PERSON)
      setup->seats[i].name = g_dpgettext2 (NULL, "robot", names[i]);
}

static RecreRecord *
deal_number (RecreSession *session, const guint64 *number)
{
  GSettings *settings = recre_session_get_settings (session);
  g_autoptr (GVariant) seats = g_settings_get_value (settings, "seats");
  g_autoptr (GTypeClass) type = g_type_class_ref (recre_session_get_game_type (session));
  const RecreMatchClass *rules = RECRE_MATCH_CLASS (type);
  RecreRandom *random = recre_context_get_random (recre_session_get_context (session));
  RecreSetup setup = recre_setup_from_seats (seats, rules);

  gboolean has_only_guests = !recre_setup_seat_players (&setup, settings, get_roster (session));

  name_computers (&setup);
  setup.number = number != NULL ? *number : recre_setup_pick_number (random);
  setup.pack = recre_match_class_get_pack (rules);
  for (const RecreHouseRule *rule = rules->house_rules; rule->key != NULL; rule++)
    if (g_str_equal (rule->key, KEY_PACK))
      setup.pack = g_settings_get_enum (settings, KEY_PACK);

  RecreRecord *record = recre_setup_to_record (&setup, recre_session_get_id (session));

  if (has_only_guests)
    record->counted = FALSE;
  recre_house_rules_write (rules->house_rules, settings, record);
  return record;
}

static RecreRecord *
recre_match_session_deal (RecreSession *session, GError **error)
{
  return deal_number (session, NULL);
}

static gboolean
recre_match_session_request (RecreSession *session, const RecreRequest *request, GError **error)
{
  return recre_match_session_play_number (RECRE_MATCH_SESSION (session), request->seed, error);
}

/* Computers may have played already: a match is begun only once a person has. */
static gboolean
recre_match_session_is_begun (RecreSession *session, RecreGame *game)
{
  return recre_match_can_undo (RECRE_MATCH (game));
}

static guint
recre_match_session_count_undone (RecreSession *session)
{
  return recre_match_count_undone (RECRE_MATCH (recre_session_get_game (session)));
}

/* A match that is given up is lost for all who sat at it. */
static void
recre_match_session_list_stakes (RecreSession *session, GArray *stakes)
{
  RecreMatch *match = RECRE_MATCH (recre_session_get_game (session));
  const RecreSetup *setup = recre_match_get_setup (match);
  gboolean is_over = recre_game_is_over (RECRE_GAME (match));

  for (guint seat = 0; seat < setup->n_seats; seat++)
    {
      guint side = recre_setup_get_side (setup, seat);
      RecreStake stake = { setup->seats[seat].profile, seat,
                           is_over ? recre_match_get_side_outcome (match, side)
                                   : RECRE_OUTCOME_LOST,
                           recre_match_get_total (match, side) };

      if (recre_roster_find (get_roster (session), stake.player) != NULL)
        g_array_append_val (stakes, stake);
    }
}

static void
recre_match_session_class_init (RecreMatchSessionClass *klass)
{
  RecreSessionClass *session_class = RECRE_SESSION_CLASS (klass);

  session_class->deal = recre_match_session_deal;
  session_class->request = recre_match_session_request;
  session_class->is_begun = recre_match_session_is_begun;
  session_class->count_undone = recre_match_session_count_undone;
  session_class->list_stakes = recre_match_session_list_stakes;
}

static void
recre_match_session_init (RecreMatchSession *self)
{
}

gboolean
recre_match_session_play_number (RecreMatchSession *self, const guint64 *number, GError **error)
{
  RecreOffer offer = { RECRE_MANNER_REPLACE, deal_number (RECRE_SESSION (self), number) };

  return recre_session_offer (RECRE_SESSION (self), offer, error);
}

gboolean
recre_match_session_replay (RecreMatchSession *self, GError **error)
{
  RecreOffer offer = { RECRE_MANNER_REPLACE, recre_session_deal_again (RECRE_SESSION (self)) };

  return recre_session_offer (RECRE_SESSION (self), offer, error);
}

gboolean
recre_match_session_is_first (RecreMatchSession *self)
{
  RecreSession *session = RECRE_SESSION (self);
  g_autoptr (GVariant) seats =
      g_settings_get_user_value (recre_session_get_settings (session), "seats");

  if (seats != NULL || recre_match_session_is_begun (session, recre_session_get_game (session)))
    return FALSE;

  g_autoptr (GPtrArray) groups = recre_store_list_groups (recre_session_get_store (session));

  for (guint i = 0; i < groups->len; i++)
    if (g_str_equal (((const RecreGroup *) groups->pdata[i])->game, recre_session_get_id (session)))
      return FALSE;
  return TRUE;
}

RecreSetup
recre_setup_from_seats (GVariant *seats, const RecreMatchClass *rules)
{
  guint n_seats = g_variant_n_children (seats);

  if (!recre_match_class_check_seats (rules, n_seats, NULL))
    return recre_setup_new (rules->default_seats, 0);

  RecreSetup setup = recre_setup_new (n_seats, 0);

  for (guint i = 0; i < n_seats; i++)
    {
      const char *token;

      g_variant_get_child (seats, i, "(&s&s)", &token, &setup.seats[i].name);
      recre_player_from_token (token, &setup.seats[i].player);
    }
  return setup;
}

/* A name in the key "seats" is a guest's, and nobody sits twice. */
static gboolean
seat_player (RecreSetup *setup, guint index, const RecreProfile *profile)
{
  if (profile == NULL || index >= setup->n_seats)
    return FALSE;

  RecreSeat *seat = &setup->seats[index];

  if (seat->player != RECRE_PLAYER_PERSON || (seat->name != NULL && *seat->name != '\0'))
    return FALSE;
  for (guint other = 0; other < index; other++)
    if (g_strcmp0 (setup->seats[other].profile, profile->id) == 0)
      return FALSE;

  seat->name = profile->name;
  seat->profile = profile->id;
  return TRUE;
}

gboolean
recre_setup_seat_players (RecreSetup *setup, GSettings *settings, RecreRoster *roster)
{
  g_auto (GStrv) ids = g_settings_get_strv (settings, RECRE_KEY_SEAT_PLAYERS);
  const RecreProfile *current = recre_roster_get_current (roster);
  gboolean is_alone = recre_roster_list (roster)->len == 1;
  gboolean has_player = FALSE;

  if (is_alone || *ids == NULL)
    {
      if (!is_alone || *current->name != '\0')
        seat_player (setup, recre_setup_find_first_person (setup), current);
      return TRUE;
    }

  for (guint i = 0; ids[i] != NULL; i++)
    has_player |= seat_player (setup, i, recre_roster_find (roster, ids[i]));
  return has_player;
}
