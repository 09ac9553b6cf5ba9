/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-daily.h"
#include "games/motus/recre-motus-dealer.h"
#include "recre-test-home.h"
#include "recre-test-languages.h"
#include "session/recre-lists.h"
#include "store/recre-statistics.h"
#include "store/recre-store-documents.h"

static GDateTime *
at (const char *time)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();

  return g_date_time_new_from_iso8601 (time, utc);
}

static RecreMotus *
begin (RecreRecord *dealt, const char *time)
{
  g_autoptr (RecreRecord) record = dealt;
  g_autoptr (GDateTime) now = at (time);

  if (record->uuid == NULL)
    recre_record_stamp (record, now);
  return recre_motus_new (record, NULL, NULL);
}

static void
save_as (RecreContext *context, RecreMotus *game, RecreOutcome outcome)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  recre_store_save (recre_context_get_store (context), recre_game_get_record (RECRE_GAME (game)),
                    outcome, recre_game_get_score (RECRE_GAME (game)), now);
}

static void
save (RecreContext *context, RecreMotus *game)
{
  save_as (context, game, recre_game_get_outcome (RECRE_GAME (game)));
}

static gboolean
daily_awaits (RecreContext *context, GDateTime *now)
{
  g_autoptr (RecreRecord) daily = recre_motus_find_daily (context, RECRE_MOTUS_MODE_DAILY, now);

  return daily != NULL;
}

static RecreMotus *
begin_daily (RecreContext *context, const char *day, const char *time)
{
  GDate date;

  g_assert_true (recre_daily_parse_date (day, &date, NULL));

  RecreMotus *game =
      begin (recre_motus_deal_daily (context, RECRE_MOTUS_MODE_DAILY, &date, NULL), time);

  save (context, game);
  return game;
}

static void
win_and_free (RecreContext *context, RecreMotus *game)
{
  g_assert_true (recre_motus_guess (game, recre_motus_get_word (game), NULL));
  save (context, game);
  g_object_unref (game);
}

static guint
get_streak (RecreContext *context, const char *time)
{
  RecreGroup group = recre_motus_mode_get_group (RECRE_MOTUS_MODE_DAILY, context);
  g_autoptr (GDateTime) now = at (time);
  g_autoptr (RecreStatistics) statistics =
      recre_store_compute_statistics (recre_context_get_store (context), &group, now);

  return statistics->current_streak;
}

static void
test_game_begun_before_midnight (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  g_autoptr (RecreMotus) late = begin_daily (context, "2028-02-29", "2028-02-29T23:59:00");
  g_autoptr (GDateTime) just_after = at ("2028-03-01T00:03:00");
  g_autoptr (GDateTime) morning = at ("2028-03-01T08:00:00");

  g_assert_false (recre_motus_is_stale (recre_game_get_record (RECRE_GAME (late)), just_after));
  g_assert_true (recre_motus_is_stale (recre_game_get_record (RECRE_GAME (late)), morning));
  recre_motus_guess (late, "aaaaa", NULL);
  save (context, late);
  g_assert_false (recre_motus_is_stale (recre_game_get_record (RECRE_GAME (late)), morning));

  win_and_free (context, begin_daily (context, "2028-02-29", "2028-03-01T08:00:00"));
  g_assert_true (daily_awaits (context, morning));
  win_and_free (context, begin_daily (context, "2028-03-01", "2028-03-01T08:05:00"));
  g_assert_false (daily_awaits (context, morning));
  g_assert_cmpuint (get_streak (context, "2028-03-01T09:00:00"), ==, 2);
}

static void
test_a_look_is_no_start (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);

  g_object_unref (begin_daily (context, "2026-05-01", "2026-05-01T12:00:00"));
  win_and_free (context, begin_daily (context, "2026-05-02", "2026-05-02T12:00:00"));
  win_and_free (context, begin_daily (context, "2026-05-01", "2026-05-02T12:10:00"));
  g_assert_cmpuint (get_streak (context, "2026-05-02T13:00:00"), ==, 1);
}

static void
test_clock_set_back (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  g_autoptr (GDateTime) yesterday = at ("2026-05-01T12:00:00");
  g_autoptr (GDateTime) long_ago = at ("1999-01-01T12:00:00");

  win_and_free (context, begin_daily (context, "2026-05-01", "2026-05-01T12:00:00"));
  win_and_free (context, begin_daily (context, "2026-05-02", "2026-05-02T12:00:00"));

  g_autoptr (RecreMotus) again = begin_daily (context, "2026-05-01", "2026-05-01T12:30:00");

  g_assert_true (recre_game_is_over (RECRE_GAME (again)));
  g_assert_false (daily_awaits (context, yesterday));
  g_assert_false (daily_awaits (context, long_ago));
  g_assert_cmpuint (get_streak (context, "2026-05-02T13:00:00"), ==, 2);
}

static void
test_left_behind (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  g_autoptr (RecreMotus) old = begin_daily (context, "2026-05-01", "2026-05-01T12:00:00");
  g_autoptr (GDateTime) now = at ("2026-05-03T12:00:00");

  g_assert_false (
      recre_motus_is_left_behind (context, recre_game_get_record (RECRE_GAME (old)), now));
  win_and_free (context, begin_daily (context, "2026-05-02", "2026-05-02T12:00:00"));
  g_assert_true (
      recre_motus_is_left_behind (context, recre_game_get_record (RECRE_GAME (old)), now));
}

static void
test_no_repeat_across_restarts (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_words = recre_dictionary_count (recre_context_get_dictionary (context, FRENCH, NULL),
                                          RECRE_WORDS_ANSWERS, 4);

  for (guint i = 0; i <= n_words; i++)
    {
      if (i % 200 == 0)
        {
          g_clear_object (&context);
          context = recre_context_new (RECRE_SYSTEM_CLOCK);
          recre_context_force_language (context, FRENCH);
          g_settings_set_int (recre_context_get_settings (context, RECRE_MOTUS_SETTINGS), "length",
                              4);
        }

      g_autoptr (RecreRecord) record = recre_motus_deal (context, RECRE_MOTUS_MODE_FREE, NULL);

      g_assert_cmpint (g_hash_table_add (seen, g_strdup (record->deal)), ==, i < n_words);
    }
}

static void
test_run (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);

  for (guint i = 0; i < 9; i++)
    {
      RecreMotus *game =
          begin (recre_motus_deal (context, RECRE_MOTUS_MODE_RUN, NULL), "2026-05-01T12:00:00");

      g_assert_cmpuint (recre_motus_get_length (game), ==, 4 + i % 7);
      win_and_free (context, game);
    }

  g_autoptr (RecreMotus) lost =
      begin (recre_motus_deal (context, RECRE_MOTUS_MODE_RUN, NULL), "2026-05-01T12:00:00");

  recre_motus_guess (lost, "aaaaaa", NULL);
  save_as (context, lost, RECRE_OUTCOME_LOST);
  g_assert_cmpuint (recre_motus_get_next_length (context, RECRE_MOTUS_MODE_RUN), ==, 4);
}

static void
test_own_list (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  g_autoptr (RecreDocument) list =
      recre_document_new (RECRE_LIST_KIND, NULL, "CE2", FRENCH, "âne\nchauve-souris\nzorglub\n", 0);

  g_assert_null (recre_motus_deal_list (context, list->uuid, NULL));
  recre_store_put_document (recre_context_get_store (context), list, NULL);

  g_autoptr (RecreRecord) record = recre_motus_deal_list (context, list->uuid, NULL);

  g_assert_cmpstr (record->deal, ==, "zorglub");
  g_assert_cmpint (record->language, ==, FRENCH);
  g_assert_true (recre_motus_is_own_word (context, record, "zorglub"));
  g_assert_false (recre_motus_is_own_word (context, record, "zorglup"));
}

static void
test_list_with_articles (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  g_autoptr (RecreDocument) list = recre_document_new (
      RECRE_LIST_KIND, NULL, "Semaine 3", FRENCH,
      "le chat\nun chat\nL’école\nde la farine\nlapin\nl'âne\nle roi\nun anniversaire\nun arc-en-ciel\n",
      0);
  g_autoptr (GHashTable) dealt = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *const nouns[] = { "chat", "école", "farine", "lapin", NULL };

  recre_store_put_document (recre_context_get_store (context), list, NULL);
  for (guint i = 0; i < 5; i++)
    {
      g_autoptr (RecreRecord) first = recre_motus_deal_list (context, list->uuid, NULL);
      g_autoptr (RecreRecord) record = recre_motus_deal_again (context, first);
      g_autofree char *name = recre_motus_name_deal (context, record);
      g_autofree char *expected = g_strdup_printf ("Semaine 3 · %u/4", i % 4 + 1);
      g_autofree char *reasons = recre_motus_explain_deal (context, record);

      g_assert_true (g_strv_contains (nouns, record->deal));
      g_assert_cmpint (g_hash_table_add (dealt, g_strdup (record->deal)), ==, i < 4);
      g_assert_cmpstr (name, ==, expected);
      g_assert_cmpstr (reasons, ==,
                       "5 words out of 9 fit Motus: 2 have fewer than 4 letters, "
                       "1 has more than 10 letters, 1 is not a single word.");
      g_assert_true (recre_motus_is_list_word (context, record, "ecole"));
    }
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  recre_test_home_init ();
  g_test_init (&argc, &argv, NULL);
  recre_test_home_add ("/dealer/game-begun-before-midnight", test_game_begun_before_midnight);
  recre_test_home_add ("/dealer/a-look-is-no-start", test_a_look_is_no_start);
  recre_test_home_add ("/dealer/clock-set-back", test_clock_set_back);
  recre_test_home_add ("/dealer/left-behind", test_left_behind);
  recre_test_home_add ("/dealer/no-repeat-across-restarts", test_no_repeat_across_restarts);
  recre_test_home_add ("/dealer/run", test_run);
  recre_test_home_add ("/dealer/own-list", test_own_list);
  recre_test_home_add ("/dealer/list-with-articles", test_list_with_articles);
  return recre_test_home_run ();
}
