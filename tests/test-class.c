/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A class with its lists, on a clock that the tests turn. */

#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-hangman-session.h"
#include "games/hangman/recre-results-report.h"
#include "games/hangman/recre-revision.h"
#include "games/hangman/recre-round-summary.h"
#include "games/recre-catalog.h"
#include "recre-test-home.h"
#include "recre-test-languages.h"
#include "session/recre-lists.h"
#include "store/recre-store-sets.h"

#include <string.h>

#define MONDAY_NOON 1777896000 /* 4 May 2026 */
#define DAY (24 * 60 * 60)
#define LIST "week"

static gint64 now = MONDAY_NOON;

static GDateTime *
read_clock (void)
{
  return g_date_time_new_from_unix_utc (now++);
}

static RecreContext *
new_context (void)
{
  return recre_context_new ((RecreClock){ read_clock, g_timeout_add, g_source_remove });
}

static void
save_list (RecreContext *context, const char *words, RecreWay way)
{
  g_autoptr (RecreWordList) list = recre_word_list_new_from_text (words);

  recre_word_list_set_way (list, way);

  g_autofree char *body = recre_word_list_to_text (list);
  g_autoptr (RecreDocument) document =
      recre_document_new (RECRE_LIST_KIND, LIST, "Semaine 1", FRENCH, body, 0);

  g_assert_true (recre_store_put_document (recre_context_get_store (context), document, NULL));
}

/* @name is NULL for the current player. */
static RecreHangmanSession *
sit_down (RecreContext *context, const char *name)
{
  RecreRoster *roster = recre_context_get_roster (context);

  if (name != NULL)
    recre_roster_switch (roster, recre_profiles_find_name (recre_roster_list (roster), name)->id);

  RecreSession *session = recre_catalog_new_session (RECRE_HANGMAN_ID, context);

  g_assert_true (recre_session_open (session, &(RecreRequest){ 0 }, NULL));
  return RECRE_HANGMAN_SESSION (session);
}

static RecreHangman *
get_game (RecreHangmanSession *session)
{
  return RECRE_HANGMAN (recre_session_get_game (RECRE_SESSION (session)));
}

static void
play_word (RecreHangmanSession *session, const char *missed)
{
  RecreHangman *game = get_game (session);
  const char *word = recre_hangman_get_word (game);

  if (strstr (missed, word) == NULL)
    g_assert_true (recre_hangman_propose_word (game, word, NULL));
  else if (recre_hangman_is_written (game))
    g_assert_true (recre_hangman_propose_word (game, "zut", NULL));
  else
    for (char letter = 'z'; !recre_game_is_over (RECRE_GAME (game)); letter--)
      if (!recre_hangman_has_letter (game, letter))
        recre_hangman_propose (game, (char[]){ letter, '\0' }, NULL);
}

/* Plays up to the end of the round, finding all but what @missed holds. */
static void
play_round (RecreHangmanSession *session, const char *missed, const char *score)
{
  RecreContext *context = recre_session_get_context (RECRE_SESSION (session));
  g_autoptr (RecreRoundSummary) summary = NULL;

  for (;;)
    {
      play_word (session, missed);
      summary = recre_round_summary_load (context, RECRE_GAME (get_game (session)));
      if (summary != NULL)
        break;
      g_assert_true (recre_session_renew (RECRE_SESSION (session), NULL));
    }

  g_autofree char *said = recre_round_summary_dup_score (summary);

  g_assert_cmpstr (said, ==, score);
}

static void
take_turn (RecreContext *context, const char *name, RecreExercise exercise, const char *missed,
           const char *score)
{
  g_autoptr (RecreHangmanSession) session = sit_down (context, name);

  recre_hangman_session_set_in_class (session, TRUE);
  g_assert_true (recre_hangman_session_take_turn (session, LIST, exercise, NULL));
  play_round (session, missed, score);
}

/* @score is NULL if nothing should be due. */
static void
revise (RecreContext *context, const char *name, const char *missed, const char *score)
{
  g_autoptr (RecreHangmanSession) session = sit_down (context, name);

  g_assert_cmpint (recre_hangman_session_revise (session, NULL), ==, score != NULL);
  if (score != NULL)
    play_round (session, missed, score);
}

static void
assert_to_revise (RecreContext *context, const char *expected)
{
  g_autoptr (RecreResults) results = recre_results_load (context, LIST);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < results->pupils->len; i++)
    {
      const RecrePupilResult *pupil = results->pupils->pdata[i];

      if (*pupil->to_revise != '\0')
        g_string_append_printf (text, "%s: %s. ", pupil->name, pupil->to_revise);
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_week (void)
{
  g_autoptr (RecreContext) context = new_context ();
  g_autoptr (GString) names = g_string_new (NULL);

  for (int initial = 'A'; initial < 'Z'; initial++)
    g_string_append_printf (names, "%cli\n", initial);
  g_assert_true (recre_roster_add (recre_context_get_roster (context), names->str, NULL, NULL));
  save_list (context,
             "école\ngarçon\nchat\nlundi\nmardi\nfête\ncœur\narbre\npomme\nlivre\ncahier\nhiver\n",
             RECRE_WAY_OF_THE_PLAYER);

  /* On Monday, all but the last pupil have a turn. */
  take_turn (context, "Ali", RECRE_EXERCISE_WRITE, "école garçon", "10 words out of 12");
  take_turn (context, "Bli", RECRE_EXERCISE_HANGMAN, "garçon", "11 words out of 12");
  for (int initial = 'C'; initial < 'Y'; initial++)
    take_turn (context, (char[]){ (char) initial, 'l', 'i', '\0' }, RECRE_EXERCISE_WRITE, "",
               "12 words out of 12");
  revise (context, "Ali", "", NULL);
  assert_to_revise (context, "Ali: école, garçon. Bli: garçon.");

  now += DAY;
  g_object_unref (context);
  context = new_context ();
  revise (context, "Ali", "garçon", "1 word out of 2");
  revise (context, "Ali", "", NULL);
  revise (context, "Cli", "", NULL);
  assert_to_revise (context, "Ali: garçon. Bli: garçon.");

  now += DAY;
  revise (context, "Ali", "", "1 word out of 1");
  now += DAY;
  revise (context, "Ali", "", "1 word out of 1");

  /* On Friday, a second turn is the whole list again. */
  now += DAY;
  take_turn (context, "Bli", RECRE_EXERCISE_WRITE, "hiver", "11 words out of 12");
  assert_to_revise (context, "Bli: hiver.");

  g_autoptr (RecreResults) results = recre_results_load (context, LIST);
  g_autoptr (RecrePrintout) report = recre_results_report_compose (results, "", RECRE_PAPER_A4);
  g_autofree char *absent = recre_results_describe_absent (results);
  const RecreWordResult *worst = results->most_missed->pdata[0];

  g_assert_cmpuint (results->pupils->len, ==, 24);
  g_assert_cmpstr (absent, ==, "Still to play: Yli");
  g_assert_cmpuint (results->most_missed->len, ==, 3);
  g_assert_cmpstr (worst->word, ==, "garçon");
  g_assert_cmpuint (worst->n_missed, ==, 2);
  g_assert_cmpuint (recre_printout_get_n_pages (report), <=, 2);
}

static void
test_boxes (void)
{
  g_autoptr (RecreContext) context = new_context ();

  save_list (context, "chat\n", RECRE_WAY_OF_THE_PLAYER);
  take_turn (context, NULL, RECRE_EXERCISE_WRITE, "chat", "0 words out of 1");

  /* To find it on the same day proves nothing. */
  take_turn (context, NULL, RECRE_EXERCISE_WRITE, "", "1 word out of 1");
  for (guint days = 1; days <= 16; days *= 2)
    {
      now += (days - 1) * (gint64) DAY;
      revise (context, NULL, "", NULL);
      now += DAY;
      revise (context, NULL, "", "1 word out of 1");
    }
  now += 100 * (gint64) DAY;
  revise (context, NULL, "", NULL);
}

static void
test_revision_sources (void)
{
  g_autoptr (RecreContext) context = new_context ();
  g_autoptr (RecreHangmanSession) session = sit_down (context, NULL);
  g_autofree char *of_theme = g_strdup (recre_hangman_get_word (get_game (session)));

  play_word (session, of_theme);
  save_list (context, "chat\nchien\n", RECRE_WAY_OF_THE_PLAYER);
  take_turn (context, NULL, RECRE_EXERCISE_WRITE, "chat chien", "0 words out of 2");
  save_list (context, "chien\n", RECRE_WAY_OF_THE_PLAYER);
  recre_store_add_member (recre_context_get_store (context), "pendu/marks/" LIST, "1\tdamaged");
  recre_store_add_member (recre_context_get_store (context), "pendu/missed-in", "theme/");

  now += DAY;
  revise (context, NULL, of_theme, "1 word out of 2");
}

static void
test_afresh (void)
{
  g_autoptr (RecreContext) context = new_context ();
  g_autoptr (RecreHangmanSession) session = sit_down (context, NULL);
  RecreSession *base = RECRE_SESSION (session);

  save_list (context, "chat\nchien\nlapin\n", RECRE_WAY_OF_THE_PLAYER);
  recre_hangman_session_play_list (session, LIST, NULL);
  play_word (session, "");
  recre_session_renew (base, NULL);
  recre_hangman_propose (get_game (session), "z", NULL);

  recre_hangman_session_restart_list (session, NULL);
  recre_session_answer (base, FALSE, NULL);
  play_round (session, "", "3 words out of 3");

  recre_hangman_session_restart_list (session, NULL);
  recre_hangman_propose (get_game (session), "z", NULL);
  recre_hangman_session_restart_list (session, NULL);
  recre_session_answer (base, TRUE, NULL);
  play_round (session, "", "3 words out of 3");
}

static void
test_way (void)
{
  g_autoptr (RecreContext) context = new_context ();
  g_autoptr (RecreHangmanSession) session = sit_down (context, NULL);
  RecreSession *base = RECRE_SESSION (session);

  save_list (context, "le chat\n", RECRE_WAY_OWN | RECRE_WAY_LOWER_CASE | RECRE_WAY_SHOWS_ARTICLE);
  recre_hangman_session_play_list (session, LIST, NULL);
  g_settings_set_boolean (recre_session_get_settings (base), "accents-count", TRUE);
  g_assert_false (recre_hangman_get_rules (get_game (session))->accents_count);
  g_assert_true (recre_hangman_get_rules (get_game (session))->shows_article);
  g_assert_true (recre_hangman_dealer_is_lower_case (context, recre_session_get_record (base)));

  save_list (context, "le chat\n", RECRE_WAY_OF_THE_PLAYER);
  recre_hangman_session_restart_list (session, NULL);
  g_assert_true (recre_hangman_get_rules (get_game (session))->accents_count);
  g_assert_false (recre_hangman_dealer_is_lower_case (context, recre_session_get_record (base)));
}

static void
test_from_clue (void)
{
  g_autoptr (RecreContext) context = new_context ();
  g_autoptr (RecreHangmanSession) session = sit_down (context, NULL);

  save_list (context, "le chat\n", RECRE_WAY_OF_THE_PLAYER);
  recre_hangman_session_take_turn (session, LIST, RECRE_EXERCISE_WRITE_FROM_CLUE, NULL);
  g_assert_false (recre_hangman_shows_word (get_game (session)));
  g_assert_nonnull (recre_hangman_get_shown_clue (get_game (session)));

  save_list (context, "toutefois\n", RECRE_WAY_OF_THE_PLAYER);
  recre_hangman_session_restart_list (session, NULL);
  g_assert_true (recre_hangman_shows_word (get_game (session)));
}

static void
test_csv (void)
{
  g_autoptr (RecreContext) context = new_context ();
  RecreRoster *roster = recre_context_get_roster (context);

  recre_roster_add (roster, "Zoé", NULL, NULL);
  recre_roster_rename (roster, recre_roster_get_current (roster)->id, "=Léa \"B\"", NULL);
  save_list (context, "@chat\nété\n", RECRE_WAY_OF_THE_PLAYER);
  take_turn (context, NULL, RECRE_EXERCISE_WRITE, "@chat", "1 word out of 2");

  g_autoptr (RecreResults) results = recre_results_load (context, LIST);
  g_autofree char *csv = recre_results_to_csv (results, FRENCH);

  g_assert_cmpstr (
      csv, ==,
      "\xef\xbb\xbf\"Pupil\";\"'@chat\";\"été\";\"Found with no miss\";\"Words played\";\"To revise\"\r\n"
      "\"'=Léa \"\"B\"\"\";\"missed\";\"found\";1;2;\"'@chat\"\r\n"
      "\"Zoé\";\"\";\"\";0;0;\"\"\r\n"
      "\"Pupils who missed it\";1;0;;;\r\n");
}

int
main (int argc, char **argv)
{
  recre_test_home_init ();
  g_test_init (&argc, &argv, NULL);
  recre_test_home_add ("/class/week", test_week);
  recre_test_home_add ("/class/boxes", test_boxes);
  recre_test_home_add ("/class/revision-sources", test_revision_sources);
  recre_test_home_add ("/class/afresh", test_afresh);
  recre_test_home_add ("/class/way", test_way);
  recre_test_home_add ("/class/from-clue", test_from_clue);
  recre_test_home_add ("/class/csv", test_csv);
  return recre_test_home_run ();
}
