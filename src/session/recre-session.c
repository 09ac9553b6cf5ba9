/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-session.h"

#include "store/recre-store-games.h"

#include <glib/gi18n.h>

/* Longer than the time between two keys, and shorter than it takes to read a result. */
#define LAST_KEY_SPAN (400 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  RecreContext *context;
  RecreStore *store;
  GSettings *settings;
  const char *id;
  GType game_type;

  RecreGame *game;
  GDateTime *last_move;
  gboolean given_up;
  GPtrArray *undone; /* the moves that each undo took back, as a GStrv; the last comes back first */

  RecreOffer offer;       /* the last one made */
  RecreQuestion question; /* has no heading unless an answer is awaited */
  char *farewell;         /* what to say of the game given up, once the next is shown */
} RecreSessionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RecreSession, recre_session, G_TYPE_OBJECT)

static guint changed_signal;
static guint said_signal;
static guint asked_signal;

static gboolean settle_offer (RecreSession *self, GError **error);

static RecreSessionPrivate *
get_private (RecreSession *self)
{
  return recre_session_get_instance_private (self);
}

static gboolean
is_current (RecreSession *self, const RecreRecord *record)
{
  return record != NULL && get_private (self)->game != NULL
         && g_strcmp0 (record->uuid, recre_session_get_record (self)->uuid) == 0;
}

static gboolean
is_under_way (RecreSession *self, RecreGame *game)
{
  return game != NULL && !recre_game_is_over (game)
         && RECRE_SESSION_GET_CLASS (self)->is_begun (self, game);
}

/* The current game if @saved is its record, since that may be ahead of the store. */
static RecreGame *
load (RecreSession *self, const RecreRecord *saved, GError **error)
{
  if (saved == NULL)
    return NULL;
  if (is_current (self, saved))
    return g_object_ref (get_private (self)->game);
  return RECRE_SESSION_GET_CLASS (self)->load (self, saved, error);
}

/* The last game played, unless it is an untouched draw in a language that the words no longer
 * have. */
static RecreGame *
load_latest (RecreSession *self, GError **error)
{
  const RecreSessionPrivate *priv = get_private (self);
  g_autoptr (RecreRecord) last =
      recre_store_load_latest (recre_session_get_store (self), priv->id, RECRE_STORE_ANY_LANGUAGE);
  g_autoptr (RecreGame) game = load (self, last, error);

  if (game == NULL || is_under_way (self, game) || !last->counted
      || last->language == RECRE_LANGUAGE_NONE)
    return g_steal_pointer (&game);

  g_autoptr (RecreRecord) in_language = recre_store_load_latest (
      recre_session_get_store (self), priv->id, recre_context_get_word_language (priv->context));

  return load (self, in_language, error);
}

/* Gives each player of a game of several their own result. Returns whether there was one. */
static gboolean
credit_players (RecreSession *self, RecreRecord *record, GDateTime *now)
{
  RecreRoster *roster = recre_context_get_roster (get_private (self)->context);
  g_autoptr (GArray) stakes = g_array_new (FALSE, FALSE, sizeof (RecreStake));

  if (RECRE_SESSION_GET_CLASS (self)->list_stakes != NULL)
    RECRE_SESSION_GET_CLASS (self)->list_stakes (self, stakes);
  for (guint i = 0; i < stakes->len; i++)
    {
      const RecreStake *stake = &g_array_index (stakes, RecreStake, i);

      recre_record_set_number (record, RECRE_OPTION_OWN_SEAT, stake->seat);
      recre_store_credit (recre_roster_get_store (roster, stake->player), record, stake->outcome,
                          stake->score, now);
    }
  return stakes->len > 0;
}

static void
save_as (RecreSession *self, RecreOutcome outcome)
{
  const RecreSessionPrivate *priv = get_private (self);
  g_autoptr (RecreRecord) record = recre_record_copy (recre_game_get_record (priv->game));
  g_autoptr (GDateTime) now = recre_context_get_clock (priv->context)->read ();
  guint n_hints = recre_game_count_hints (priv->game);

  if (n_hints > 0)
    recre_record_set_number (record, RECRE_OPTION_HINTS, n_hints);
  if (outcome != RECRE_OUTCOME_PLAYING && credit_players (self, record, now))
    recre_store_forget (recre_session_get_store (self), record->uuid);
  else
    recre_store_save (recre_session_get_store (self), record, outcome,
                      recre_game_get_score (priv->game), now);
}

static void
note_change (RecreSession *self, const char *move)
{
  RecreSessionPrivate *priv = get_private (self);

  g_clear_pointer (&priv->last_move, g_date_time_unref);
  priv->last_move = recre_context_get_clock (priv->context)->read ();
  priv->given_up = FALSE;
  recre_session_save (self);
  g_signal_emit (self, changed_signal, 0, move);
}

static void
on_game_changed (RecreSession *self, const char *move)
{
  g_ptr_array_set_size (get_private (self)->undone, 0);
  note_change (self, move);
}

static void
withdraw_question (RecreSession *self)
{
  if (recre_session_get_question (self) != NULL)
    recre_session_ask (self, (RecreQuestion){ 0 });
}

static void
set_game (RecreSession *self, RecreGame *game)
{
  RecreSessionPrivate *priv = get_private (self);

  if (priv->game != NULL)
    g_signal_handlers_disconnect_by_data (priv->game, self);
  g_set_object (&priv->game, game);
  g_ptr_array_set_size (priv->undone, 0);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  g_clear_pointer (&priv->last_move, g_date_time_unref);
  priv->given_up = FALSE;
}

/* A game left in its slot would come back at a later start, so one that was only looked at leaves
 * no trace. A word from the command line is but an interlude, which disturbs nothing. */
static void
leave_for (RecreSession *self, RecreGame *next)
{
  const RecreSessionPrivate *priv = get_private (self);

  if (recre_session_is_under_way (self))
    recre_session_save (self);
  else if (!g_str_equal (recre_game_get_record (next)->mode, RECRE_MODE_GIVEN))
    recre_store_forget (recre_session_get_store (self), recre_game_get_record (priv->game)->uuid);
}

/* Saved at once, so that this is the game that comes back after a restart. */
static void
switch_to (RecreSession *self, RecreGame *game)
{
  RecreSessionPrivate *priv = get_private (self);
  g_autofree char *farewell = g_steal_pointer (&priv->farewell);

  if (priv->game != NULL)
    leave_for (self, game);
  set_game (self, game);
  recre_session_save (self);
  g_signal_emit (self, changed_signal, 0, NULL);
  if (farewell != NULL)
    recre_session_say (self, farewell);
}

/* The game may have ended while the question was up. */
static gboolean
give_up (RecreSession *self, GError **error)
{
  const RecreSessionClass *klass = RECRE_SESSION_GET_CLASS (self);
  RecreSessionPrivate *priv = get_private (self);

  if (recre_session_is_under_way (self))
    {
      save_as (self, RECRE_OUTCOME_LOST);
      priv->given_up = TRUE;
      g_free (priv->farewell);
      priv->farewell = klass->give_up != NULL ? klass->give_up (self) : NULL;
    }
  return settle_offer (self, error);
}

static gboolean
ask_to_give_up (RecreSession *self)
{
  const char *body = recre_session_get_record (self)->counted
                         ? _ ("It will count as a loss.")
                         : _ ("A new game will take its place.");

  recre_session_ask (self, (RecreQuestion){ _ ("Give Up This Game?"), g_strdup (body),
                                            _ ("_Keep Playing"), _ ("_Give Up"), TRUE, give_up });
  return TRUE;
}

static RecreRecord *
load_slot_of (RecreSession *self, const RecreRecord *record)
{
  RecreGroup group = recre_group_of_record (record);

  return recre_store_load_unfinished (recre_session_get_store (self), &group, record->daily_date);
}

static gboolean
erase_unreadable (RecreSession *self, GError **error)
{
  g_autoptr (RecreRecord) saved = load_slot_of (self, get_private (self)->offer.record);

  if (saved != NULL)
    recre_store_forget (recre_session_get_store (self), saved->uuid);
  return settle_offer (self, error);
}

static gboolean
ask_to_erase (RecreSession *self, const RecreRecord *offered, const GError *reason)
{
  RecreOffer *offer = &get_private (self)->offer;
  /* Translators: %s is why a saved game cannot be opened. */
  char *body = g_strdup_printf (_ ("%s. A new game would erase it for good."), reason->message);

  if (offer->record == NULL)
    offer->record = recre_record_copy (offered);
  recre_session_ask (self,
                     (RecreQuestion){ _ ("Your Saved Game Cannot Be Opened"), body, _ ("_Keep It"),
                                      _ ("_Erase and Play"), TRUE, erase_unreadable });
  return TRUE;
}

/* The one rule. A game in the way is brought into sight before the player is asked about it. */
static gboolean
take_slot (RecreSession *self, RecreGame *game)
{
  const RecreSessionPrivate *priv = get_private (self);
  const RecreRecord *record = recre_game_get_record (game);
  g_autoptr (RecreRecord) saved = load_slot_of (self, record);
  g_autoptr (GError) reason = NULL;
  g_autoptr (RecreGame) rival = saved != NULL && !g_str_equal (saved->uuid, record->uuid)
                                    ? load (self, saved, &reason)
                                    : NULL;

  if (reason != NULL && saved->moves->len > 0)
    return ask_to_erase (self, record, reason);

  if (is_under_way (self, rival))
    {
      if (rival != priv->game)
        switch_to (self, rival);
      return priv->offer.manner == RECRE_MANNER_RESUME || ask_to_give_up (self);
    }

  void (*taken) (RecreSession *) = priv->offer.taken;

  switch_to (self, game);
  if (taken != NULL)
    taken (self);
  return TRUE;
}

static gboolean
settle_offer (RecreSession *self, GError **error)
{
  const RecreSessionPrivate *priv = get_private (self);
  const RecreOffer *offer = &priv->offer;

  if (offer->manner == RECRE_MANNER_REPLACE && recre_session_is_under_way (self)
      && !is_current (self, offer->record))
    return ask_to_give_up (self);

  g_autoptr (RecreRecord) record =
      offer->record != NULL ? recre_record_copy (offer->record) : offer->deal (self, error);
  g_autoptr (GDateTime) now = recre_context_get_clock (priv->context)->read ();

  if (record == NULL || is_current (self, record))
    return record != NULL;
  if (record->uuid == NULL)
    recre_record_stamp (record, now);

  g_autoptr (RecreGame) game = load (self, record, error);

  return game != NULL && take_slot (self, game);
}

static gboolean
recre_session_real_renew (RecreSession *self, GError **error)
{
  return recre_session_offer (
      self, (RecreOffer){ RECRE_MANNER_REPLACE, .deal = RECRE_SESSION_GET_CLASS (self)->deal },
      error);
}

/* Dealt at once, while the generator is as the request's seed left it. */
static gboolean
recre_session_real_request (RecreSession *self, const RecreRequest *request, GError **error)
{
  return recre_session_offer (
      self,
      (RecreOffer){ RECRE_MANNER_REPLACE, RECRE_SESSION_GET_CLASS (self)->deal (self, error) },
      error);
}

static RecreRecord *
recre_session_real_find_daily (RecreSession *self, RecreGame *game)
{
  return NULL;
}

static RecreGame *
recre_session_real_load (RecreSession *self, const RecreRecord *record, GError **error)
{
  return recre_game_new (get_private (self)->game_type, record, error);
}

static gboolean
recre_session_real_is_begun (RecreSession *self, RecreGame *game)
{
  return recre_game_get_n_moves (game) > 0;
}

/* A session outlives a switch by an instant, in which it must deal nothing for the next player. */
static gboolean
follows_changes (RecreSession *self)
{
  const RecreSessionPrivate *priv = get_private (self);

  return priv->game != NULL && priv->store == recre_context_get_store (priv->context);
}

static void
on_setting_changed (RecreSession *self, const char *key)
{
  if (follows_changes (self) && RECRE_SESSION_GET_CLASS (self)->setting_changed != NULL)
    RECRE_SESSION_GET_CLASS (self)->setting_changed (self, key);
}

static void
on_language_changed (RecreSession *self)
{
  if (follows_changes (self) && RECRE_SESSION_GET_CLASS (self)->language_changed != NULL)
    RECRE_SESSION_GET_CLASS (self)->language_changed (self);
}

static void
recre_session_finalize (GObject *object)
{
  RecreSessionPrivate *priv = get_private (RECRE_SESSION (object));

  g_clear_object (&priv->game);
  g_clear_pointer (&priv->last_move, g_date_time_unref);
  g_clear_pointer (&priv->offer.record, recre_record_free);
  g_ptr_array_unref (priv->undone);
  g_free (priv->question.body);
  g_free (priv->farewell);
  g_object_unref (priv->context);
  G_OBJECT_CLASS (recre_session_parent_class)->finalize (object);
}

static void
recre_session_class_init (RecreSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_session_finalize;
  klass->request = recre_session_real_request;
  klass->renew = recre_session_real_renew;
  klass->find_daily = recre_session_real_find_daily;
  klass->load = recre_session_real_load;
  klass->is_begun = recre_session_real_is_begun;

  changed_signal = g_signal_new ("changed", RECRE_TYPE_SESSION, G_SIGNAL_RUN_FIRST,
                                 G_STRUCT_OFFSET (RecreSessionClass, changed), NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  said_signal = g_signal_new ("said", RECRE_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
  asked_signal = g_signal_new ("asked", RECRE_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
recre_session_init (RecreSession *self)
{
  get_private (self)->undone = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
}

RecreSession *
recre_session_new (GType type, RecreContext *context, const char *id, GType game_type,
                   const char *part)
{
  RecreSession *self = g_object_new (type, NULL);
  RecreSessionPrivate *priv = get_private (self);

  priv->context = g_object_ref (context);
  priv->store = recre_context_get_store (context);
  priv->settings = recre_context_get_settings (context, part);
  priv->id = id;
  priv->game_type = game_type;
  g_signal_connect_object (priv->settings, "changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "language-changed", G_CALLBACK (on_language_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

RecreContext *
recre_session_get_context (RecreSession *self)
{
  return get_private (self)->context;
}

RecreStore *
recre_session_get_store (RecreSession *self)
{
  return get_private (self)->store;
}

GSettings *
recre_session_get_settings (RecreSession *self)
{
  return get_private (self)->settings;
}

const char *
recre_session_get_id (RecreSession *self)
{
  return get_private (self)->id;
}

GType
recre_session_get_game_type (RecreSession *self)
{
  return get_private (self)->game_type;
}

RecreGame *
recre_session_get_game (RecreSession *self)
{
  return get_private (self)->game;
}

const RecreRecord *
recre_session_get_record (RecreSession *self)
{
  RecreGame *game = get_private (self)->game;

  return game != NULL ? recre_game_get_record (game) : NULL;
}

gboolean
recre_session_is_under_way (RecreSession *self)
{
  return !get_private (self)->given_up && is_under_way (self, get_private (self)->game);
}

gboolean
recre_session_has_just_ended (RecreSession *self)
{
  const RecreSessionPrivate *priv = get_private (self);
  g_autoptr (GDateTime) now = recre_context_get_clock (priv->context)->read ();

  return priv->last_move != NULL && recre_game_is_over (priv->game)
         && ABS (g_date_time_difference (now, priv->last_move)) < LAST_KEY_SPAN;
}

char *
recre_session_describe (RecreSession *self)
{
  const RecreSessionClass *klass = RECRE_SESSION_GET_CLASS (self);
  RecreGame *current = get_private (self)->game;
  g_autoptr (RecreGame) game = current != NULL ? g_object_ref (current) : load_latest (self, NULL);
  g_autoptr (RecreRecord) daily = klass->find_daily (self, game);

  if (daily == NULL && is_under_way (self, game))
    return g_strdup (_ ("Game in progress"));

  guint n_left = klass->count_dailies_left != NULL ? klass->count_dailies_left (self) : 0;

  if (n_left > 0)
    return g_strdup_printf (ngettext ("%u puzzle left today", "%u puzzles left today", n_left),
                            n_left);
  return daily != NULL ? g_strdup (_ ("Today’s word to find")) : NULL;
}

guint
recre_session_get_streak (RecreSession *self)
{
  const RecreSessionClass *klass = RECRE_SESSION_GET_CLASS (self);

  return klass->get_streak != NULL ? klass->get_streak (self) : 0;
}

char *
recre_streak_describe (guint days)
{
  return days > 0 ? g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", days), days)
                  : NULL;
}

gboolean
recre_session_can_undo (RecreSession *self)
{
  const RecreSessionClass *klass = RECRE_SESSION_GET_CLASS (self);
  RecreGame *game = get_private (self)->game;

  return game != NULL && !recre_game_is_over (game) && klass->count_undone != NULL
         && klass->count_undone (self) > 0;
}

gboolean
recre_session_can_redo (RecreSession *self)
{
  return get_private (self)->undone->len > 0;
}

void
recre_session_undo (RecreSession *self)
{
  g_return_if_fail (recre_session_can_undo (self));

  const RecreSessionPrivate *priv = get_private (self);
  const GPtrArray *moves = recre_session_get_record (self)->moves;
  guint n_kept = moves->len - RECRE_SESSION_GET_CLASS (self)->count_undone (self);
  g_autoptr (GStrvBuilder) taken = g_strv_builder_new ();

  for (guint i = n_kept; i < moves->len; i++)
    g_strv_builder_add (taken, moves->pdata[i]);
  g_ptr_array_add (priv->undone, g_strv_builder_end (taken));

  g_signal_handlers_block_by_func (priv->game, on_game_changed, self);
  recre_game_rewind (priv->game, n_kept);
  g_signal_handlers_unblock_by_func (priv->game, on_game_changed, self);
  note_change (self, NULL);
}

void
recre_session_redo (RecreSession *self)
{
  g_return_if_fail (recre_session_can_redo (self));

  const RecreSessionPrivate *priv = get_private (self);
  g_auto (GStrv) moves = g_ptr_array_steal_index (priv->undone, priv->undone->len - 1);

  g_signal_handlers_block_by_func (priv->game, on_game_changed, self);
  for (GStrv move = moves; *move != NULL; move++)
    if (!recre_game_play (priv->game, *move, NULL))
      g_critical ("%s refuses a move that it once accepted", G_OBJECT_TYPE_NAME (priv->game));
  g_signal_handlers_unblock_by_func (priv->game, on_game_changed, self);
  note_change (self, g_strv_length (moves) == 1 ? moves[0] : NULL);
}

gboolean
recre_session_open (RecreSession *self, const RecreRequest *request, GError **error)
{
  const RecreSessionClass *klass = RECRE_SESSION_GET_CLASS (self);
  const RecreSessionPrivate *priv = get_private (self);
  g_autoptr (RecreGame) saved = priv->game == NULL ? load_latest (self, NULL) : NULL;

  if (saved != NULL)
    {
      set_game (self, saved);
      g_signal_emit (self, changed_signal, 0, NULL);
    }
  if (request->word != NULL || request->list != NULL || request->seed != NULL)
    return klass->request (self, request, error);

  RecreOffer offer = { RECRE_MANNER_RESUME, klass->find_daily (self, priv->game), klass->deal };

  return (offer.record == NULL && priv->game != NULL) || recre_session_offer (self, offer, error);
}

gboolean
recre_session_renew (RecreSession *self, GError **error)
{
  return RECRE_SESSION_GET_CLASS (self)->renew (self, error);
}

gboolean
recre_session_offer (RecreSession *self, RecreOffer offer, GError **error)
{
  RecreSessionPrivate *priv = get_private (self);

  if (offer.record == NULL && offer.deal == NULL)
    return FALSE;

  withdraw_question (self);
  g_clear_pointer (&priv->offer.record, recre_record_free);
  priv->offer = offer;
  return settle_offer (self, error);
}

const RecreQuestion *
recre_session_get_question (RecreSession *self)
{
  const RecreQuestion *question = &get_private (self)->question;

  return question->heading != NULL ? question : NULL;
}

gboolean
recre_session_answer (RecreSession *self, gboolean yes, GError **error)
{
  RecreSessionFunc on_yes = get_private (self)->question.on_yes;

  withdraw_question (self);
  return !yes || on_yes == NULL || on_yes (self, error);
}

void
recre_session_ask (RecreSession *self, RecreQuestion question)
{
  g_free (get_private (self)->question.body);
  get_private (self)->question = question;
  g_signal_emit (self, asked_signal, 0);
}

void
recre_session_say (RecreSession *self, const char *text)
{
  g_signal_emit (self, said_signal, 0, text);
}

guint
recre_session_count_last_move (RecreSession *self)
{
  return MIN (recre_game_get_n_moves (get_private (self)->game), 1);
}

void
recre_session_save (RecreSession *self)
{
  save_as (self, recre_game_get_outcome (get_private (self)->game));
}

RecreRecord *
recre_session_find_under_way (RecreSession *self, const char *mode, RecreLanguage language)
{
  const RecreGroup group = { get_private (self)->id, mode, language };
  g_autoptr (RecreRecord) saved =
      recre_store_load_unfinished (recre_session_get_store (self), &group, NULL);
  g_autoptr (RecreGame) game = load (self, saved, NULL);

  return is_under_way (self, game) ? g_steal_pointer (&saved) : NULL;
}

RecreRecord *
recre_session_deal_again (RecreSession *self)
{
  RecreRecord *record = recre_record_copy (recre_session_get_record (self));

  g_ptr_array_set_size (record->moves, 0);
  g_clear_pointer (&record->uuid, g_free);
  g_clear_pointer (&record->date, g_free);
  return record;
}
