/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-patience-session.h"

#include "games/patience/recre-patience-deals.h"
#include "games/patience/recre-patience-oracle.h"
#include "games/patience/recre-patience-text.h"
#include "games/patience/recre-tableau-assist.h"
#include "store/recre-statistics.h"

#include <glib/gi18n.h>

/* A game stays begun when all its moves are taken back. */
#define OPTION_BEGUN "begun"

typedef enum
{
  HINT_UNASKED,
  HINT_AWAITED,
  HINT_GIVEN,
  HINT_NONE,
} HintState;

struct _RecrePatienceSession
{
  RecreSession parent_instance;

  RecrePatienceOracle *oracle;
  HintState hint_state;
  RecreTableauMove hint;
  guint leap; /* how many moves the undo under way takes back, or 0 for the usual */
};

G_DEFINE_FINAL_TYPE (RecrePatienceSession, recre_patience_session, RECRE_TYPE_SESSION)

static guint advised_signal;

static RecrePatience *
get_patience (gpointer self)
{
  return RECRE_PATIENCE (recre_session_get_game (self));
}

static const RecreTableau *
get_tableau (gpointer self)
{
  return recre_patience_get_tableau (get_patience (self));
}

static gboolean
wants (gpointer self, const char *key)
{
  return g_settings_get_boolean (recre_session_get_settings (self), key);
}

static GDateTime *
read_clock (gpointer self)
{
  return recre_context_get_clock (recre_session_get_context (self))->read ();
}

static RecreTableauRules
get_next_rules (gpointer self)
{
  if (g_str_equal (recre_session_get_id (self), RECRE_FREECELL_ID))
    return RECRE_TABLEAU_FREECELL;
  return g_settings_get_enum (recre_session_get_settings (self), RECRE_PATIENCE_KEY_DRAW) == 3
             ? RECRE_TABLEAU_DRAW_THREE
             : RECRE_TABLEAU_DRAW_ONE;
}

static RecreGroup
get_daily_group (gpointer self)
{
  return (RecreGroup){ recre_session_get_id (self), RECRE_PATIENCE_MODE_DAILY,
                       RECRE_LANGUAGE_NONE };
}

static gboolean
is_on_daily (gpointer self)
{
  const RecreRecord *record = recre_session_get_record (self);

  return record != NULL && record->daily_date != NULL;
}

static RecreRecord *
recre_patience_session_deal (RecreSession *session, GError **error)
{
  return recre_patience_deal_level (
      get_next_rules (session),
      g_settings_get_enum (recre_session_get_settings (session), RECRE_PATIENCE_KEY_LEVEL),
      recre_context_get_random (recre_session_get_context (session)));
}

static gboolean
recre_patience_session_renew (RecreSession *session, GError **error)
{
  RecreManner manner = is_on_daily (session) ? RECRE_MANNER_RESUME : RECRE_MANNER_REPLACE;

  return recre_session_offer (session, (RecreOffer){ manner, .deal = recre_patience_session_deal },
                              error);
}

static gboolean
offer_chosen (gpointer self, RecreRecord *record, GError **error)
{
  RecreManner manner = is_on_daily (self) ? RECRE_MANNER_BESIDE : RECRE_MANNER_REPLACE;

  return recre_session_offer (self, (RecreOffer){ manner, record }, error);
}

/* A seed that is the number of no deal still decides which one is drawn. */
static gboolean
recre_patience_session_request (RecreSession *session, const RecreRequest *request, GError **error)
{
  guint64 seed = request->seed != NULL ? *request->seed : 0;

  if (seed >= 1 && seed <= RECRE_TABLEAU_LAST_DEAL)
    return recre_patience_session_play_number (RECRE_PATIENCE_SESSION (session), seed, error);
  return offer_chosen (session, recre_patience_session_deal (session, error), error);
}

static guint
recre_patience_session_get_streak (RecreSession *session)
{
  RecreGroup group = get_daily_group (session);
  g_autoptr (GDateTime) now = read_clock (session);
  g_autoptr (RecreStatistics) statistics =
      recre_store_compute_statistics (recre_session_get_store (session), &group, now);

  return statistics->current_streak;
}

static gboolean
recre_patience_session_is_begun (RecreSession *session, RecreGame *game)
{
  const RecreRecord *record = recre_game_get_record (game);

  return record->moves->len > 0 || recre_record_get_option (record, OPTION_BEGUN) != NULL
         || recre_record_get_option (record, RECRE_OPTION_HINTS) != NULL;
}

static guint
recre_patience_session_count_undone (RecreSession *session)
{
  guint leap = RECRE_PATIENCE_SESSION (session)->leap, n_kept;

  if (leap > 0)
    return leap;
  if (!recre_patience_find_undo (get_patience (session),
                                 wants (session, RECRE_PATIENCE_KEY_AUTO_HOME), &n_kept))
    n_kept = 0;
  return recre_game_get_n_moves (recre_session_get_game (session)) - n_kept;
}

static void
undo_to (RecrePatienceSession *self, guint n_moves)
{
  RecreSession *session = RECRE_SESSION (self);

  self->leap = recre_game_get_n_moves (recre_session_get_game (session)) - n_moves;
  if (self->leap > 0 && recre_session_can_undo (session))
    recre_session_undo (session);
  self->leap = 0;
}

static void
recre_patience_session_changed (RecreSession *session, const char *move)
{
  RecrePatienceSession *self = RECRE_PATIENCE_SESSION (session);

  self->leap = 0;
  self->hint_state = HINT_UNASKED;
  recre_patience_oracle_follow (self->oracle, get_patience (self));
  if (move != NULL)
    recre_game_annotate (recre_session_get_game (session), OPTION_BEGUN, "1");
}

static void
recre_patience_session_setting_changed (RecreSession *session, const char *key)
{
  g_signal_emit (session, advised_signal, 0);
}

static void
count_hint (RecreSession *session)
{
  guint n_hints =
      recre_record_get_number (recre_session_get_record (session), RECRE_OPTION_HINTS, 0);
  g_autofree char *count = g_strdup_printf ("%u", n_hints + 1);

  recre_game_annotate (recre_session_get_game (session), RECRE_OPTION_HINTS, count);
  recre_session_save (session);
}

static gboolean
is_lost (RecrePatienceSession *self)
{
  RecrePatienceVerdict verdict;

  return recre_patience_oracle_get_verdict (self->oracle, &verdict)
         && verdict == RECRE_PATIENCE_LOST;
}

static void
give_hint (RecrePatienceSession *self)
{
  gboolean is_found = recre_patience_oracle_get_hint (self->oracle, &self->hint);
  g_autofree char *advice =
      is_found ? recre_tableau_describe_hint (get_tableau (self), self->hint) : NULL;
  const char *excuse = is_lost (self) ? _ ("There is no way to win from here.")
                                      : _ ("No way to win was found from here.");

  if (is_found && self->hint_state != HINT_GIVEN)
    count_hint (RECRE_SESSION (self));
  self->hint_state = is_found ? HINT_GIVEN : HINT_NONE;
  g_signal_emit (self, advised_signal, 0);
  recre_session_say (RECRE_SESSION (self), is_found ? advice : excuse);
}

static void
take_way_back (RecrePatienceSession *self)
{
  guint n_moves;

  if (!recre_patience_oracle_get_way_back (self->oracle, &n_moves))
    {
      recre_session_say (RECRE_SESSION (self), _ ("No way to win was found, even from the start."));
      return;
    }

  guint n_undone = recre_game_get_n_moves (RECRE_GAME (get_patience (self))) - n_moves;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u move taken back: you can win from here.",
                                 "%u moves taken back: you can win from here.", n_undone),
                       n_undone);

  undo_to (self, n_moves);
  recre_session_say (RECRE_SESSION (self), text);
}

static void
on_answered (RecrePatienceSession *self, RecrePatienceQuery query)
{
  if (query == RECRE_PATIENCE_QUERY_HINT)
    give_hint (self);
  else if (query == RECRE_PATIENCE_QUERY_WAY_BACK)
    take_way_back (self);
  else
    g_signal_emit (self, advised_signal, 0);
}

static void
recre_patience_session_finalize (GObject *object)
{
  g_object_unref (RECRE_PATIENCE_SESSION (object)->oracle);
  G_OBJECT_CLASS (recre_patience_session_parent_class)->finalize (object);
}

static void
recre_patience_session_class_init (RecrePatienceSessionClass *klass)
{
  RecreSessionClass *session_class = RECRE_SESSION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_patience_session_finalize;
  session_class->deal = recre_patience_session_deal;
  session_class->renew = recre_patience_session_renew;
  session_class->request = recre_patience_session_request;
  session_class->get_streak = recre_patience_session_get_streak;
  session_class->is_begun = recre_patience_session_is_begun;
  session_class->count_undone = recre_patience_session_count_undone;
  session_class->changed = recre_patience_session_changed;
  session_class->setting_changed = recre_patience_session_setting_changed;

  advised_signal = g_signal_new ("advised", RECRE_TYPE_PATIENCE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_patience_session_init (RecrePatienceSession *self)
{
  self->oracle = recre_patience_oracle_new ();
  g_signal_connect_swapped (self->oracle, "answered", G_CALLBACK (on_answered), self);
}

gboolean
recre_patience_session_play_level (RecrePatienceSession *self, RecrePatienceLevel level,
                                   GError **error)
{
  g_settings_set_enum (recre_session_get_settings (RECRE_SESSION (self)), RECRE_PATIENCE_KEY_LEVEL,
                       level);
  return recre_session_renew (RECRE_SESSION (self), error);
}

gboolean
recre_patience_session_play_number (RecrePatienceSession *self, guint number, GError **error)
{
  return offer_chosen (self, recre_patience_deal_number (get_next_rules (self), number), error);
}

static RecreRecord *
load_daily (RecreSession *session, GDateTime *now)
{
  RecreGroup group = get_daily_group (session);
  g_autofree char *today = g_date_time_format (now, "%F");

  return recre_store_load_daily (recre_session_get_store (session), &group, today);
}

gboolean
recre_patience_session_play_daily (RecrePatienceSession *self, GError **error)
{
  RecreSession *session = RECRE_SESSION (self);
  g_autoptr (GDateTime) now = read_clock (self);
  RecreRecord *record = load_daily (session, now);

  if (record == NULL)
    record = recre_patience_deal_daily (recre_session_get_id (session), now);
  return recre_session_offer (session, (RecreOffer){ RECRE_MANNER_RESUME, record }, error);
}

gboolean
recre_patience_session_has_won_daily (RecrePatienceSession *self)
{
  g_autoptr (GDateTime) now = read_clock (self);
  g_autoptr (RecreRecord) record = load_daily (RECRE_SESSION (self), now);
  g_autoptr (RecrePatience) game = record != NULL ? recre_patience_new (record, NULL) : NULL;

  return game != NULL && recre_game_is_over (RECRE_GAME (game));
}

gboolean
recre_patience_session_play (RecrePatienceSession *self, RecreTableauMove move, GError **error)
{
  if (!recre_patience_play (get_patience (self), move, error))
    return FALSE;
  if (!wants (self, RECRE_PATIENCE_KEY_AUTO_HOME))
    return TRUE;

  while (recre_patience_find_safe_move (get_patience (self), &move))
    recre_patience_play (get_patience (self), move, NULL);
  recre_patience_session_finish (self);
  return TRUE;
}

gboolean
recre_patience_session_find_move (RecrePatienceSession *self, RecreCardId card,
                                  RecreTableauMove *move, GError **error)
{
  if (self->hint_state != HINT_GIVEN || self->hint.card != card)
    return recre_tableau_find_best_move (get_tableau (self), card, move, error);

  *move = self->hint;
  return TRUE;
}

gboolean
recre_patience_session_can_finish (RecrePatienceSession *self)
{
  g_autoptr (GArray) moves = recre_tableau_list_finish (get_tableau (self));

  return moves != NULL;
}

void
recre_patience_session_finish (RecrePatienceSession *self)
{
  g_autoptr (GArray) moves = recre_tableau_list_finish (get_tableau (self));

  for (guint i = 0; moves != NULL && i < moves->len; i++)
    recre_patience_play (get_patience (self), g_array_index (moves, RecreTableauMove, i), NULL);
}

void
recre_patience_session_restart (RecrePatienceSession *self)
{
  undo_to (self, 0);
}

RecrePatienceSign
recre_patience_session_read_sign (RecrePatienceSession *self)
{
  static const RecrePatienceSign signs[] = {
    [RECRE_PATIENCE_UNKNOWN] = RECRE_PATIENCE_SIGN_UNKNOWN,
    [RECRE_PATIENCE_WINNABLE] = RECRE_PATIENCE_SIGN_WINNABLE,
    [RECRE_PATIENCE_LOST] = RECRE_PATIENCE_SIGN_LOST,
  };
  RecrePatienceVerdict verdict;

  if (self->hint_state == HINT_AWAITED)
    return RECRE_PATIENCE_SIGN_THINKING;
  if (recre_game_is_over (RECRE_GAME (get_patience (self)))
      || (!wants (self, RECRE_PATIENCE_KEY_SIGN) && self->hint_state != HINT_NONE))
    return RECRE_PATIENCE_SIGN_OFF;
  if (recre_patience_oracle_get_verdict (self->oracle, &verdict))
    return signs[verdict];

  if (!recre_patience_oracle_is_busy (self->oracle))
    recre_patience_oracle_ask (self->oracle, RECRE_PATIENCE_QUERY_VERDICT);
  return RECRE_PATIENCE_SIGN_THINKING;
}

void
recre_patience_session_ask_hint (RecrePatienceSession *self)
{
  if (self->hint_state == HINT_AWAITED || recre_game_is_over (RECRE_GAME (get_patience (self))))
    return;

  if (is_lost (self) || recre_patience_oracle_get_hint (self->oracle, &self->hint))
    {
      give_hint (self);
      return;
    }
  self->hint_state = HINT_AWAITED;
  recre_patience_oracle_ask (self->oracle, RECRE_PATIENCE_QUERY_HINT);
  g_signal_emit (self, advised_signal, 0);
}

gboolean
recre_patience_session_can_go_back (RecrePatienceSession *self)
{
  RecrePatienceSign sign = recre_patience_session_read_sign (self);

  return (sign == RECRE_PATIENCE_SIGN_LOST || sign == RECRE_PATIENCE_SIGN_UNKNOWN)
         && recre_session_can_undo (RECRE_SESSION (self));
}

void
recre_patience_session_go_back (RecrePatienceSession *self)
{
  if (recre_patience_session_can_go_back (self))
    recre_patience_oracle_ask (self->oracle, RECRE_PATIENCE_QUERY_WAY_BACK);
}

const RecreTableauMove *
recre_patience_session_get_hint (RecrePatienceSession *self)
{
  return self->hint_state == HINT_GIVEN ? &self->hint : NULL;
}
