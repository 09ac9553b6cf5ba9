/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* Class mode, and the button in the header bar that leaves it. The button is visible exactly while
 * the mode is on: the window is then full screen, and the view has the CSS class "class-mode". The
 * mode also ends when the view or the full screen is left by any other way. */
#define RECRE_TYPE_CLASS_MODE (recre_class_mode_get_type ())
G_DECLARE_FINAL_TYPE (RecreClassMode, recre_class_mode, RECRE, CLASS_MODE, GtkButton)

/* It belongs to the header bar of @view. */
RecreClassMode *recre_class_mode_new (RecreView *view);

gboolean recre_class_mode_is_on (RecreClassMode *self);
void recre_class_mode_enter (RecreClassMode *self);
void recre_class_mode_leave (RecreClassMode *self);

/* Moves the mode to the view that replaces that of @old, with no flicker of the window. */
void recre_class_mode_take_over (RecreClassMode *self, RecreClassMode *old);
