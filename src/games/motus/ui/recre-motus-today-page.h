/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* The puzzles of the day, done and to do, each with its streak. */
#define RECRE_TYPE_MOTUS_TODAY_PAGE (recre_motus_today_page_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusTodayPage, recre_motus_today_page, RECRE, MOTUS_TODAY_PAGE,
                      AdwPreferencesPage)

void recre_motus_today_page_present (RecreView *view);
