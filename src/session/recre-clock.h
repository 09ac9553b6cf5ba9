/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* All that a session knows of time. Tests hand in a clock that they turn themselves. */
typedef struct
{
  GDateTime *(*read) (void);

  /* These two behave as g_timeout_add () and g_source_remove () do. */
  guint (*schedule) (guint milliseconds, GSourceFunc ring, gpointer data);
  gboolean (*cancel) (guint id);
} RecreClock;

#define RECRE_SYSTEM_CLOCK                                                                         \
  ((RecreClock){ g_date_time_new_now_local, g_timeout_add, g_source_remove })
