/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote.h"

#include <gtk/gtk.h>

/* What is at stake: the round of taking, and then the trumps and who took. */
#define RECRE_TYPE_BELOTE_SIGN (recre_belote_sign_get_type ())
G_DECLARE_FINAL_TYPE (RecreBeloteSign, recre_belote_sign, RECRE, BELOTE_SIGN, GtkBox)

RecreBeloteSign *recre_belote_sign_new (void);

/* @match gives only the names. */
void recre_belote_sign_show (RecreBeloteSign *self, RecreMatch *match,
                             const RecreBeloteTable *table);

/* The same, in sentences. */
char *recre_belote_sign_describe (RecreMatch *match, const RecreBeloteTable *table);
