/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-hangman-session.h"

#include "core/recre-text.h"
#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-hangman.h"
#include "games/hangman/recre-marks.h"
#include "games/hangman/recre-spelling.h"
#include "games/hangman/recre-word-pool.h"
#include "session/recre-lists.h"
#include "store/recre-statistics.h"
#include "store/recre-store-games.h"

#include <glib/gi18n.h>

struct _RecreHangmanSession
{
  RecreSession parent_instance;

  gboolean in_class;

  /* What the offer under way asks for. It is dealt only once the game in its way is given up. */
  char *wanted_list;
  RecreExercise wanted_exercise;
};

G_DEFINE_FINAL_TYPE (RecreHangmanSession, recre_hangman_session, RECRE_TYPE_SESSION)

static guint class_began_signal;

/* The list in whose round @record is played, or NULL. */
static const char *
get_list (const RecreRecord *record)
{
  return record != NULL && !recre_hangman_dealer_is_revision (record)
             ? recre_record_get_option (record, RECRE_OPTION_LIST)
             : NULL;
}

static RecreExercise
get_chosen_exercise (RecreSession *session)
{
  return g_settings_get_enum (recre_session_get_settings (session), RECRE_SETTING_EXERCISE);
}

static RecreExercise
get_exercise (RecreSession *session)
{
  return recre_hangman_get_rules (RECRE_HANGMAN (recre_session_get_game (session)))->exercise;
}

static RecreStore *
get_store (RecreSession *session)
{
  return recre_session_get_store (session);
}

static RecreRecord *
give_to_class (RecreRecord *record)
{
  if (record != NULL && record->counted)
    {
      recre_record_set_mode (record, RECRE_MODE_CLASS);
      record->counted = FALSE;
    }
  return record;
}

static RecreRecord *
adapt (RecreSession *session, RecreRecord *record)
{
  return RECRE_HANGMAN_SESSION (session)->in_class ? give_to_class (record) : record;
}

static gboolean
has_played (RecreStore *store)
{
  g_autoptr (RecreRecord) unfinished =
      recre_store_load_latest (store, RECRE_HANGMAN_ID, RECRE_STORE_ANY_LANGUAGE);
  g_autoptr (GPtrArray) groups = recre_store_list_groups (store);

  /* A word for two may have come from another player's game. */
  for (guint i = 0; i < groups->len; i++)
    {
      const RecreGroup *group = groups->pdata[i];

      if (g_str_equal (group->game, RECRE_HANGMAN_ID)
          && !g_str_equal (group->mode, RECRE_MODE_DUEL))
        return TRUE;
    }
  return unfinished != NULL;
}

/* The setting's default is not "easy", as that would change it for those who already play. */
static void
ease_newcomer_in (RecreSession *session)
{
  GSettings *settings = recre_session_get_settings (session);
  g_autoptr (GVariant) chosen = g_settings_get_user_value (settings, "level");

  if (chosen == NULL && recre_session_get_game (session) == NULL
      && !has_played (get_store (session)))
    g_settings_set_enum (settings, "level", RECRE_POOL_EASY);
}

static const char *
get_last_word (RecreSession *session)
{
  const RecreRecord *last = recre_session_get_record (session);

  return last != NULL ? last->deal : NULL;
}

static RecreRecord *
deal_next (RecreSession *session, RecreExercise exercise, GError **error)
{
  RecreRecord *record = recre_hangman_dealer_deal_next (recre_session_get_context (session),
                                                        get_last_word (session), error);

  return adapt (session, recre_hangman_dealer_set_exercise (record, exercise));
}

static RecreRecord *
deal_revision (RecreSession *session, GError **error)
{
  return adapt (session, recre_hangman_dealer_deal_revision (recre_session_get_context (session),
                                                             get_last_word (session), error));
}

/* A revision goes on while words are due, and then gives way to the words chosen last. */
static RecreRecord *
recre_hangman_session_deal (RecreSession *session, GError **error)
{
  const RecreRecord *last = recre_session_get_record (session);
  RecreRecord *revised = last != NULL && recre_hangman_dealer_is_revision (last)
                             ? deal_revision (session, NULL)
                             : NULL;

  ease_newcomer_in (session);
  return revised != NULL ? revised : deal_next (session, get_chosen_exercise (session), error);
}

static gboolean play_list (RecreSession *session, const char *uuid, RecreExercise exercise,
                           RecreManner manner, GError **error);

static gboolean
recre_hangman_session_request (RecreSession *session, const RecreRequest *request, GError **error)
{
  RecreContext *context = recre_session_get_context (session);

  ease_newcomer_in (session);
  if (request->word != NULL)
    {
      RecreRecord *record = recre_hangman_dealer_deal_word (context, request->word, "");

      recre_record_set_mode (record, RECRE_MODE_GIVEN);
      record->counted = FALSE;
      return recre_session_offer (session, (RecreOffer){ RECRE_MANNER_BESIDE, record }, error);
    }
  if (request->list != NULL)
    return play_list (session, request->list, RECRE_EXERCISE_HANGMAN, RECRE_MANNER_REPLACE, error);

  RecreRecord *seeded = adapt (session, recre_hangman_dealer_deal_seeded (context, error));

  return recre_session_offer (session, (RecreOffer){ RECRE_MANNER_REPLACE, seeded }, error);
}

static void
note_result (RecreSession *session)
{
  const RecreRecord *record = recre_session_get_record (session);
  RecreOutcome outcome = recre_game_get_outcome (recre_session_get_game (session));
  g_autoptr (GDateTime) now =
      recre_context_get_clock (recre_session_get_context (session))->read ();

  recre_marks_add (get_store (session), RECRE_HANGMAN (recre_session_get_game (session)), now);
  if (get_list (record) != NULL)
    recre_list_round_note (get_store (session), get_list (record), record->deal,
                           outcome == RECRE_OUTCOME_WON);
}

static char *
recre_hangman_session_give_up (RecreSession *session)
{
  note_result (session);
  return g_strdup_printf (_ ("The word was “%s”."), recre_hangman_get_word (RECRE_HANGMAN (
                                                        recre_session_get_game (session))));
}

/* The results have a UUID of their own, since the word itself stays saved as unfinished. The errors
 * are those of the one who guessed. */
static void
credit_duelists (RecreSession *session, GDateTime *now)
{
  RecreRoster *roster = recre_context_get_roster (recre_session_get_context (session));
  RecreGame *game = recre_session_get_game (session);
  RecreDuel duel = recre_duel_read (game);
  g_autoptr (RecreRecord) result = recre_record_copy (recre_game_get_record (game));

  g_free (result->uuid);
  result->uuid = g_uuid_string_random ();
  result->counted = TRUE;
  for (guint seat = 0; seat < G_N_ELEMENTS (duel.duelists); seat++)
    {
      const char *player = duel.duelists[seat].player;
      gboolean guessed = seat != duel.hider;

      recre_record_set_number (result, RECRE_OPTION_OWN_SEAT, seat);
      recre_record_set_number (result, RECRE_OPTION_HINTS,
                               guessed ? recre_game_count_hints (game) : 0);
      if (recre_roster_find (roster, player) != NULL)
        recre_store_credit (recre_roster_get_store (roster, player), result,
                            recre_duel_get_outcome (game, seat),
                            guessed ? recre_game_get_score (game) : 0, now);
    }
}

/* A match outlives its words: the last one stays saved, so that the score is resumed with it. */
static void
recre_hangman_session_changed (RecreSession *session, const char *move)
{
  RecreGame *game = recre_session_get_game (session);

  if (!recre_game_is_over (game))
    return;

  g_autoptr (GDateTime) now =
      recre_context_get_clock (recre_session_get_context (session))->read ();

  note_result (session);
  if (recre_duel_is_played (game) && move != NULL && !RECRE_HANGMAN_SESSION (session)->in_class)
    credit_duelists (session, now);
  if (recre_duel_is_played (game))
    recre_store_save (get_store (session), recre_game_get_record (game), RECRE_OUTCOME_PLAYING, 0,
                      now);
}

/* Whether the word was drawn from the built-in ones, and can be replaced with nothing lost. */
static gboolean
is_fresh_draw (const RecreRecord *record)
{
  return record->moves->len == 0 && get_list (record) == NULL
         && !recre_hangman_dealer_is_revision (record)
         && (record->counted || g_str_equal (record->mode, RECRE_MODE_CLASS));
}

static void
draw_again (RecreSession *session)
{
  recre_session_offer (
      session, (RecreOffer){ RECRE_MANNER_RESUME, .deal = recre_hangman_session_deal }, NULL);
}

/* A game that has begun keeps its word and its rules. */
static void
recre_hangman_session_setting_changed (RecreSession *session, const char *key)
{
  const RecreRecord *record = recre_session_get_record (session);

  if (g_str_equal (key, RECRE_OPTION_THEME) || g_str_equal (key, RECRE_OPTION_LIST)
      || g_str_equal (key, RECRE_SETTING_EXERCISE))
    return;

  if (g_str_equal (key, "level") && is_fresh_draw (record))
    draw_again (session);
  else if (record->moves->len == 0)
    {
      RecreRecord *again = recre_session_deal_again (session);

      recre_hangman_dealer_apply_rules (recre_session_get_context (session), again);
      recre_session_offer (session, (RecreOffer){ RECRE_MANNER_REPLACE, again }, NULL);
    }
  else if (recre_session_is_under_way (session) && !g_str_equal (key, "drawing")
           && !g_str_equal (key, "lower-case"))
    recre_session_say (session, _ ("This will apply to the next word"));
}

static void
recre_hangman_session_language_changed (RecreSession *session)
{
  const RecreRecord *record = recre_session_get_record (session);

  if (is_fresh_draw (record)
      && record->language != recre_context_get_word_language (recre_session_get_context (session)))
    draw_again (session);
}

static void
recre_hangman_session_finalize (GObject *object)
{
  g_free (RECRE_HANGMAN_SESSION (object)->wanted_list);
  G_OBJECT_CLASS (recre_hangman_session_parent_class)->finalize (object);
}

static void
recre_hangman_session_class_init (RecreHangmanSessionClass *klass)
{
  RecreSessionClass *session_class = RECRE_SESSION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_hangman_session_finalize;
  session_class->deal = recre_hangman_session_deal;
  session_class->request = recre_hangman_session_request;
  session_class->give_up = recre_hangman_session_give_up;
  session_class->changed = recre_hangman_session_changed;
  session_class->setting_changed = recre_hangman_session_setting_changed;
  session_class->language_changed = recre_hangman_session_language_changed;

  class_began_signal = g_signal_new ("class-began", RECRE_TYPE_HANGMAN_SESSION, G_SIGNAL_RUN_LAST,
                                     0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_hangman_session_init (RecreHangmanSession *self)
{
}

static void
remember_source (RecreSession *session)
{
  recre_hangman_dealer_remember (recre_session_get_context (session),
                                 recre_session_get_record (session));
  g_settings_set_enum (recre_session_get_settings (session), RECRE_SETTING_EXERCISE,
                       get_exercise (session));
}

static gboolean
play_from_now_on (RecreSession *session, RecreRecord *record, GError **error)
{
  return recre_session_offer (
      session, (RecreOffer){ RECRE_MANNER_REPLACE, record, .taken = remember_source }, error);
}

gboolean
recre_hangman_session_play_theme (RecreHangmanSession *self, const char *choice, GError **error)
{
  RecreSession *session = RECRE_SESSION (self);
  RecreRecord *record =
      recre_hangman_dealer_deal_theme (recre_session_get_context (session), choice, error);

  recre_hangman_dealer_set_exercise (record, get_chosen_exercise (session));
  return play_from_now_on (session, adapt (session, record), error);
}

gboolean
recre_hangman_session_play_language (RecreHangmanSession *self, RecreLanguage language,
                                     GError **error)
{
  RecreSession *session = RECRE_SESSION (self);
  g_autofree char *theme =
      g_settings_get_string (recre_session_get_settings (session), RECRE_OPTION_THEME);

  recre_context_play_words_in (recre_session_get_context (session), language);
  return recre_session_get_record (session)->language == language
         || recre_hangman_session_play_theme (self, theme, error);
}

static RecreRecord *
deal_list (RecreSession *session, const char *uuid, RecreExercise exercise, GError **error)
{
  RecreRecord *record =
      recre_hangman_dealer_deal_list (recre_session_get_context (session), uuid, NULL, error);

  return adapt (session, recre_hangman_dealer_set_exercise (record, exercise));
}

/* A word of this very list that is under way goes on, in sight or not. */
static gboolean
play_list (RecreSession *session, const char *uuid, RecreExercise exercise, RecreManner manner,
           GError **error)
{
  if (recre_session_is_under_way (session)
      && g_strcmp0 (get_list (recre_session_get_record (session)), uuid) == 0
      && get_exercise (session) == exercise)
    return TRUE;

  g_autoptr (RecreRecord) dealt = deal_list (session, uuid, exercise, error);

  if (dealt == NULL)
    return FALSE;

  g_autoptr (RecreRecord) saved =
      recre_session_find_under_way (session, dealt->mode, dealt->language);
  gboolean goes_on = saved != NULL && g_strcmp0 (get_list (saved), uuid) == 0
                     && exercise == RECRE_EXERCISE_HANGMAN;
  RecreRecord *record = goes_on ? g_steal_pointer (&saved) : g_steal_pointer (&dealt);

  return recre_session_offer (session, (RecreOffer){ manner, record, .taken = remember_source },
                              error);
}

gboolean
recre_hangman_session_play_list (RecreHangmanSession *self, const char *uuid, GError **error)
{
  return play_list (RECRE_SESSION (self), uuid, get_chosen_exercise (RECRE_SESSION (self)),
                    RECRE_MANNER_REPLACE, error);
}

const char *
recre_hangman_session_get_list (RecreHangmanSession *self)
{
  return get_list (recre_session_get_record (RECRE_SESSION (self)));
}

static RecreRecord *
deal_afresh (RecreSession *session, GError **error)
{
  const RecreHangmanSession *self = RECRE_HANGMAN_SESSION (session);

  recre_list_round_reset (get_store (session), self->wanted_list);
  return deal_list (session, self->wanted_list, self->wanted_exercise, error);
}

static gboolean
start_afresh (RecreHangmanSession *self, const char *uuid, RecreExercise exercise, GError **error)
{
  g_free (self->wanted_list);
  self->wanted_list = g_strdup (uuid);
  self->wanted_exercise = exercise;
  return recre_session_offer (
      RECRE_SESSION (self),
      (RecreOffer){ RECRE_MANNER_REPLACE, NULL, deal_afresh, remember_source }, error);
}

gboolean
recre_hangman_session_restart_list (RecreHangmanSession *self, GError **error)
{
  const char *list = recre_hangman_session_get_list (self);

  if (list == NULL)
    return recre_session_renew (RECRE_SESSION (self), error);
  return start_afresh (self, list, get_exercise (RECRE_SESSION (self)), error);
}

gboolean
recre_hangman_session_take_turn (RecreHangmanSession *self, const char *uuid,
                                 RecreExercise exercise, GError **error)
{
  RecreStore *store = get_store (RECRE_SESSION (self));
  g_autoptr (RecreWordList) list = recre_lists_load (store, uuid, NULL, NULL);
  g_autoptr (RecreListRound) round =
      list != NULL ? recre_list_round_load (store, uuid, list) : NULL;

  if (round != NULL && (round->left->len == 0 || round->length < recre_word_list_get_length (list)))
    recre_list_round_reset (store, uuid);
  return play_list (RECRE_SESSION (self), uuid, exercise, RECRE_MANNER_BESIDE, error);
}

static RecreRecord *
deal_in_wanted_exercise (RecreSession *session, GError **error)
{
  return deal_next (session, RECRE_HANGMAN_SESSION (session)->wanted_exercise, error);
}

gboolean
recre_hangman_session_choose_exercise (RecreHangmanSession *self, RecreExercise exercise,
                                       GError **error)
{
  RecreSession *session = RECRE_SESSION (self);
  RecreGame *game = recre_session_get_game (session);

  if (exercise == get_exercise (session) && !recre_game_is_over (game)
      && !recre_duel_is_played (game)
      && !recre_hangman_dealer_is_revision (recre_game_get_record (game)))
    return TRUE;

  self->wanted_exercise = exercise;
  return recre_session_offer (
      session, (RecreOffer){ RECRE_MANNER_REPLACE, NULL, deal_in_wanted_exercise, remember_source },
      error);
}

gboolean
recre_hangman_session_revise (RecreHangmanSession *self, GError **error)
{
  return recre_session_offer (RECRE_SESSION (self),
                              (RecreOffer){ RECRE_MANNER_RESUME, .deal = deal_revision }, error);
}

gboolean
recre_hangman_session_play_secret (RecreHangmanSession *self, const RecreDuel *duel,
                                   const char *word, const char *clue, GError **error)
{
  RecreSession *session = RECRE_SESSION (self);
  g_autofree char *tidy_word = recre_text_tidy (word);
  g_autofree char *tidy_clue = recre_text_tidy (clue);

  if (!recre_spelling_check (tidy_word, error))
    return FALSE;

  RecreRecord *record =
      recre_hangman_dealer_deal_word (recre_session_get_context (session), tidy_word, tidy_clue);

  recre_duel_write (duel, record);
  return recre_session_offer (session, (RecreOffer){ RECRE_MANNER_REPLACE, record }, error);
}

/* A word that nobody has touched is shown to the class as it is. */
static RecreRecord *
deal_for_class (RecreSession *session, GError **error)
{
  return give_to_class (recre_session_get_record (session)->moves->len == 0
                            ? recre_session_deal_again (session)
                            : recre_hangman_session_deal (session, error));
}

static void
enter_class (RecreSession *session)
{
  RECRE_HANGMAN_SESSION (session)->in_class = TRUE;
  g_signal_emit (session, class_began_signal, 0);
}

gboolean
recre_hangman_session_begin_class (RecreHangmanSession *self, GError **error)
{
  RecreSession *session = RECRE_SESSION (self);

  if (recre_session_get_record (session)->counted
      && !recre_game_is_over (recre_session_get_game (session)))
    return recre_session_offer (
        session, (RecreOffer){ RECRE_MANNER_REPLACE, NULL, deal_for_class, enter_class }, error);

  enter_class (session);
  return TRUE;
}

void
recre_hangman_session_set_in_class (RecreHangmanSession *self, gboolean in_class)
{
  self->in_class = in_class;
}
