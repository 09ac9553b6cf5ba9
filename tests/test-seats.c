/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Players share a card table or a game of Pendu, and each gets their own result. */

#include "games/hangman/recre-hangman-session.h"
#include "games/hangman/recre-hangman.h"
#include "games/recre-catalog.h"
#include "recre-test-home.h"
#include "session/recre-match-session.h"
#include "store/recre-statistics.h"

#define WAR "bataille"

static RecreContext *
new_family (void)
{
  RecreContext *context = recre_context_new (RECRE_SYSTEM_CLOCK);

  g_assert_true (recre_roster_add (recre_context_get_roster (context), "Léa\nTom", NULL, NULL));
  return context;
}

static const char *
find_id (RecreContext *context, const char *name)
{
  return recre_profiles_find_name (recre_roster_list (recre_context_get_roster (context)), name)
      ->id;
}

static RecreStore *
get_store (RecreContext *context, const char *id)
{
  return recre_roster_get_store (recre_context_get_roster (context), id);
}

static void
assert_results (RecreStore *store, RecreSession *session, guint played, guint won)
{
  RecreGroup group = recre_group_of_record (recre_session_get_record (session));
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();
  g_autoptr (RecreStatistics) statistics = recre_store_compute_statistics (store, &group, today);

  g_assert_cmpuint (statistics->played, ==, played);
  g_assert_cmpuint (statistics->won, ==, won);
}

/* A short game between two persons. @first is NULL where no players were ever chosen. */
static RecreSession *
sit_down (RecreContext *context, const char *seats, const char *first, const char *second)
{
  const guint64 number = 1;
  RecreSession *session = recre_catalog_new_session (WAR, context);
  GSettings *settings = recre_session_get_settings (session);

  g_settings_set_value (settings, "seats", g_variant_new_parsed (seats));
  g_settings_set_strv (settings, RECRE_KEY_SEAT_PLAYERS,
                       (const char *const[]){ first, second, NULL });
  g_settings_set_boolean (settings, "short-game", TRUE);
  g_assert_true (recre_session_open (session, &(RecreRequest){ .seed = &number }, NULL));
  return session;
}

/* Returns the seat that wins. */
static guint
play_out (RecreSession *session)
{
  RecreGame *game = recre_session_get_game (session);
  RecreRandom random = recre_random_seeded (1);

  while (!recre_game_is_over (game))
    {
      g_autofree char *move = RECRE_GAME_GET_CLASS (game)->pick_move (game, &random);

      g_assert_true (recre_game_play (game, move, NULL));
    }
  g_assert_cmpuint (recre_match_get_winner (RECRE_MATCH (game)), <, 2);
  return recre_match_get_winner (RECRE_MATCH (game));
}

static const RecreSeat *
get_seats (RecreSession *session)
{
  return recre_match_get_setup (RECRE_MATCH (recre_session_get_game (session)))->seats;
}

#define TWO_PERSONS "[('person', ''), ('person', '')]"

static void
test_each_seat_has_its_result (void)
{
  g_autoptr (RecreContext) context = new_family ();
  const char *lea = find_id (context, "Léa"), *tom = find_id (context, "Tom");
  g_autoptr (RecreSession) session = sit_down (context, TWO_PERSONS, lea, tom);
  guint winner = play_out (session);

  g_assert_cmpstr (get_seats (session)[1].name, ==, "Tom");
  assert_results (get_store (context, lea), session, 1, winner == 0);
  assert_results (get_store (context, tom), session, 1, winner == 1);
  assert_results (recre_session_get_store (session), session, 0, 0);
}

static void
test_guests_leave_no_result (void)
{
  g_autoptr (RecreContext) context = new_family ();
  g_autoptr (RecreSession) session =
      sit_down (context, "[('person', 'Mamie'), ('person', '')]", "", "gone");

  play_out (session);
  g_assert_cmpstr (get_seats (session)[0].name, ==, "Mamie");
  assert_results (recre_session_get_store (session), session, 0, 0);
}

static void
test_nobody_sits_twice (void)
{
  g_autoptr (RecreContext) context = new_family ();
  const char *lea = find_id (context, "Léa");
  g_autoptr (RecreSession) session = sit_down (context, TWO_PERSONS, lea, lea);

  g_assert_cmpstr (get_seats (session)[0].profile, ==, lea);
  g_assert_null (get_seats (session)[1].profile);
}

static void
test_the_current_player_sits_first (void)
{
  g_autoptr (RecreContext) context = new_family ();

  recre_roster_switch (recre_context_get_roster (context), find_id (context, "Tom"));

  g_autoptr (RecreSession) session =
      sit_down (context, "[('normal', ''), ('person', '')]", NULL, NULL);

  g_assert_cmpstr (get_seats (session)[1].name, ==, "Tom");
  assert_results (recre_session_get_store (session), session, 0, 0);

  guint winner = play_out (session);

  assert_results (recre_session_get_store (session), session, 1, winner == 1);
}

static void
test_names_typed_before_still_count (void)
{
  g_autoptr (RecreContext) context = new_family ();
  g_autoptr (RecreSession) session =
      sit_down (context, "[('person', 'Papa'), ('person', 'Zoé')]", NULL, NULL);
  guint winner = play_out (session);

  g_assert_cmpstr (get_seats (session)[0].name, ==, "Papa");
  assert_results (recre_session_get_store (session), session, 1, winner == 0);
}

static void
play_word (RecreSession *session, const RecreDuel *duel, const char *word)
{
  g_assert_true (
      recre_hangman_session_play_secret (RECRE_HANGMAN_SESSION (session), duel, word, "", NULL));
  g_assert_true (
      recre_hangman_propose_word (RECRE_HANGMAN (recre_session_get_game (session)), word, NULL));
}

static void
test_each_word_for_two_has_two_results (void)
{
  g_autoptr (RecreContext) context = new_family ();
  const char *lea = find_id (context, "Léa"), *tom = find_id (context, "Tom");
  g_autoptr (RecreSession) session = recre_catalog_new_session (RECRE_HANGMAN_ID, context);
  g_autoptr (RecreSession) resumed = recre_catalog_new_session (RECRE_HANGMAN_ID, context);
  RecreDuel duel = { 0 };

  recre_duel_seat (&duel, 0, lea, "Léa");
  recre_duel_seat (&duel, 1, tom, "Tom");
  g_assert_true (recre_session_open (session, &(RecreRequest){ 0 }, NULL));
  play_word (session, &duel, "chat");
  assert_results (get_store (context, lea), session, 1, 0);
  assert_results (get_store (context, tom), session, 1, 1);

  g_assert_true (recre_session_open (resumed, &(RecreRequest){ 0 }, NULL));
  duel = recre_duel_get_next (recre_session_get_game (resumed));
  g_assert_cmpstr (duel.duelists[duel.hider].name, ==, "Tom");
  play_word (resumed, &duel, "chien");
  assert_results (get_store (context, lea), resumed, 2, 1);
  assert_results (get_store (context, tom), resumed, 2, 1);
  assert_results (recre_session_get_store (resumed), resumed, 0, 0);
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  recre_test_home_init ();
  g_test_init (&argc, &argv, NULL);
  recre_test_home_add ("/seats/each-seat-has-its-result", test_each_seat_has_its_result);
  recre_test_home_add ("/seats/guests-leave-no-result", test_guests_leave_no_result);
  recre_test_home_add ("/seats/nobody-sits-twice", test_nobody_sits_twice);
  recre_test_home_add ("/seats/the-current-player-sits-first", test_the_current_player_sits_first);
  recre_test_home_add ("/seats/names-typed-before-still-count",
                       test_names_typed_before_still_count);
  recre_test_home_add ("/seats/each-word-for-two-has-two-results",
                       test_each_word_for_two_has_two_results);
  return recre_test_home_run ();
}
