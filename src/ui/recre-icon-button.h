/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* For templates: a button that a screen reader names by its tooltip, and that leaves the focus
 * where it is when clicked. */
#define RECRE_TYPE_ICON_BUTTON (recre_icon_button_get_type ())
G_DECLARE_FINAL_TYPE (RecreIconButton, recre_icon_button, RECRE, ICON_BUTTON, GtkButton)
