/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The date written as YYYY-MM-DD in @text. For anything else, one that g_date_valid () refuses. */
GDate recre_date_parse (const char *text);

/* The number that GDate gives to a YYYY-MM-DD date, or 0 for anything else. */
guint recre_date_parse_day (const char *text);

/* The local date of @time. */
GDate recre_date_of_time (GDateTime *time);
