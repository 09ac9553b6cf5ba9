/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/recre-date.h"

#include <stdlib.h>
#include <string.h>

GDate
recre_date_parse (const char *text)
{
  static const char shape[] = "0000-00-00";
  GDate date;

  g_date_clear (&date, 1);
  for (gsize i = 0; i < sizeof shape; i++)
    if (shape[i] == '0' ? !g_ascii_isdigit (text[i]) : text[i] != shape[i])
      return date;

  GDateYear year = strtol (text, NULL, 10);
  GDateMonth month = strtol (text + strlen ("0000-"), NULL, 10);
  GDateDay day = strtol (text + strlen ("0000-00-"), NULL, 10);

  if (g_date_valid_dmy (day, month, year))
    g_date_set_dmy (&date, day, month, year);
  return date;
}

guint
recre_date_parse_day (const char *text)
{
  GDate date = recre_date_parse (text);

  return g_date_valid (&date) ? g_date_get_julian (&date) : 0;
}

GDate
recre_date_of_time (GDateTime *time)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));
  return date;
}
