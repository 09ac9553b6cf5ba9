/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-patience-deals.h"
#include "games/patience/recre-patience-session.h"
#include "games/patience/recre-patience-text.h"
#include "games/patience/recre-tableau-notation.h"
#include "games/recre-catalog.h"
#include "recre-test-home.h"
#include "store/recre-statistics.h"

#include <string.h>

#define NOON 1777636800 /* on 1 May 2026 */
#define DAY (24 * 60 * 60)
#define IMPOSSIBLE_DEAL 11982

/* These lose FreeCell's first deal by filling the cells with cards that have nowhere to go. */
static const char *const blunders[] = { "6S:c", "6D:c", "3S:c", "4C:c" };

static gint64 days_passed;
static char last_said[200];

static GDateTime *
read_clock (void)
{
  return g_date_time_new_from_unix_utc (NOON + days_passed * DAY);
}

static void
on_said (RecreSession *session, const char *text)
{
  g_strlcpy (last_said, text, sizeof last_said);
}

/* With 0, whichever game a player finds who arrives. */
static RecreSession *
launch (const char *id, guint64 number)
{
  g_autoptr (RecreContext) context =
      recre_context_new ((RecreClock){ read_clock, g_timeout_add, g_source_remove });
  RecreSession *session = recre_catalog_new_session (id, context);

  *recre_context_get_random (context) = recre_random_seeded (1);
  g_signal_connect (session, "said", G_CALLBACK (on_said), NULL);
  g_assert_true (
      recre_session_open (session, &(RecreRequest){ .seed = number > 0 ? &number : NULL }, NULL));
  return session;
}

static RecrePatienceSession *
own (RecreSession *session)
{
  return RECRE_PATIENCE_SESSION (session);
}

static RecrePatience *
get_patience (RecreSession *session)
{
  return RECRE_PATIENCE (recre_session_get_game (session));
}

static const RecreTableau *
get_tableau (RecreSession *session)
{
  return recre_patience_get_tableau (get_patience (session));
}

static guint
count_moves (RecreSession *session)
{
  return recre_session_get_record (session)->moves->len;
}

static void
turn_off (RecreSession *session, const char *key)
{
  g_settings_set_boolean (recre_session_get_settings (session), key, FALSE);
}

static void
play (RecreSession *session, const char *text)
{
  RecreTableauMove move;

  g_assert_true (recre_tableau_parse_move (get_tableau (session), text, &move));
  g_assert_true (recre_patience_session_play (own (session), move, NULL));
}

static RecrePatienceSign
await_sign (RecreSession *session)
{
  while (recre_patience_session_read_sign (own (session)) == RECRE_PATIENCE_SIGN_THINKING)
    g_main_context_iteration (NULL, TRUE);
  return recre_patience_session_read_sign (own (session));
}

static void
await_answer (RecreSession *session, void (*ask) (RecrePatienceSession *))
{
  last_said[0] = '\0';
  ask (own (session));
  while (last_said[0] == '\0')
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_no_secret (const char *text, const RecreTableau *tableau)
{
  for (RecreCardSet hidden = tableau->face_down; hidden != 0;)
    {
      g_autofree char *name = recre_card_id_dup_name (recre_card_set_pop (&hidden));

      g_assert_null (strstr (text, name));
    }
}

/* As a player who clicks the card that the hint names. */
static void
follow_hint (RecreSession *session)
{
  RecreTableau before = *get_tableau (session);

  await_answer (session, recre_patience_session_ask_hint);

  const RecreTableauMove *hint = recre_patience_session_get_hint (own (session));

  g_assert_nonnull (hint);
  assert_no_secret (last_said, &before);

  RecreTableauMove move = *hint;

  if (!recre_tableau_move_is_turn (move))
    g_assert_true (recre_patience_session_find_move (own (session), hint->card, &move, NULL));
  g_assert_cmpuint (move.to, ==, hint->to);
  g_assert_true (recre_patience_session_play (own (session), move, NULL));
  g_assert_null (recre_patience_session_get_hint (own (session)));

  g_autofree char *told = recre_tableau_describe_move (&before, move, get_tableau (session));
  g_autofree char *seen = recre_tableau_describe (get_tableau (session));

  assert_no_secret (told, get_tableau (session));
  assert_no_secret (seen, get_tableau (session));
}

static void
win (RecreSession *session)
{
  while (!recre_game_is_over (recre_session_get_game (session)))
    {
      follow_hint (session);
      g_assert_cmpuint (count_moves (session), <, 400);
    }
}

static RecreStatistics *
get_statistics (RecreSession *session, const char *mode)
{
  const RecreGroup group = { recre_session_get_id (session), mode, RECRE_LANGUAGE_NONE };
  g_autoptr (GDateTime) now = read_clock ();

  return recre_store_compute_statistics (recre_session_get_store (session), &group, now);
}

static void
check_levels (RecreSession *session, const char *suffix)
{
  static const char *const levels[] = { "easy", "medium", "hard" };

  for (RecrePatienceLevel level = 0; level < G_N_ELEMENTS (levels); level++)
    {
      g_autofree char *mode = g_strconcat (levels[level], suffix, NULL);

      g_assert_true (recre_patience_session_play_level (own (session), level, NULL));
      g_assert_cmpstr (recre_session_get_record (session)->mode, ==, mode);
      g_assert_nonnull (recre_patience_name_mode (mode));
      g_assert_cmpint (await_sign (session), ==, RECRE_PATIENCE_SIGN_WINNABLE);
    }
  win (session);

  g_autoptr (RecreStatistics) statistics =
      get_statistics (session, recre_session_get_record (session)->mode);

  g_assert_cmpuint (statistics->won, ==, 1);
  g_assert_cmpuint (statistics->with_hints, ==, 1);
  g_assert_cmpint (await_sign (session), ==, RECRE_PATIENCE_SIGN_OFF);
}

static void
test_hints_win_the_deals_offered (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_FREECELL_ID, 0);

  check_levels (session, "");
  g_object_unref (session);
  session = launch (RECRE_REUSSITE_ID, 0);
  check_levels (session, "");
  g_settings_set_enum (recre_session_get_settings (session), RECRE_PATIENCE_KEY_DRAW, 3);
  check_levels (session, "-draw-3");
  g_assert_cmpuint (recre_tableau_get_draw (get_tableau (session)), ==, 3);
}

static void
test_a_numbered_deal_is_dealt_as_it_is (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_FREECELL_ID, IMPOSSIBLE_DEAL);

  g_assert_cmpuint (recre_patience_get_number (get_patience (session)), ==, IMPOSSIBLE_DEAL);
  g_assert_cmpint (await_sign (session), ==, RECRE_PATIENCE_SIGN_LOST);
  g_assert_false (recre_patience_session_can_go_back (own (session)));

  play (session, "KC:c");
  g_assert_cmpint (recre_patience_session_read_sign (own (session)), ==, RECRE_PATIENCE_SIGN_LOST);
  await_answer (session, recre_patience_session_go_back);
  g_assert_cmpstr (last_said, ==, "No way to win was found, even from the start.");
  g_assert_cmpuint (count_moves (session), ==, 1);
}

static void
test_other_numbers (void)
{
  static const char *const wrong[] = { "", "0", "-1", "2147483648", "1e3", "six" };
  g_autoptr (RecreSession) session = launch (RECRE_FREECELL_ID, G_MAXUINT64);
  guint number;

  g_assert_cmpstr (recre_session_get_record (session)->mode, ==, "easy");
  g_assert_true (recre_patience_parse_number (" 2147483647\n", &number, NULL));
  g_assert_cmpuint (number, ==, RECRE_TABLEAU_LAST_DEAL);
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (recre_patience_parse_number (wrong[i], &number, NULL));
}

static void
test_going_back (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_FREECELL_ID, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (blunders); i++)
    play (session, blunders[i]);
  g_assert_cmpint (await_sign (session), ==, RECRE_PATIENCE_SIGN_LOST);

  await_answer (session, recre_patience_session_go_back);
  g_assert_cmpint (recre_patience_session_read_sign (own (session)), ==,
                   RECRE_PATIENCE_SIGN_WINNABLE);

  guint n_kept = count_moves (session);

  recre_session_redo (session);
  g_assert_cmpuint (count_moves (session), ==, G_N_ELEMENTS (blunders));
  recre_game_rewind (recre_session_get_game (session), n_kept + 1);
  g_assert_cmpint (await_sign (session), ==, RECRE_PATIENCE_SIGN_LOST);
  recre_session_undo (session);
  win (session);
}

static void
test_a_sign_turned_off_explains_a_missing_hint (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_FREECELL_ID, 1);

  turn_off (session, RECRE_PATIENCE_KEY_SIGN);
  for (gsize i = 0; i < G_N_ELEMENTS (blunders); i++)
    play (session, blunders[i]);
  g_assert_cmpint (await_sign (session), ==, RECRE_PATIENCE_SIGN_OFF);

  await_answer (session, recre_patience_session_ask_hint);
  g_assert_cmpstr (last_said, ==, "There is no way to win from here.");
  g_assert_true (recre_patience_session_can_go_back (own (session)));
  g_assert_null (recre_record_get_option (recre_session_get_record (session), RECRE_OPTION_HINTS));
}

static void
test_an_answer_for_a_past_position_is_dropped (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_FREECELL_ID, 1);

  last_said[0] = '\0';
  recre_patience_session_ask_hint (own (session));
  for (gsize i = 0; i < G_N_ELEMENTS (blunders); i++)
    play (session, blunders[i]);
  g_assert_cmpint (await_sign (session), ==, RECRE_PATIENCE_SIGN_LOST);
  g_assert_cmpstr (last_said, ==, "");
}

static void
test_safe_moves_are_part_of_one_undo (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_FREECELL_ID, 3);

  g_assert_cmpuint (count_moves (session), ==, 0);
  play (session, "5H:c");
  g_assert_cmpuint (recre_tableau_count_home (get_tableau (session)), ==, 2);
  play (session, "JC:c");
  recre_session_undo (session);
  g_assert_cmpuint (count_moves (session), ==, 3);
  recre_session_undo (session);
  g_assert_cmpuint (count_moves (session), ==, 0);
  recre_session_redo (session);
  g_assert_cmpuint (count_moves (session), ==, 3);

  recre_patience_session_restart (own (session));
  play (session, "AH:f");
  recre_session_undo (session);
  g_assert_cmpuint (count_moves (session), ==, 0);
}

static void
test_nothing_moves_unless_wanted (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_FREECELL_ID, 3);

  turn_off (session, RECRE_PATIENCE_KEY_AUTO_HOME);
  for (guint i = 1; !recre_patience_session_can_finish (own (session)); i++)
    {
      follow_hint (session);
      g_assert_cmpuint (count_moves (session), ==, i);
    }
  recre_patience_session_finish (own (session));
  g_assert_true (recre_game_is_over (recre_session_get_game (session)));
}

static void
test_a_restart_is_the_same_game (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_REUSSITE_ID, 3);

  play (session, "t");
  play (session, "t");

  guint n_moves = count_moves (session);

  recre_patience_session_restart (own (session));
  g_assert_cmpuint (count_moves (session), ==, 0);
  recre_session_redo (session);
  g_assert_cmpuint (count_moves (session), ==, n_moves);
  recre_patience_session_restart (own (session));

  g_object_unref (session);
  session = launch (RECRE_REUSSITE_ID, 0);
  g_assert_cmpuint (recre_patience_get_number (get_patience (session)), ==, 3);
  g_assert_true (recre_session_renew (session, NULL));
  g_assert_nonnull (recre_session_get_question (session));
}

static guint
open_daily (RecreSession *session)
{
  g_assert_true (recre_patience_session_play_daily (own (session), NULL));
  g_assert_null (recre_session_get_question (session));
  return recre_patience_get_number (get_patience (session));
}

static void
test_the_deal_of_the_day (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_REUSSITE_ID, 0);
  g_autofree char *usual = g_strdup (recre_session_get_record (session)->uuid);

  play (session, "t");
  g_settings_set_enum (recre_session_get_settings (session), RECRE_PATIENCE_KEY_DRAW, 3);

  guint number = open_daily (session);

  g_assert_cmpuint (recre_tableau_get_draw (get_tableau (session)), ==, 1);
  recre_session_renew (session, NULL);
  g_assert_cmpuint (open_daily (session), ==, number);
  follow_hint (session);

  g_settings_set_enum (recre_session_get_settings (session), RECRE_PATIENCE_KEY_DRAW, 1);
  recre_session_renew (session, NULL);
  g_assert_null (recre_session_get_question (session));
  g_assert_cmpstr (recre_session_get_record (session)->uuid, ==, usual);

  g_assert_cmpuint (open_daily (session), ==, number);
  g_assert_cmpuint (count_moves (session), >, 0);
  g_assert_false (recre_patience_session_has_won_daily (own (session)));
  win (session);
  g_assert_true (recre_patience_session_has_won_daily (own (session)));

  days_passed++;
  g_assert_false (recre_patience_session_has_won_daily (own (session)));
  g_assert_cmpuint (open_daily (session), !=, number);
  win (session);
  g_assert_cmpuint (recre_session_get_streak (session), ==, 2);
}

static guint
find_daily_number (const char *id, GDateTime *date)
{
  g_autoptr (RecreRecord) record = recre_patience_deal_daily (id, date);
  g_autoptr (RecrePatience) patience = recre_patience_new (record, NULL);

  return recre_patience_get_number (patience);
}

/* These follow from how levels are judged: tuning that must not change anybody's day. */
static void
test_the_deals_of_the_day_never_change (void)
{
  static const struct
  {
    int year, month, day;
    guint reussite, freecell;
  } days[] = {
    { 2027, 1, 1, 685120337, 802466412 },
    { 2027, 7, 14, 1132092212, 698455209 },
    { 2028, 2, 29, 888285738, 1639154781 },
    { 2040, 12, 31, 1091372258, 7946238 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_autoptr (GDateTime) date =
          g_date_time_new_utc (days[i].year, days[i].month, days[i].day, 12, 0, 0);

      g_assert_cmpuint (find_daily_number (RECRE_REUSSITE_ID, date), ==, days[i].reussite);
      g_assert_cmpuint (find_daily_number (RECRE_FREECELL_ID, date), ==, days[i].freecell);
    }
}

static void
test_sentences (void)
{
  g_autoptr (RecreSession) session = launch (RECRE_REUSSITE_ID, 3);
  RecreTableau before = *get_tableau (session);
  g_autofree char *column = recre_tableau_describe_place (&before, 6);

  g_assert_cmpstr (column, ==, "Column 7: 6 cards face down, 8 of diamonds.");

  RecreTableauMove move;

  g_assert_true (recre_tableau_parse_move (&before, "7C:7", &move));
  play (session, "7C:7");

  g_autofree char *hint = recre_tableau_describe_hint (&before, move);
  g_autofree char *told = recre_tableau_describe_move (&before, move, get_tableau (session));

  g_assert_cmpstr (hint, ==, "Put the 7 of clubs on the 8 of diamonds, in column 7.");
  g_assert_cmpstr (told, ==,
                   "You put the 7 of clubs on the 8 of diamonds, in column 7. "
                   "Sent to the foundations: the ace of spades and the ace of diamonds. "
                   "Column 5. On top: 5 of diamonds. Column 6. On top: 6 of hearts.");
}

int
main (int argc, char **argv)
{
  recre_test_home_init ();
  g_test_init (&argc, &argv, NULL);

  recre_test_home_add ("/patience-session/levels", test_hints_win_the_deals_offered);
  recre_test_home_add ("/patience-session/numbered", test_a_numbered_deal_is_dealt_as_it_is);
  recre_test_home_add ("/patience-session/other-numbers", test_other_numbers);
  recre_test_home_add ("/patience-session/going-back", test_going_back);
  recre_test_home_add ("/patience-session/sign-off",
                       test_a_sign_turned_off_explains_a_missing_hint);
  recre_test_home_add ("/patience-session/late-answer",
                       test_an_answer_for_a_past_position_is_dropped);
  recre_test_home_add ("/patience-session/safe-moves", test_safe_moves_are_part_of_one_undo);
  recre_test_home_add ("/patience-session/by-hand", test_nothing_moves_unless_wanted);
  recre_test_home_add ("/patience-session/restart", test_a_restart_is_the_same_game);
  recre_test_home_add ("/patience-session/daily", test_the_deal_of_the_day);
  recre_test_home_add ("/patience-session/daily-numbers", test_the_deals_of_the_day_never_change);
  recre_test_home_add ("/patience-session/sentences", test_sentences);
  return recre_test_home_run ();
}
