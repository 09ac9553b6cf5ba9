/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A big moment: a few words on a ribbon across whatever it lies over, with confetti. It takes no
 * input, goes by itself, and stands still when animations are off. */
#define RECRE_TYPE_MOMENT (recre_moment_get_type ())
G_DECLARE_FINAL_TYPE (RecreMoment, recre_moment, RECRE, MOMENT, GtkWidget)

/* @cry is plain text. NULL takes the moment away at once. */
void recre_moment_show (RecreMoment *self, const char *cry);
