/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/compat/recre-compat.h"

void recre_compat_guard_clicks (void);
void recre_compat_guard_announcements (void);
void recre_compat_guard_focus (GtkWindow *window);
void recre_compat_tell_focus (GtkWindow *window);

/* Closes @dialog if @parent leaves its window. */
void recre_compat_tie_dialog (GtkWidget *dialog, GtkWidget *parent);

/* Has a screen reader say @text now. */
void recre_compat_speak (GtkRoot *root, const char *text);
void recre_compat_wrap_heading (GtkWidget *alert);
