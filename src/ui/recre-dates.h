/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-date.h"

/* Dates in the language of the interface. The C library would give them in the system's. */

/* Such as "1 January 2026". */
char *recre_date_format (const GDate *date);

/* Such as "January 2026", as a heading. */
char *recre_date_format_month (const GDate *date);

/* Abbreviated. */
const char *recre_weekday_get_name (GDateWeekday weekday);
