/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-daily.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK (recre - daily - error, recre_daily_error)

static GDate
make_date (GDateYear year, GDateMonth month, GDateDay day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, day, month, year);
  return date;
}

GDate
recre_daily_get_first_date (void)
{
  return make_date (2026, G_DATE_JANUARY, 1);
}

gboolean
recre_daily_parse_date (const char *text, GDate *date, GError **error)
{
  *date = recre_date_parse (text);
  if (g_date_valid (date))
    return TRUE;

  g_set_error (error, RECRE_DAILY_ERROR, RECRE_DAILY_ERROR_BAD_DATE,
               _ ("“%s” is not a real date written as YYYY-MM-DD"), text);
  return FALSE;
}

char *
recre_daily_format_date (const GDate *date)
{
  return g_strdup_printf ("%04u-%02u-%02u", g_date_get_year (date), g_date_get_month (date),
                          g_date_get_day (date));
}

int
recre_daily_get_number (const GDate *date)
{
  GDate first = recre_daily_get_first_date ();

  return g_date_days_between (&first, date) + 1;
}

static char *
dup_line (const char *lines, guint index)
{
  guint n_lines = 0;

  for (const char *end = strchr (lines, '\n'); end != NULL; end = strchr (end + 1, '\n'))
    n_lines++;
  for (index %= MAX (n_lines, 1); index > 0; index--)
    lines = strchr (lines, '\n') + 1;
  return g_strndup (lines, strcspn (lines, "\n"));
}

char *
recre_daily_dup_word (const GDate *date, RecreLanguage language, RecreDailyPuzzle puzzle,
                      GError **error)
{
  static const char *const files[] = {
    [RECRE_DAILY_CLASSIC] = "daily-classic.txt", [RECRE_DAILY_TV] = "daily-tv.txt",
    [RECRE_DAILY_SERIES] = "daily-series.txt",   [RECRE_DAILY_TWO_GRIDS] = "daily-two.txt",
    [RECRE_DAILY_FOUR_GRIDS] = "daily-four.txt",
  };

  if (recre_daily_get_number (date) < 1)
    {
      g_set_error_literal (error, RECRE_DAILY_ERROR, RECRE_DAILY_ERROR_TOO_EARLY,
                           _ ("There is no word of the day before 1 January 2026"));
      return NULL;
    }

  g_autofree char *path = recre_language_find_file (language, files[puzzle]);
  g_autofree char *schedule = NULL;

  if (g_file_get_contents (path, &schedule, NULL, NULL) && g_str_has_suffix (schedule, "\n"))
    return dup_line (schedule, recre_daily_get_number (date) - 1);

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
               _ ("The dictionary “%s” is missing or damaged: install Récré again"), path);
  return NULL;
}

static gboolean
is_later_date (GDateTime *now, GTimeSpan wait)
{
  g_autoptr (GDateTime) then = g_date_time_add (now, wait);
  GDate today = recre_date_of_time (now);
  GDate later = recre_date_of_time (then);

  return g_date_compare (&later, &today) > 0;
}

/* A search, because where clocks change at midnight there may be no 00:00, or two. */
GTimeSpan
recre_daily_get_wait (GDateTime *now)
{
  GTimeSpan too_soon = 0;
  GTimeSpan enough = 2 * G_TIME_SPAN_DAY;

  while (enough - too_soon > 1)
    {
      GTimeSpan middle = too_soon + (enough - too_soon) / 2;

      *(is_later_date (now, middle) ? &enough : &too_soon) = middle;
    }
  return enough;
}
