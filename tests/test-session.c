/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-hangman-session.h"
#include "games/hangman/recre-hangman.h"
#include "games/motus/recre-daily.h"
#include "games/motus/recre-motus-session.h"
#include "games/motus/recre-motus-share.h"
#include "games/recre-catalog.h"
#include "recre-test-home.h"
#include "recre-test-languages.h"
#include "session/recre-lists.h"
#include "session/recre-match-session.h"
#include "store/recre-statistics.h"
#include "store/recre-store-documents.h"

#define NOON 1777636800 /* on 1 May 2026 */
#define DAY (24 * 60 * 60)
#define TODAY "Today’s word to find"

static gint64 now_in_milliseconds;
static struct
{
  GSourceFunc ring;
  gpointer data;
  guint period;
  gint64 due;
} alarms[4];

static GDateTime *
read_clock (void)
{
  g_autoptr (GDateTime) second = g_date_time_new_from_unix_utc (now_in_milliseconds / 1000);

  return g_date_time_add (second, now_in_milliseconds % 1000 * G_TIME_SPAN_MILLISECOND);
}

static guint
schedule (guint milliseconds, GSourceFunc ring, gpointer data)
{
  guint id = 1;

  while (alarms[id].ring != NULL)
    g_assert_cmpuint (++id, <, G_N_ELEMENTS (alarms));
  alarms[id].ring = ring;
  alarms[id].data = data;
  alarms[id].period = milliseconds;
  alarms[id].due = now_in_milliseconds + milliseconds;
  return id;
}

static gboolean
cancel (guint id)
{
  g_assert_nonnull (alarms[id].ring);
  alarms[id].ring = NULL;
  return TRUE;
}

static void
let_pass (guint seconds)
{
  for (guint i = 0; i < seconds; i++)
    {
      now_in_milliseconds += 1000;
      for (guint id = 1; id < G_N_ELEMENTS (alarms); id++)
        if (alarms[id].ring != NULL && alarms[id].due <= now_in_milliseconds)
          {
            alarms[id].due += alarms[id].period;
            if (!alarms[id].ring (alarms[id].data))
              alarms[id].ring = NULL;
          }
    }
}

static char last_said[200];

static void
on_said (RecreSession *session, const char *text)
{
  g_strlcpy (last_said, text, sizeof last_said);
}

/* As a run of the program does. */
static RecreSession *
launch (const char *id)
{
  g_autoptr (RecreContext) context =
      recre_context_new ((RecreClock){ read_clock, schedule, cancel });
  RecreSession *session = recre_catalog_new_session (id, context);

  *recre_context_get_random (context) = recre_random_seeded (1);
  if (now_in_milliseconds == 0)
    now_in_milliseconds = NOON * G_GINT64_CONSTANT (1000);
  g_signal_connect (session, "said", G_CALLBACK (on_said), NULL);
  return session;
}

static void
relaunch (RecreSession **session)
{
  const char *id = recre_session_get_id (*session);

  g_object_unref (*session);
  *session = launch (id);
}

static void
open_with (RecreSession *session, RecreRequest request)
{
  g_autoptr (GError) error = NULL;

  recre_session_open (session, &request, &error);
  g_assert_no_error (error);
}

static void
arrive (RecreSession *session)
{
  open_with (session, (RecreRequest){ 0 });
}

static void
answer (RecreSession *session, gboolean yes)
{
  g_assert_nonnull (recre_session_get_question (session));
  g_assert_true (recre_session_answer (session, yes, NULL));
}

static void
play (RecreSession *session, const char *move)
{
  g_assert_true (recre_game_play (recre_session_get_game (session), move, NULL));
}

static void
play_any (RecreSession *session, RecreRandom *random)
{
  RecreGame *game = recre_session_get_game (session);

  if (RECRE_IS_MOTUS (game))
    {
      g_autofree char *word = g_strnfill (recre_motus_get_length (RECRE_MOTUS (game)), 'z');

      if (recre_motus_get_rules (RECRE_MOTUS (game)) & RECRE_MOTUS_TV)
        word[0] = recre_motus_get_guide (RECRE_MOTUS (game), 0);
      recre_motus_allow (RECRE_MOTUS (game), word);
      play (session, word);
      return;
    }

  g_autofree char *move = recre_game_pick_move (game, random);

  play (session, move);
}

/* Returns the game's UUID. */
static char *
begin (RecreSession *session)
{
  RecreRandom random = recre_random_seeded (1);

  while (!recre_session_is_under_way (session))
    play_any (session, &random);
  return g_strdup (recre_session_get_record (session)->uuid);
}

static void
assert_current (RecreSession *session, const char *uuid)
{
  g_assert_cmpstr (recre_session_get_record (session)->uuid, ==, uuid);
}

static void
assert_mode (RecreSession *session, const char *mode)
{
  g_assert_cmpstr (recre_session_get_record (session)->mode, ==, mode);
}

static RecreStore *
get_store (RecreSession *session)
{
  return recre_context_get_store (recre_session_get_context (session));
}

static gboolean
has_result (RecreSession *session, const char *uuid)
{
  g_autoptr (RecreRecord) record = recre_store_load_finished (get_store (session), uuid);

  return record != NULL;
}

static void
add_list (RecreSession *session, const char *uuid, const char *words)
{
  g_autoptr (RecreDocument) list =
      recre_document_new (RECRE_LIST_KIND, uuid, uuid, ENGLISH, words, 0);

  g_assert_true (recre_store_put_document (get_store (session), list, NULL));
}

static void
win_motus (RecreSession *session)
{
  RecreMotus *game = RECRE_MOTUS (recre_session_get_game (session));

  g_assert_true (recre_motus_guess (game, recre_motus_get_word (game), NULL));
}

static void
assert_tile_says (RecreSession *session, const char *expected)
{
  g_autofree char *state = recre_session_describe (session);

  g_assert_cmpstr (state, ==, expected);
}

static void
test_a_seed_asks_in_every_game (void)
{
  const RecreRequest request = { .seed = &(guint64){ 42 } };
  gsize n_entries;
  const RecreCatalogEntry *entries = recre_catalog_get_all (&n_entries);

  for (gsize i = 0; i < n_entries; i++)
    {
      g_autoptr (RecreSession) session = launch (entries[i].id);

      open_with (session, request);
      open_with (session, request);
      g_assert_null (recre_session_get_question (session));

      g_autofree char *uuid = begin (session);

      open_with (session, request);
      answer (session, FALSE);
      assert_current (session, uuid);

      relaunch (&session);
      assert_tile_says (session, "Game in progress");
      open_with (session, request);
      assert_current (session, uuid);
      g_assert_false (has_result (session, uuid));

      gboolean counted = recre_session_get_record (session)->counted;

      answer (session, TRUE);
      g_assert_false (recre_session_is_under_way (session));
      g_assert_cmpint (has_result (session, uuid), ==, counted);
    }
}

static void
test_a_numbered_deal_survives_the_question (void)
{
  g_autoptr (RecreSession) session = launch ("huit");

  arrive (session);
  g_free (begin (session));
  open_with (session, (RecreRequest){ .seed = &(guint64){ 42 } });
  answer (session, TRUE);
  g_assert_cmpuint (recre_match_get_setup (RECRE_MATCH (recre_session_get_game (session)))->number,
                    ==, 42);
}

static void
test_another_list_asks (void)
{
  static const char *const ids[] = { RECRE_MOTUS_ID, RECRE_HANGMAN_ID };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (RecreSession) session = launch (ids[i]);

      add_list (session, "a", "horse\nmouse\n");
      add_list (session, "b", "table\n");
      open_with (session, (RecreRequest){ .list = "a" });

      g_autofree char *uuid = begin (session);

      open_with (session, (RecreRequest){ .word = "other" });
      open_with (session, (RecreRequest){ .list = "a" });
      g_assert_null (recre_session_get_question (session));
      assert_current (session, uuid);

      open_with (session, (RecreRequest){ .list = "b" });
      assert_current (session, uuid);
      answer (session, TRUE);
      g_assert_cmpstr (recre_session_get_record (session)->deal, ==, "table");
    }
}

static void
test_a_game_out_of_sight_is_shown_and_asked_about (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_HANGMAN_ID);

  arrive (session);

  g_autofree char *uuid = begin (session);
  g_autofree char *secret =
      g_strdup_printf ("The word was “%s”.", recre_session_get_record (session)->deal);

  open_with (session, (RecreRequest){ .word = "a" });
  g_assert_null (recre_session_get_question (session));
  play (session, "a");
  g_assert_true (recre_session_renew (session, NULL));
  assert_current (session, uuid);
  answer (session, TRUE);
  g_assert_true (has_result (session, uuid));
  g_assert_cmpstr (last_said, ==, secret);
}

static void
test_a_game_that_cannot_be_replayed_is_kept (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_HANGMAN_ID);
  g_autoptr (RecreRecord) record = recre_hangman_new_record ("owl", ENGLISH, 10);
  g_autoptr (GDateTime) now = read_clock ();
  RecreGroup group = recre_group_of_record (record);

  recre_record_stamp (record, now);
  record->rules_version = 99;
  g_ptr_array_add (record->moves, g_strdup ("o"));
  recre_store_save (get_store (session), record, RECRE_OUTCOME_PLAYING, 0, now);

  arrive (session);
  g_assert_nonnull (strstr (recre_session_get_question (session)->body, "newer version"));
  answer (session, FALSE);
  g_assert_null (recre_session_get_game (session));

  g_autoptr (RecreRecord) kept = recre_store_load_unfinished (get_store (session), &group, NULL);

  g_assert_cmpstr (kept->uuid, ==, record->uuid);
  arrive (session);
  answer (session, TRUE);
  g_assert_nonnull (recre_session_get_game (session));
  g_assert_false (has_result (session, record->uuid));
}

static void
test_a_language_that_is_not_installed_is_kept (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_HANGMAN_ID);
  RecreContext *context = recre_session_get_context (session);
  RecreLanguage faroese = recre_language_from_code ("fo");
  g_autoptr (RecreRecord) record = recre_hangman_new_record ("maður", faroese, 10);
  g_autoptr (RecreDocument) list =
      recre_document_new (RECRE_LIST_KIND, "uuid", "Orð", faroese, NULL, 0);
  g_autoptr (RecreWordList) words = recre_word_list_new_from_text ("hundur\n");
  g_autoptr (GDateTime) now = read_clock ();
  RecreGroup group = recre_group_of_record (record);
  RecreLanguage of_list = RECRE_LANGUAGE_NONE;

  recre_record_stamp (record, now);
  g_ptr_array_add (record->moves, g_strdup ("ð"));
  recre_store_save (get_store (session), record, RECRE_OUTCOME_PLAYING, 0, now);
  recre_lists_save (get_store (session), &list, "Orð", faroese, words, NULL);
  g_settings_set_string (recre_context_get_settings (context, NULL), "word-language", "fo");

  arrive (session);
  g_assert_null (recre_session_get_question (session));
  g_assert_cmpuint (recre_session_get_record (session)->language, ==, ENGLISH);
  open_with (session, (RecreRequest){ .list = list->uuid });
  g_assert_cmpstr (recre_session_get_record (session)->deal, ==, "hundur");

  relaunch (&session);
  recre_word_list_free (recre_lists_load (get_store (session), list->uuid, NULL, &of_list));

  g_autoptr (RecreRecord) kept = recre_store_load_unfinished (get_store (session), &group, NULL);

  g_assert_cmpstr (kept->uuid, ==, record->uuid);
  g_assert_cmpuint (kept->language, ==, faroese);
  g_assert_cmpuint (of_list, ==, faroese);
}

static void
test_a_later_request_withdraws_the_question (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_HANGMAN_ID);

  arrive (session);

  g_autofree char *uuid = begin (session);

  recre_session_renew (session, NULL);
  open_with (session, (RecreRequest){ .word = "owl" });
  play (session, "o");
  g_assert_null (recre_session_get_question (session));
  g_assert_true (recre_session_answer (session, TRUE, NULL));
  g_assert_true (recre_session_is_under_way (session));
  g_assert_false (has_result (session, uuid));
}

static void
test_a_word_given_up_is_missed_in_its_list (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_HANGMAN_ID);

  add_list (session, "a", "horse\nmouse\n");
  open_with (session, (RecreRequest){ .list = "a" });
  play (session, "o");
  recre_session_renew (session, NULL);
  answer (session, TRUE);
  g_assert_cmpuint (recre_record_get_number (recre_session_get_record (session), "position", 0), ==,
                    2);
}

static void
test_class_begins_only_once_agreed (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_HANGMAN_ID);

  arrive (session);
  g_free (begin (session));
  recre_hangman_session_begin_class (RECRE_HANGMAN_SESSION (session), NULL);
  answer (session, FALSE);
  recre_session_renew (session, NULL);
  answer (session, TRUE);
  assert_mode (session, RECRE_MODE_FREE);

  g_free (begin (session));
  recre_hangman_session_begin_class (RECRE_HANGMAN_SESSION (session), NULL);
  answer (session, TRUE);
  assert_mode (session, "class");
  recre_session_renew (session, NULL);
  assert_mode (session, "class");
}

static void
test_the_last_key_leaves_the_result (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_MOTUS_ID);

  arrive (session);
  g_free (begin (session));
  g_assert_false (recre_session_has_just_ended (session));
  win_motus (session);
  now_in_milliseconds += 300;
  g_assert_true (recre_session_has_just_ended (session));
  now_in_milliseconds += 200;
  g_assert_false (recre_session_has_just_ended (session));
}

static gboolean
submit_word (RecreMotusSession *session, const char *word, GError **error)
{
  recre_motus_session_move (session, 0);
  recre_motus_session_type (session, word);
  return recre_motus_session_submit (session, error);
}

static void
test_repeated_and_added_words (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_MOTUS_ID);
  RecreMotusSession *motus = RECRE_MOTUS_SESSION (session);
  g_autoptr (GError) error = NULL;

  open_with (session, (RecreRequest){ .word = "plage" });
  g_assert_true (submit_word (motus, "table", NULL));
  g_assert_false (submit_word (motus, "table", &error));
  g_assert_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_ALREADY_TRIED);

  /* A saved game may repeat a word. */
  g_assert_true (recre_game_play (recre_session_get_game (session), "table", NULL));

  g_autoptr (RecreMotus) replay = recre_motus_new (recre_session_get_record (session), NULL, NULL);

  g_assert_cmpuint (recre_motus_get_n_rows (replay), ==, 2);

  g_assert_false (submit_word (motus, "aeiou", NULL));
  g_assert_null (
      recre_record_get_option (recre_session_get_record (session), RECRE_MOTUS_OPTION_ADDED));
  recre_motus_session_accept_draft (motus);
  g_assert_true (recre_motus_session_submit (motus, NULL));
  g_assert_true (submit_word (motus, "plage", NULL));

  g_autofree char *shared = recre_motus_share_result (
      RECRE_MOTUS (recre_session_get_game (session)), RECRE_SHARE_GREEN_EMOJI);

  g_assert_nonnull (strstr (shared, "with an added word"));
  g_assert_true (g_str_has_suffix (shared, "🟩🟩🟩🟩🟩"));
}

static void
test_the_timer_is_never_refunded (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_MOTUS_ID);

  g_settings_set_boolean (recre_session_get_settings (session), "timer", TRUE);
  g_settings_set_int (recre_session_get_settings (session), "timer-seconds", 60);
  arrive (session);
  for (RecreMotusMode mode = RECRE_MOTUS_MODE_FREE; mode <= RECRE_MOTUS_MODE_RUN; mode++)
    {
      RecreMotusSession *motus = RECRE_MOTUS_SESSION (session);

      recre_motus_session_enter (motus, mode, NULL);
      recre_motus_session_set_in_sight (motus, TRUE);
      let_pass (5);
      recre_motus_session_type (motus, "x");
      let_pass (10);
      recre_motus_session_enter (motus, mode, NULL);
      let_pass (10);
      g_assert_cmpuint (recre_motus_session_get_seconds (motus), ==, 40);

      recre_motus_session_play_challenge (motus, "A3K-385-E9H", NULL);
      recre_motus_session_enter (motus, mode, NULL);
      recre_motus_session_erase (motus);
      let_pass (10);
      recre_motus_session_set_in_sight (motus, FALSE);
      let_pass (10);
      relaunch (&session);
      arrive (session);
      motus = RECRE_MOTUS_SESSION (session);
      g_assert_cmpuint (recre_motus_session_get_seconds (motus), ==, 30);

      recre_motus_session_erase (motus);
      let_pass (30);
      g_assert_true (recre_motus_is_timed_out (RECRE_MOTUS (recre_session_get_game (session))));
    }
}

static void
assert_tile_opens_today (RecreSession *session)
{
  g_autoptr (GDateTime) now = read_clock ();
  g_autofree char *today = g_date_time_format (now, "%F");

  assert_tile_says (session, TODAY);
  arrive (session);
  g_assert_cmpstr (recre_session_get_record (session)->daily_date, ==, today);
  g_assert_false (recre_game_is_over (recre_session_get_game (session)));
}

static void
assert_deal_is_named (RecreSession *session, const char *expected)
{
  g_autofree char *name = recre_motus_name_deal (recre_session_get_context (session),
                                                 recre_session_get_record (session));

  g_assert_cmpstr (name, ==, expected);
}

static void
test_a_list_starts_afresh_in_motus (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_MOTUS_ID);
  RecreMotusSession *motus = RECRE_MOTUS_SESSION (session);

  add_list (session, "a", "horse\nsheep\ngoose\nmouse\n");
  open_with (session, (RecreRequest){ .list = "a" });
  win_motus (session);
  recre_motus_session_play_next (motus, NULL);

  g_autofree char *second = begin (session);

  g_assert_true (recre_motus_session_restart_list (motus, NULL));
  answer (session, FALSE);
  assert_current (session, second);
  win_motus (session);
  recre_motus_session_play_next (motus, NULL);
  assert_deal_is_named (session, "a · 3/4");

  g_autofree char *third = begin (session);

  g_assert_true (recre_motus_session_restart_list (motus, NULL));
  answer (session, TRUE);
  g_assert_true (has_result (session, third));
  assert_deal_is_named (session, "a · 1/4");

  win_motus (session);
  g_assert_true (recre_motus_session_restart_list (motus, NULL));
  g_assert_null (recre_session_get_question (session));
  assert_deal_is_named (session, "a · 1/4");
}

static void
test_the_tile_opens_what_it_says (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_MOTUS_ID);
  RecreMotusSession *motus = RECRE_MOTUS_SESSION (session);
  GDate first = recre_daily_get_first_date ();

  assert_tile_opens_today (session);
  recre_motus_session_enter (motus, RECRE_MOTUS_MODE_FREE, NULL);
  assert_tile_opens_today (session);

  add_list (session, "a", "horse\n");
  open_with (session, (RecreRequest){ .list = "a" });
  assert_tile_says (session, NULL);
  win_motus (session);
  assert_tile_opens_today (session);

  recre_motus_session_play_day (motus, RECRE_MOTUS_MODE_DAILY, &first, NULL);
  assert_tile_opens_today (session);

  g_autofree char *yesterdays = begin (session);

  assert_tile_opens_today (session);
  let_pass (DAY);
  assert_tile_says (session, "Game in progress");
  arrive (session);
  assert_current (session, yesterdays);
  win_motus (session);
  assert_tile_opens_today (session);
  win_motus (session);
  assert_tile_says (session, "4 puzzles left today");
}

static void
test_midnight_in_an_open_window (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_MOTUS_ID);

  arrive (session);

  g_autofree char *day = g_strdup (recre_session_get_record (session)->daily_date);

  recre_motus_session_set_in_sight (RECRE_MOTUS_SESSION (session), TRUE);
  let_pass (DAY);
  g_assert_cmpstr (recre_session_get_record (session)->daily_date, >, day);
}

static void
make_request (RecreSession *session, RecreRandom *random)
{
  guint64 seed = recre_random_below (random, 100);
  const RecreRequest requests[] = {
    { 0 }, { .word = "slate" }, { .list = "a" }, { .list = "b" }, { .seed = &seed }
  };
  guint pick = recre_random_below (random, G_N_ELEMENTS (requests) + 4);
  gsize beyond = pick - G_N_ELEMENTS (requests);

  if (pick < G_N_ELEMENTS (requests))
    open_with (session, requests[pick]);
  else if (beyond == 0)
    recre_session_renew (session, NULL);
  else if (beyond == 1)
    recre_context_force_language (recre_session_get_context (session), seed % 2 ? FRENCH : ENGLISH);
  else if (RECRE_IS_MOTUS_SESSION (session) && beyond == 2)
    recre_motus_session_enter (RECRE_MOTUS_SESSION (session), seed % 5, NULL);
  else if (RECRE_IS_MOTUS_SESSION (session))
    recre_motus_session_play_length (RECRE_MOTUS_SESSION (session), 4 + seed % 7, NULL);
  else if (beyond == 2)
    recre_hangman_session_begin_class (RECRE_HANGMAN_SESSION (session), NULL);
  else
    recre_hangman_session_play_theme (RECRE_HANGMAN_SESSION (session), "animals", NULL);
}

static void
assert_still_saved (gpointer uuid, gpointer data, gpointer session)
{
  const RecreRecord *record = data;
  RecreGroup group = recre_group_of_record (record);
  g_autoptr (RecreRecord) saved =
      recre_store_load_unfinished (get_store (session), &group, record->daily_date);

  g_assert_nonnull (saved);
  g_assert_cmpstr (saved->uuid, ==, uuid);
  g_assert_cmpuint (saved->moves->len, ==, record->moves->len);
}

static void
play_at_random (const char *id)
{
  g_autoptr (RecreSession) session = launch (id);
  g_autoptr (GHashTable) begun =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) recre_record_free);
  RecreRandom random = recre_random_seeded (7);

  add_list (session, "a", "horse\nmouse\n");
  add_list (session, "b", "table\n");
  arrive (session);
  for (guint i = 0; i < 500; i++)
    {
      const RecreRecord *record = recre_session_get_record (session);

      if (recre_session_get_question (session) != NULL)
        {
          gboolean yes = recre_random_below (&random, 2);

          if (yes && recre_session_get_question (session)->is_destructive)
            g_hash_table_remove (begun, record->uuid);
          answer (session, yes);
        }
      else if (!recre_game_is_over (recre_session_get_game (session))
               && recre_random_below (&random, 2))
        {
          play_any (session, &random);
          g_hash_table_remove (begun, record->uuid);
          if (recre_session_is_under_way (session))
            g_hash_table_insert (begun, g_strdup (record->uuid), recre_record_copy (record));
        }
      else
        make_request (session, &random);
      g_hash_table_foreach (begun, assert_still_saved, session);
    }
}

static void
test_nothing_begun_goes_without_a_yes (void)
{
  play_at_random (RECRE_HANGMAN_ID);
  play_at_random (RECRE_MOTUS_ID);
}

static char *
dup_moves (RecreSession *session)
{
  const GPtrArray *moves = recre_session_get_record (session)->moves;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < moves->len; i++)
    g_string_append_printf (text, "%s;", (char *) moves->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
assert_moves (RecreSession *session, const char *expected)
{
  g_autofree char *moves = dup_moves (session);

  g_assert_cmpstr (moves, ==, expected);
}

static void
test_redo_lasts_until_another_change (void)
{
  g_autoptr (RecreSession) session = launch ("table");

  g_assert_false (recre_session_can_undo (session));
  arrive (session);
  g_assert_false (recre_session_can_undo (session));
  play (session, "cut 1");
  play (session, "cut 2");
  g_assert_false (recre_session_can_redo (session));
  recre_session_undo (session);
  recre_session_undo (session);
  assert_moves (session, "");
  recre_session_redo (session);
  assert_moves (session, "cut 1;");

  g_assert_false (recre_game_play (recre_session_get_game (session), "cut 99", NULL));
  g_assert_true (recre_session_can_redo (session));
  play (session, "cut 3");
  g_assert_false (recre_session_can_redo (session));

  recre_session_undo (session);
  recre_session_redo (session);
  relaunch (&session);
  arrive (session);
  assert_moves (session, "cut 1;cut 3;");

  recre_session_undo (session);
  g_assert_true (recre_session_renew (session, NULL));
  answer (session, TRUE);
  g_assert_false (recre_session_can_redo (session));
}

static void
count_change (guint *n_changes)
{
  ++*n_changes;
}

static void
test_redo_brings_back_the_computers_replies (void)
{
  g_autoptr (RecreSession) session = launch ("president");
  RecreRandom random = recre_random_seeded (1);
  guint n_changes = 0;

  arrive (session);

  RecreGame *game = recre_session_get_game (session);

  while (recre_match_count_undone (RECRE_MATCH (game)) < 2)
    {
      g_autofree char *move = recre_game_pick_move (game, &random);

      play (session, move);
    }

  g_autofree char *before = dup_moves (session);
  guint n_moves = recre_game_get_n_moves (game);

  g_signal_connect_swapped (session, "changed", G_CALLBACK (count_change), &n_changes);
  recre_session_undo (session);
  g_assert_cmpuint (recre_game_get_n_moves (game), ==, n_moves - 2);
  recre_session_redo (session);
  assert_moves (session, before);
  g_assert_cmpuint (n_changes, ==, 2);
}

static void
test_a_word_is_never_undone (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_HANGMAN_ID);
  RecreRandom random = recre_random_seeded (1);

  arrive (session);

  g_autofree char *move = recre_game_pick_move (recre_session_get_game (session), &random);

  play (session, move);
  g_assert_false (recre_session_can_undo (session));
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  recre_test_home_init ();
  g_test_init (&argc, &argv, NULL);
  recre_test_home_add ("/session/a-seed-asks-in-every-game", test_a_seed_asks_in_every_game);
  recre_test_home_add ("/session/a-numbered-deal-survives-the-question",
                       test_a_numbered_deal_survives_the_question);
  recre_test_home_add ("/session/another-list-asks", test_another_list_asks);
  recre_test_home_add ("/session/a-game-out-of-sight-is-shown-and-asked-about",
                       test_a_game_out_of_sight_is_shown_and_asked_about);
  recre_test_home_add ("/session/a-game-that-cannot-be-replayed-is-kept",
                       test_a_game_that_cannot_be_replayed_is_kept);
  recre_test_home_add ("/session/a-language-that-is-not-installed-is-kept",
                       test_a_language_that_is_not_installed_is_kept);
  recre_test_home_add ("/session/a-later-request-withdraws-the-question",
                       test_a_later_request_withdraws_the_question);
  recre_test_home_add ("/session/a-word-given-up-is-missed-in-its-list",
                       test_a_word_given_up_is_missed_in_its_list);
  recre_test_home_add ("/session/class-begins-only-once-agreed",
                       test_class_begins_only_once_agreed);
  recre_test_home_add ("/session/the-last-key-leaves-the-result",
                       test_the_last_key_leaves_the_result);
  recre_test_home_add ("/session/repeated-and-added-words", test_repeated_and_added_words);
  recre_test_home_add ("/session/the-timer-is-never-refunded", test_the_timer_is_never_refunded);
  recre_test_home_add ("/session/the-tile-opens-what-it-says", test_the_tile_opens_what_it_says);
  recre_test_home_add ("/session/a-list-starts-afresh-in-motus",
                       test_a_list_starts_afresh_in_motus);
  recre_test_home_add ("/session/midnight-in-an-open-window", test_midnight_in_an_open_window);
  recre_test_home_add ("/session/nothing-begun-goes-without-a-yes",
                       test_nothing_begun_goes_without_a_yes);
  recre_test_home_add ("/session/redo-lasts-until-another-change",
                       test_redo_lasts_until_another_change);
  recre_test_home_add ("/session/redo-brings-back-the-computers-replies",
                       test_redo_brings_back_the_computers_replies);
  recre_test_home_add ("/session/a-word-is-never-undone", test_a_word_is_never_undone);
  return recre_test_home_run ();
}
