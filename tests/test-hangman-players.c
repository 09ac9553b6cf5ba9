/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Pendu does according to who plays. */

#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-hangman-session.h"
#include "games/hangman/recre-hangman.h"
#include "games/hangman/recre-word-pool.h"
#include "games/recre-catalog.h"
#include "recre-test-home.h"

static RecreContext *
new_context (void)
{
  return recre_context_new (RECRE_SYSTEM_CLOCK);
}

static RecreSession *
open_pendu (RecreContext *context, const char *word)
{
  RecreSession *session = recre_catalog_new_session (RECRE_HANGMAN_ID, context);

  g_assert_true (recre_session_open (session, &(RecreRequest){ .word = word }, NULL));
  return session;
}

static void
assert_level (RecreSession *session, RecrePoolLevel level)
{
  g_assert_cmpint (g_settings_get_enum (recre_session_get_settings (session), "level"), ==, level);
}

static void
test_a_newcomer_starts_on_easy_words (void)
{
  g_autoptr (RecreContext) context = new_context ();
  g_autoptr (RecreSession) session = open_pendu (context, NULL);

  assert_level (session, RECRE_POOL_EASY);
}

static void
test_a_chosen_difficulty_stays (void)
{
  g_autoptr (RecreContext) context = new_context ();

  g_settings_set_enum (recre_context_get_settings (context, RECRE_HANGMAN_SETTINGS), "level",
                       RECRE_POOL_MIXED);

  g_autoptr (RecreSession) session = open_pendu (context, NULL);

  assert_level (session, RECRE_POOL_MIXED);
}

static void
test_who_has_played_keeps_mixed_words (void)
{
  g_autoptr (RecreContext) context = new_context ();
  g_autoptr (RecreSession) first = open_pendu (context, NULL);
  RecreHangman *game = RECRE_HANGMAN (recre_session_get_game (first));

  g_assert_true (recre_hangman_propose_word (game, recre_hangman_get_word (game), NULL));
  g_settings_reset (recre_session_get_settings (first), "level");

  g_autoptr (RecreSession) later = open_pendu (context, NULL);

  assert_level (later, RECRE_POOL_MIXED);
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  recre_test_home_init ();
  g_test_init (&argc, &argv, NULL);
  recre_test_home_add ("/pendu/a-newcomer-starts-on-easy-words",
                       test_a_newcomer_starts_on_easy_words);
  recre_test_home_add ("/pendu/a-chosen-difficulty-stays", test_a_chosen_difficulty_stays);
  recre_test_home_add ("/pendu/who-has-played-keeps-mixed-words",
                       test_who_has_played_keeps_mixed_words);
  return recre_test_home_run ();
}
