/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-dates.h"

#include <glib/gi18n.h>

static const char *
get_month_name (const GDate *date)
{
  static const char *const names[] = {
    N_ ("January"),   N_ ("February"), N_ ("March"),    N_ ("April"),
    N_ ("May"),       N_ ("June"),     N_ ("July"),     N_ ("August"),
    N_ ("September"), N_ ("October"),  N_ ("November"), N_ ("December"),
  };

  return _ (names[g_date_get_month (date) - G_DATE_JANUARY]);
}

char *
recre_date_format (const GDate *date)
{
  guint day = g_date_get_day (date);
  guint year = g_date_get_year (date);

  if (day == 1)
    return g_strdup_printf (C_ ("first day, month, year", "1 %s %u"), get_month_name (date), year);
  return g_strdup_printf (C_ ("day, month, year", "%u %s %u"), day, get_month_name (date), year);
}

char *
recre_date_format_month (const GDate *date)
{
  const char *name = get_month_name (date);
  char initial[8] = "";

  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (name)), initial);
  return g_strdup_printf ("%s%s %u", initial, g_utf8_next_char (name), g_date_get_year (date));
}

const char *
recre_weekday_get_name (GDateWeekday weekday)
{
  static const char *const names[] = {
    N_ ("Mon"), N_ ("Tue"), N_ ("Wed"), N_ ("Thu"), N_ ("Fri"), N_ ("Sat"), N_ ("Sun"),
  };

  return _ (names[weekday - G_DATE_MONDAY]);
}
