/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-session.h"

#include "games/motus/recre-motus-list.h"
#include "games/motus/recre-motus-share.h"
#include "games/motus/recre-motus-today.h"
#include "store/recre-store-games.h"
#include "store/recre-store-sets.h"

#include <glib/gi18n.h>

struct _RecreMotusSession
{
  RecreSession parent_instance;

  RecreMotusDraft draft;
  char *list_to_restart; /* kept while the player is asked */
  gboolean in_sight;
  guint second_alarm;
  guint minute_alarm;
};

G_DEFINE_FINAL_TYPE (RecreMotusSession, recre_motus_session, RECRE_TYPE_SESSION)

static guint ticked_signal;
static guint minute_signal;

static RecreContext *
get_context (gpointer self)
{
  return recre_session_get_context (self);
}

static const RecreClock *
get_clock (gpointer self)
{
  return recre_context_get_clock (get_context (self));
}

static RecreMotus *
get_game (gpointer self)
{
  return RECRE_MOTUS (recre_session_get_game (self));
}

static gboolean
is_over (gpointer self)
{
  return recre_game_is_over (recre_session_get_game (self));
}

static gboolean
offer (gpointer self, RecreManner manner, RecreRecord *record, GError **error)
{
  return recre_session_offer (self, (RecreOffer){ manner, record }, error);
}

static gboolean
has_typed (RecreMotusSession *self)
{
  return self->draft.letters[recre_motus_get_guide (get_game (self), 0) != 0] != '\0';
}

/* Whether the game can be dealt again with nothing lost. A challenge brings its own terms. */
static gboolean
is_untouched (RecreMotusSession *self)
{
  return !recre_motus_is_begun (recre_session_get_record (RECRE_SESSION (self)))
         && !has_typed (self) && recre_motus_session_get_mode (self) != RECRE_MOTUS_MODE_CHALLENGE;
}

/* Whether @record is the game to be found on entering @mode. */
static gboolean
belongs_to (RecreMotusSession *self, const RecreRecord *record, RecreMotusMode mode)
{
  g_autoptr (GDateTime) now = get_clock (self)->read ();
  g_autofree char *today = g_date_time_format (now, "%F");

  return g_str_equal (record->mode, recre_motus_mode_get_id (mode))
         && record->language == recre_context_get_word_language (get_context (self))
         && (record->daily_date == NULL || g_str_equal (record->daily_date, today));
}

/* The game in progress in @mode, or else a new one. */
static RecreRecord *
deal_mode (RecreMotusSession *self, RecreMotusMode mode, GError **error)
{
  RecreContext *context = get_context (self);
  g_autoptr (GDateTime) now = get_clock (self)->read ();
  GDate today = recre_date_of_time (now);

  if (recre_motus_mode_is_daily (mode))
    return recre_motus_deal_daily (context, mode, &today, error);

  RecreRecord *saved =
      recre_session_find_under_way (RECRE_SESSION (self), recre_motus_mode_get_id (mode),
                                    recre_context_get_word_language (context));

  return saved != NULL ? saved : recre_motus_deal (context, mode, error);
}

/* The game in progress if it is from this list, or else a new one. */
static RecreRecord *
deal_list (RecreSession *session, const char *uuid, GError **error)
{
  g_autoptr (RecreRecord) saved =
      recre_session_find_under_way (session, recre_motus_mode_get_id (RECRE_MOTUS_MODE_LIST),
                                    recre_motus_get_list_language (get_context (session), uuid));

  if (saved != NULL
      && g_strcmp0 (recre_record_get_option (saved, RECRE_MOTUS_OPTION_LIST), uuid) == 0)
    return g_steal_pointer (&saved);
  return recre_motus_deal_list (get_context (session), uuid, error);
}

/* A mode that has no next word leads to free play, under the same rules. */
static RecreRecord *
recre_motus_session_deal (RecreSession *session, GError **error)
{
  RecreMotusSession *self = RECRE_MOTUS_SESSION (session);
  const RecreRecord *last = recre_session_get_record (session);

  if (last == NULL)
    return deal_mode (self, RECRE_MOTUS_MODE_FREE, error);

  const char *list = recre_record_get_option (last, RECRE_MOTUS_OPTION_LIST);
  RecreRecord *from_list = list != NULL ? deal_list (session, list, NULL) : NULL;
  gboolean is_tv = recre_motus_get_rules (get_game (self)) & RECRE_MOTUS_TV;

  if (from_list != NULL)
    return from_list;
  if (recre_motus_session_get_mode (self) == RECRE_MOTUS_MODE_RUN)
    return deal_mode (self, RECRE_MOTUS_MODE_RUN, error);
  if (recre_motus_get_form (get_game (self)) == RECRE_MOTUS_FORM_TWO_GRIDS)
    return deal_mode (self, RECRE_MOTUS_MODE_TWO_GRIDS, error);
  if (recre_motus_get_form (get_game (self)) == RECRE_MOTUS_FORM_FOUR_GRIDS)
    return deal_mode (self, RECRE_MOTUS_MODE_FOUR_GRIDS, error);
  return deal_mode (self, is_tv ? RECRE_MOTUS_MODE_TV : RECRE_MOTUS_MODE_FREE, error);
}

static gboolean
recre_motus_session_request (RecreSession *session, const RecreRequest *request, GError **error)
{
  RecreContext *context = get_context (session);
  RecreRecord *record;

  if (request->word != NULL)
    record = recre_motus_deal_given (context, request->word);
  else if (request->list != NULL)
    record = deal_list (session, request->list, error);
  else
    record = recre_motus_deal_seeded (context, error);
  return offer (session, RECRE_MANNER_BESIDE, record, error);
}

static gboolean
leave_daily (RecreSession *session, GError **error)
{
  return offer (session, RECRE_MANNER_BESIDE, recre_motus_session_deal (session, error), error);
}

/* A word of the day is never given up. */
static gboolean
recre_motus_session_renew (RecreSession *session, GError **error)
{
  if (!recre_session_is_under_way (session)
      || recre_session_get_record (session)->daily_date == NULL)
    return RECRE_SESSION_CLASS (recre_motus_session_parent_class)->renew (session, error);

  recre_session_ask (session,
                     (RecreQuestion){ _ ("Leave the Word of the Day?"),
                                      g_strdup (_ ("It stays saved: you can come back to it.")),
                                      _ ("_Keep Playing"), _ ("_Free Play"), FALSE, leave_daily });
  return TRUE;
}

/* Whether a player who arrives would rather go on with @game than see today's word. An untouched
 * word holds them only if somebody chose it for them, and lately. */
static gboolean
holds_player (RecreMotusSession *self, RecreGame *game, GDateTime *now)
{
  const RecreRecord *record = recre_game_get_record (game);
  RecreMotusMode mode = recre_motus_mode_from_id (record->mode);
  gboolean is_chosen =
      !record->counted || mode == RECRE_MOTUS_MODE_CHALLENGE || mode == RECRE_MOTUS_MODE_LIST;

  if (recre_game_is_over (game))
    return FALSE;
  if (game == recre_session_get_game (RECRE_SESSION (self)) && has_typed (self))
    return TRUE;
  if (recre_motus_is_begun (record))
    return !recre_motus_is_left_behind (get_context (self), record, now);
  return is_chosen && !recre_motus_is_stale (record, now);
}

static RecreRecord *
recre_motus_session_find_daily (RecreSession *session, RecreGame *game)
{
  RecreMotusSession *self = RECRE_MOTUS_SESSION (session);
  const RecreRecord *record = game != NULL ? recre_game_get_record (game) : NULL;
  RecreMotusMode mode = recre_motus_mode_from_id (record != NULL ? record->mode : "");
  g_autoptr (GDateTime) now = get_clock (self)->read ();
  RecreRecord *daily = NULL;

  if (record != NULL && recre_motus_mode_is_daily (mode) && belongs_to (self, record, mode)
      && !recre_game_is_over (game))
    return recre_record_copy (record);
  if (game != NULL && holds_player (self, game, now))
    return NULL;

  if (mode == RECRE_MOTUS_MODE_DAILY_TV)
    daily = recre_motus_find_daily (get_context (self), mode, now);
  return daily != NULL ? daily
                       : recre_motus_find_daily (get_context (self), RECRE_MOTUS_MODE_DAILY, now);
}

static RecreGame *
recre_motus_session_load (RecreSession *session, const RecreRecord *record, GError **error)
{
  RecreDictionary *dictionary =
      recre_context_get_dictionary (get_context (session), record->language, error);

  return dictionary != NULL ? RECRE_GAME (recre_motus_new (record, dictionary, error)) : NULL;
}

static gboolean
recre_motus_session_is_begun (RecreSession *session, RecreGame *game)
{
  return recre_motus_is_begun (recre_game_get_record (game));
}

static char *
recre_motus_session_give_up (RecreSession *session)
{
  return recre_motus_tell_answer (get_game (session));
}

static guint
recre_motus_session_get_streak (RecreSession *session)
{
  return recre_motus_today_get_longest_streak (get_context (session));
}

static guint
recre_motus_session_count_dailies_left (RecreSession *session)
{
  return recre_motus_today_count_left (get_context (session));
}

static void wind_clock (RecreMotusSession *self);

static gboolean
on_minute (gpointer data)
{
  RecreMotusSession *self = data;
  g_autoptr (GDateTime) now = get_clock (self)->read ();

  self->minute_alarm = 0;
  if (!has_typed (self) && recre_motus_is_stale (recre_session_get_record (data), now))
    recre_motus_session_enter (self, recre_motus_session_get_mode (self), NULL);
  wind_clock (self);
  g_signal_emit (self, minute_signal, 0);
  return G_SOURCE_REMOVE;
}

/* The wall clock is read again each minute, since it may be set, and the machine may sleep. */
static void
wind_clock (RecreMotusSession *self)
{
  g_clear_handle_id (&self->minute_alarm, get_clock (self)->cancel);
  if (!self->in_sight || recre_session_get_record (RECRE_SESSION (self))->daily_date == NULL)
    return;

  g_autoptr (GDateTime) now = get_clock (self)->read ();
  GTimeSpan wait = recre_daily_get_wait (now) % G_TIME_SPAN_MINUTE;

  self->minute_alarm =
      get_clock (self)->schedule (wait / G_TIME_SPAN_MILLISECOND + 1, on_minute, self);
}

static gboolean
on_second (gpointer data)
{
  RecreMotusSession *self = data;
  guint left = recre_motus_session_get_seconds (self) - 1;
  g_autofree char *seconds = g_strdup_printf ("%u", left);

  if (left == 0)
    {
      self->second_alarm = 0;
      recre_game_play (recre_session_get_game (data), RECRE_MOTUS_MOVE_TIME_UP, NULL);
      return G_SOURCE_REMOVE;
    }

  recre_game_annotate (recre_session_get_game (data), RECRE_MOTUS_OPTION_SECONDS, seconds);
  g_signal_emit (self, ticked_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
run_timer (RecreMotusSession *self)
{
  if (self->second_alarm != 0 || recre_motus_session_get_seconds (self) == 0)
    return;

  recre_game_annotate (RECRE_GAME (get_game (self)), RECRE_MOTUS_OPTION_TIMED, "1");
  recre_session_save (RECRE_SESSION (self));
  self->second_alarm =
      get_clock (self)->schedule (G_TIME_SPAN_SECOND / G_TIME_SPAN_MILLISECOND, on_second, self);
}

static void
recre_motus_session_changed (RecreSession *session, const char *move)
{
  RecreMotusSession *self = RECRE_MOTUS_SESSION (session);

  if (move == NULL || is_over (self))
    g_clear_handle_id (&self->second_alarm, get_clock (self)->cancel);
  /* In a series, the guess that finds a word brings another first letter. */
  if (move == NULL || recre_motus_move_is_guess (move))
    recre_motus_draft_reset (&self->draft, get_game (self));
  if (move == NULL)
    wind_clock (self);
}

static void
recre_motus_session_setting_changed (RecreSession *session, const char *key)
{
  static const char *const terms[] = { "hard", "strict", "timer", "timer-seconds", NULL };

  if (!g_strv_contains (terms, key))
    return;

  if (is_untouched (RECRE_MOTUS_SESSION (session)))
    offer (session, RECRE_MANNER_BESIDE,
           recre_motus_deal_again (get_context (session), recre_session_get_record (session)),
           NULL);
  else
    recre_session_say (session, _ ("This will apply to the next word"));
}

static void
recre_motus_session_language_changed (RecreSession *session)
{
  RecreMotusSession *self = RECRE_MOTUS_SESSION (session);
  const RecreRecord *record = recre_session_get_record (session);
  RecreMotusMode mode = recre_motus_session_get_mode (self);

  if (is_untouched (self) && record->counted && mode != RECRE_MOTUS_MODE_LIST
      && record->language != recre_context_get_word_language (get_context (self)))
    recre_motus_session_enter (self, mode, NULL);
}

static void
recre_motus_session_dispose (GObject *object)
{
  recre_motus_session_set_in_sight (RECRE_MOTUS_SESSION (object), FALSE);
  g_clear_pointer (&RECRE_MOTUS_SESSION (object)->list_to_restart, g_free);
  G_OBJECT_CLASS (recre_motus_session_parent_class)->dispose (object);
}

static void
recre_motus_session_class_init (RecreMotusSessionClass *klass)
{
  RecreSessionClass *session_class = RECRE_SESSION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_motus_session_dispose;
  session_class->deal = recre_motus_session_deal;
  session_class->request = recre_motus_session_request;
  session_class->renew = recre_motus_session_renew;
  session_class->find_daily = recre_motus_session_find_daily;
  session_class->get_streak = recre_motus_session_get_streak;
  session_class->count_dailies_left = recre_motus_session_count_dailies_left;
  session_class->load = recre_motus_session_load;
  session_class->is_begun = recre_motus_session_is_begun;
  session_class->give_up = recre_motus_session_give_up;
  session_class->changed = recre_motus_session_changed;
  session_class->setting_changed = recre_motus_session_setting_changed;
  session_class->language_changed = recre_motus_session_language_changed;

  ticked_signal = g_signal_new ("ticked", RECRE_TYPE_MOTUS_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  minute_signal = g_signal_new ("minute-passed", RECRE_TYPE_MOTUS_SESSION, G_SIGNAL_RUN_LAST, 0,
                                NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_motus_session_init (RecreMotusSession *self)
{
}

RecreMotusMode
recre_motus_session_get_mode (RecreMotusSession *self)
{
  return recre_motus_mode_from_id (recre_session_get_record (RECRE_SESSION (self))->mode);
}

gboolean
recre_motus_session_enter (RecreMotusSession *self, RecreMotusMode mode, GError **error)
{
  if (belongs_to (self, recre_session_get_record (RECRE_SESSION (self)), mode) && !is_over (self))
    return TRUE;
  return offer (self, RECRE_MANNER_RESUME, deal_mode (self, mode, error), error);
}

gboolean
recre_motus_session_play_language (RecreMotusSession *self, RecreLanguage language, GError **error)
{
  RecreMotusMode mode = recre_motus_session_get_mode (self);
  gboolean brings_its_words = mode == RECRE_MOTUS_MODE_CHALLENGE || mode == RECRE_MOTUS_MODE_LIST;

  recre_context_play_words_in (get_context (self), language);
  return recre_session_get_record (RECRE_SESSION (self))->language == language
         || recre_motus_session_enter (self, brings_its_words ? RECRE_MOTUS_MODE_FREE : mode,
                                       error);
}

gboolean
recre_motus_session_play_length (RecreMotusSession *self, guint length, GError **error)
{
  gboolean stays_tv = recre_motus_session_get_mode (self) == RECRE_MOTUS_MODE_TV
                      && length >= RECRE_MOTUS_TV_MIN_LENGTH && length <= RECRE_MOTUS_TV_MAX_LENGTH;
  RecreMotusMode mode = stays_tv ? RECRE_MOTUS_MODE_TV : RECRE_MOTUS_MODE_FREE;

  g_settings_set_int (recre_session_get_settings (RECRE_SESSION (self)), "length",
                      (int) CLAMP (length, RECRE_WORD_MIN_LENGTH, RECRE_WORD_MAX_LENGTH));
  return offer (self, RECRE_MANNER_BESIDE, recre_motus_deal (get_context (self), mode, error),
                error);
}

static RecreRecord *
deal_afresh (RecreSession *session, GError **error)
{
  const char *uuid = RECRE_MOTUS_SESSION (session)->list_to_restart;

  recre_motus_list_forget_drawn (get_context (session), uuid);
  return recre_motus_deal_list (get_context (session), uuid, error);
}

gboolean
recre_motus_session_restart_list (RecreMotusSession *self, GError **error)
{
  const char *uuid = recre_record_get_option (recre_session_get_record (RECRE_SESSION (self)),
                                              RECRE_MOTUS_OPTION_LIST);

  if (uuid == NULL)
    return recre_session_renew (RECRE_SESSION (self), error);

  g_free (self->list_to_restart);
  self->list_to_restart = g_strdup (uuid);
  return recre_session_offer (RECRE_SESSION (self),
                              (RecreOffer){ RECRE_MANNER_REPLACE, .deal = deal_afresh }, error);
}

gboolean
recre_motus_session_play_day (RecreMotusSession *self, RecreMotusMode mode, const GDate *date,
                              GError **error)
{
  return offer (self, RECRE_MANNER_RESUME,
                recre_motus_deal_daily (get_context (self), mode, date, error), error);
}

gboolean
recre_motus_session_play_challenge (RecreMotusSession *self, const char *code, GError **error)
{
  return offer (self, RECRE_MANNER_BESIDE,
                recre_motus_deal_challenge (get_context (self), code, error), error);
}

gboolean
recre_motus_session_find_next_daily (RecreMotusSession *self, RecreMotusMode *next)
{
  RecreMotusMode mode = recre_motus_session_get_mode (self);

  return recre_motus_mode_is_daily (mode)
         && recre_motus_today_find_next (get_context (self), mode, next);
}

gboolean
recre_motus_session_play_next (RecreMotusSession *self, GError **error)
{
  RecreMotusMode next;

  if (recre_motus_session_find_next_daily (self, &next))
    return recre_motus_session_enter (self, next, error);
  return recre_session_renew (RECRE_SESSION (self), error);
}

void
recre_motus_session_set_in_sight (RecreMotusSession *self, gboolean in_sight)
{
  if (!in_sight && self->second_alarm != 0)
    {
      g_clear_handle_id (&self->second_alarm, get_clock (self)->cancel);
      recre_session_save (RECRE_SESSION (self));
    }
  self->in_sight = in_sight;
  wind_clock (self);
}

guint
recre_motus_session_get_seconds (RecreMotusSession *self)
{
  const RecreRecord *record = recre_session_get_record (RECRE_SESSION (self));

  return is_over (self) ? 0 : recre_record_get_number (record, RECRE_MOTUS_OPTION_SECONDS, 0);
}

const RecreMotusDraft *
recre_motus_session_get_draft (RecreMotusSession *self)
{
  return &self->draft;
}

gboolean
recre_motus_session_type (RecreMotusSession *self, const char *text)
{
  run_timer (self);
  return recre_motus_draft_type (&self->draft, get_game (self), text);
}

char
recre_motus_session_erase (RecreMotusSession *self)
{
  run_timer (self);
  return recre_motus_draft_erase (&self->draft, get_game (self));
}

void
recre_motus_session_move (RecreMotusSession *self, int position)
{
  run_timer (self);
  recre_motus_draft_move (&self->draft, get_game (self), position);
}

/* Any letters can be added as a word, so the statistics count one as a hint. */
static void
allow_own_word (RecreMotusSession *self, const char *word)
{
  RecreGame *game = RECRE_GAME (get_game (self));

  if (!recre_motus_needs_allowing (get_game (self), word)
      || !recre_motus_is_own_word (get_context (self), recre_game_get_record (game), word))
    return;

  recre_motus_allow (get_game (self), word);
  if (recre_motus_is_list_word (get_context (self), recre_game_get_record (game), word))
    return;
  recre_game_annotate (game, RECRE_MOTUS_OPTION_ADDED, "1");
  recre_game_annotate (game, RECRE_OPTION_HINTS, "1");
}

gboolean
recre_motus_session_submit (RecreMotusSession *self, GError **error)
{
  g_autofree char *word = recre_motus_draft_dup_word (&self->draft, get_game (self));

  run_timer (self);
  if (recre_motus_has_tried (get_game (self), word))
    {
      g_autofree char *shown = g_utf8_strup (word, -1);

      g_set_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_ALREADY_TRIED,
                   _ ("You have already tried %s"), shown);
      return FALSE;
    }
  allow_own_word (self, word);
  return recre_motus_draft_submit (&self->draft, get_game (self), error);
}

void
recre_motus_session_accept_draft (RecreMotusSession *self)
{
  g_autofree char *set =
      recre_motus_name_own_words (recre_session_get_record (RECRE_SESSION (self))->language);
  g_autofree char *word = recre_motus_draft_dup_word (&self->draft, get_game (self));

  recre_store_add_member (recre_context_get_store (get_context (self)), set, word);
}
