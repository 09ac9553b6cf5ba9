/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote.h"

#include <gtk/gtk.h>

/* The count of a deal, set out as a sum, with a button for the action "belote.review". */
#define RECRE_TYPE_BELOTE_COUNT_VIEW (recre_belote_count_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreBeloteCountView, recre_belote_count_view, RECRE, BELOTE_COUNT_VIEW,
                      GtkBox)

/* The deal of @belote must be counted. */
void recre_belote_count_view_show (RecreBeloteCountView *self, RecreBelote *belote);
