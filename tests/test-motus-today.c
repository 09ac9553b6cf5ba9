/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-session.h"
#include "games/motus/recre-motus-today.h"
#include "games/recre-catalog.h"
#include "recre-test-home.h"

#include <string.h>

#define NOON 1777636800 /* on 1 May 2026 */
#define WEEK 7

static int days_passed;

static GDateTime *
read_clock (void)
{
  return g_date_time_new_from_unix_utc (NOON + (gint64) days_passed * 24 * 60 * 60);
}

static RecreMotusSession *
launch (void)
{
  g_autoptr (RecreContext) context =
      recre_context_new ((RecreClock){ read_clock, g_timeout_add, g_source_remove });
  RecreSession *session = recre_catalog_new_session (RECRE_MOTUS_ID, context);

  g_assert_true (recre_session_open (session, &(RecreRequest){ 0 }, NULL));
  return RECRE_MOTUS_SESSION (session);
}

static RecreMotus *
get_game (RecreMotusSession *session)
{
  return RECRE_MOTUS (recre_session_get_game (RECRE_SESSION (session)));
}

static RecreContext *
get_context (RecreMotusSession *session)
{
  return recre_session_get_context (RECRE_SESSION (session));
}

static void
find_word (RecreMotusSession *session)
{
  g_assert_true (recre_motus_session_type (session, recre_motus_get_word (get_game (session))));
  g_assert_true (recre_motus_session_submit (session, NULL));
}

static void
win (RecreMotusSession *session)
{
  while (!recre_game_is_over (RECRE_GAME (get_game (session))))
    find_word (session);
}

static guint
get_streak_of_game (RecreMotusSession *session)
{
  return recre_motus_today_get_streak_of (get_context (session), get_game (session));
}

static void
test_each_puzzle_leads_to_the_next (void)
{
  static const RecreMotusMode order[] = {
    RECRE_MOTUS_MODE_DAILY_TWO_GRIDS, RECRE_MOTUS_MODE_DAILY_FOUR_GRIDS, RECRE_MOTUS_MODE_DAILY,
    RECRE_MOTUS_MODE_DAILY_TV,        RECRE_MOTUS_MODE_DAILY_SERIES,     RECRE_MOTUS_MODE_TV,
  };
  g_autoptr (RecreMotusSession) session = launch ();

  g_settings_set_boolean (recre_session_get_settings (RECRE_SESSION (session)), "hard", TRUE);
  g_assert_true (recre_motus_session_enter (session, order[0], NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      g_assert_cmpint (recre_motus_session_get_mode (session), ==, order[i]);
      win (session);
      g_assert_cmpuint (get_streak_of_game (session), ==, i < RECRE_DAILY_N_PUZZLES);
      g_assert_true (recre_motus_session_play_next (session, NULL));
    }
}

static void
test_each_puzzle_has_its_streak (void)
{
  g_autoptr (RecreMotusSession) session = launch ();
  GDate first = recre_daily_get_first_date ();

  for (guint day = 0; day < 3; day++, days_passed++)
    {
      recre_motus_session_enter (session, RECRE_MOTUS_MODE_DAILY_SERIES, NULL);
      win (session);
    }
  recre_motus_session_enter (session, RECRE_MOTUS_MODE_DAILY, NULL);
  win (session);
  g_assert_cmpuint (get_streak_of_game (session), ==, 1);
  g_assert_cmpuint (recre_session_get_streak (RECRE_SESSION (session)), ==, 3);

  recre_motus_session_play_day (session, RECRE_MOTUS_MODE_DAILY_SERIES, &first, NULL);
  win (session);

  GDate date = recre_motus_today_get_other_date (
      get_context (session), recre_session_get_record (RECRE_SESSION (session)));

  g_assert_cmpint (g_date_compare (&date, &first), ==, 0);
  g_assert_cmpuint (get_streak_of_game (session), ==, 0);
  recre_motus_session_play_next (session, NULL);
  g_assert_cmpint (recre_motus_session_get_mode (session), ==, RECRE_MOTUS_MODE_DAILY_SERIES);

  days_passed++;
  g_assert_cmpuint (
      recre_motus_today_get_streak (get_context (session), RECRE_MOTUS_MODE_DAILY_SERIES), ==, 0);
  g_assert_cmpuint (recre_session_get_streak (RECRE_SESSION (session)), ==, 1);
}

static void
test_several_words_are_saved (void)
{
  static const RecreMotusMode modes[] = { RECRE_MOTUS_MODE_TWO_GRIDS, RECRE_MOTUS_MODE_FOUR_GRIDS,
                                          RECRE_MOTUS_MODE_DAILY_SERIES };
  g_autoptr (RecreMotusSession) session = launch ();

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      recre_motus_session_enter (session, modes[i], NULL);
      find_word (session);
    }
  g_object_unref (session);
  session = launch ();
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      recre_motus_session_enter (session, modes[i], NULL);
      g_assert_cmpuint (recre_motus_count_found (get_game (session)), ==, 1);
      win (session);
      recre_motus_session_play_next (session, NULL);
      g_assert_cmpint (recre_motus_session_get_mode (session), ==,
                       i < 2 ? modes[i] : RECRE_MOTUS_MODE_DAILY_TWO_GRIDS);
    }
}

static GStrv
read_schedule (RecreLanguage language, const char *name, GChecksum *checksum)
{
  g_autofree char *file = g_strdup_printf ("daily-%s.txt", name);
  g_autofree char *path = recre_language_find_file (language, file);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_checksum_update (checksum, (const guchar *) text, -1);
  return g_strsplit (g_strchomp (text), "\n", -1);
}

static void
check_day (RecreDictionary *dictionary, const char *deal, guint number, GHashTable *last_seen)
{
  g_auto (GStrv) words = g_strsplit (deal, RECRE_MOTUS_SEPARATOR, -1);

  for (GStrv word = words; *word != NULL; word++)
    {
      char *packed = recre_alphabet_pack_word (recre_dictionary_get_alphabet (dictionary), *word);
      guint last = GPOINTER_TO_UINT (g_hash_table_lookup (last_seen, packed));

      g_assert_true (recre_dictionary_contains (dictionary, packed));
      g_assert_true (last == 0 || number - last >= 4 * WEEK);
      g_hash_table_insert (last_seen, packed, GUINT_TO_POINTER (number));
    }
}

/* The checksums must never change: players have played these days. */
static void
test_schedules_are_frozen_and_keep_words_apart (void)
{
  static const char *const names[] = { "classic", "tv", "series", "two", "four" };
  static const char *const languages[][2] = {
    { "fr", "4b7be6322cfcc256d8deb5da9553412d05a05ce7" },
    { "en", "4163dcf1f78718c3337d7398557bdec1abef41c4" },
    { "es", "38d6712949fef77a341a52220fe7c89f23f34a59" },
    { "de", "cbd54f1c08d3c4dce515f990c9854692556966a6" },
    { "it", "983d9f7b54ad8e54b2ed2909ee90f0d2f4daa47e" },
    { "pt", "afdab0a1a7804bc92713683d248a549e406e74a5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      RecreLanguage language = recre_language_from_code (languages[i][0]);
      g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (language, NULL);
      g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);
      g_autoptr (GHashTable) last_seen =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      GStrv days[RECRE_DAILY_N_PUZZLES];
      guint n_days[RECRE_DAILY_N_PUZZLES];

      for (guint j = 0; j < RECRE_DAILY_N_PUZZLES; j++)
        {
          days[j] = read_schedule (language, names[j], checksum);
          n_days[j] = g_strv_length (days[j]);
        }
      g_assert_cmpstr (g_checksum_get_string (checksum), ==, languages[i][1]);

      /* Past the end of the longest schedule. */
      for (guint day = 0; day < n_days[RECRE_DAILY_TV] + 4 * WEEK; day++)
        for (guint j = 0; j < RECRE_DAILY_N_PUZZLES; j++)
          check_day (dictionary, days[j][day % n_days[j]], day + 1, last_seen);
      for (guint j = 0; j < RECRE_DAILY_N_PUZZLES; j++)
        g_strfreev (days[j]);
    }
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  recre_test_home_init ();
  g_test_init (&argc, &argv, NULL);
  recre_test_home_add ("/motus-today/each-puzzle-leads-to-the-next",
                       test_each_puzzle_leads_to_the_next);
  recre_test_home_add ("/motus-today/each-puzzle-has-its-streak", test_each_puzzle_has_its_streak);
  recre_test_home_add ("/motus-today/several-words-are-saved", test_several_words_are_saved);
  recre_test_home_add ("/motus-today/schedules-are-frozen-and-keep-words-apart",
                       test_schedules_are_frozen_and_keep_words_apart);
  return recre_test_home_run ();
}
