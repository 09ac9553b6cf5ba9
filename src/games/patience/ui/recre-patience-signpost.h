/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-patience-session.h"

#include <gtk/gtk.h>

/* Says whether the game can still be won. It offers the action "patience.go-back" while that is
 * enabled. A screen reader is told when the verdict changes. */
#define RECRE_TYPE_PATIENCE_SIGNPOST (recre_patience_signpost_get_type ())
G_DECLARE_FINAL_TYPE (RecrePatienceSignpost, recre_patience_signpost, RECRE, PATIENCE_SIGNPOST,
                      GtkBox)

void recre_patience_signpost_show (RecrePatienceSignpost *self, RecrePatienceSign sign);

/* A whole sentence, or NULL if there is no verdict to give. */
const char *recre_patience_sign_describe (RecrePatienceSign sign);
