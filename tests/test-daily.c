/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-daily.h"
#include "recre-test-languages.h"

#include <string.h>

/* Written as rules, so that the test needs no time zone database. */
#define PARIS "CET-1CEST,M3.5.0,M10.5.0/3"
#define HAVANA "CST5CDT,M3.2.0/0,M11.1.0/1"

/* The checksums cover the first 4,000 days, and must never change: players have played them. */
static const struct
{
  const char *code;
  gboolean tv;
  const char *checksum;
} schedules[] = {
  { "fr", FALSE, "c1f4d7551a84f4319761b4d8d75a1b24e0779177" },
  { "fr", TRUE, "7c8e193284149d19528a56acc590f6d3275b9872" },
  { "en", FALSE, "88fb31dc58998ce944c20d0d91f0751e2376e6ad" },
  { "en", TRUE, "6cf8e3ef63c36deb22f6edd8f06f073a8969008d" },
};

static void
test_schedules (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (schedules); i++)
    {
      g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);
      GDate date = recre_daily_get_first_date ();

      for (guint number = 1; number <= 4000; number++, g_date_add_days (&date, 1))
        {
          g_autofree char *word = recre_daily_dup_word (
              &date, recre_language_from_code (schedules[i].code), schedules[i].tv, NULL);

          g_checksum_update (checksum, (const guchar *) word, -1);
        }
      g_assert_cmpstr (g_checksum_get_string (checksum), ==, schedules[i].checksum);
    }
}

static int
number_of (const char *day)
{
  GDate date;

  g_assert_true (recre_daily_parse_date (day, &date, NULL));
  return recre_daily_get_number (&date);
}

static void
test_dates (void)
{
  static const char *const bad[] = { "",         "2027-02-29", "2026-13-01", "2026-1-1",
                                     "20260101", "2026-W01-4", "01/01/2026", "2026-01-01T" };
  GDate date;

  g_assert_cmpint (number_of ("2026-01-01"), ==, 1);
  g_assert_cmpint (number_of ("2028-02-29"), ==, 790);
  g_assert_cmpint (number_of ("2028-03-01"), ==, 791);
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (recre_daily_parse_date (bad[i], &date, NULL));

  g_assert_true (recre_daily_parse_date ("2025-12-31", &date, NULL));
  g_assert_null (recre_daily_dup_word (&date, FRENCH, FALSE, NULL));
  g_assert_true (recre_daily_parse_date ("9999-12-31", &date, NULL));

  g_autofree char *last = recre_daily_dup_word (&date, FRENCH, FALSE, NULL);

  g_assert_cmpuint (strlen (last), >=, 5);
}

static GDateTime *
at (const char *utc, const char *zone_name)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (utc, NULL);
  g_autoptr (GTimeZone) zone = g_time_zone_new_identifier (zone_name);

  return g_date_time_to_timezone (time, zone);
}

static void
test_time_zones (void)
{
  static const struct
  {
    const char *utc;
    const char *zone;
    const char *day;
    int minutes_left;
  } cases[] = {
    { "2026-06-15T21:59:00Z", PARIS, "2026-06-15", 1 },
    { "2026-06-15T22:00:00Z", PARIS, "2026-06-16", 24 * 60 },
    { "2026-03-28T23:00:00Z", PARIS, "2026-03-29", 23 * 60 }, /* clocks go forward */
    { "2026-10-24T22:00:00Z", PARIS, "2026-10-25", 25 * 60 }, /* and back */
    { "2026-03-08T04:30:00Z", HAVANA, "2026-03-07", 30 },     /* there is no 00:00 */
    { "2026-11-01T03:30:00Z", HAVANA, "2026-10-31", 30 },     /* there are two */
    { "2028-02-28T23:30:00Z", PARIS, "2028-02-29", 23 * 60 + 30 },
    { "2026-06-15T10:30:00Z", "+14:00", "2026-06-16", 23 * 60 + 30 },
    { "2026-06-15T10:30:00Z", "-11:00", "2026-06-14", 30 },
    { "2026-06-15T18:00:00Z", "+05:45", "2026-06-15", 15 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GDateTime) now = at (cases[i].utc, cases[i].zone);
      GDate date = recre_date_of_time (now);

      g_assert_cmpint (recre_daily_get_number (&date), ==, number_of (cases[i].day));
      g_assert_cmpint (recre_daily_get_wait (now), ==, cases[i].minutes_left * G_TIME_SPAN_MINUTE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daily/schedules", test_schedules);
  g_test_add_func ("/daily/dates", test_dates);
  g_test_add_func ("/daily/time-zones", test_time_zones);
  return g_test_run ();
}
