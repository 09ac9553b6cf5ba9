/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Moves the focus on whenever it lands on something hidden, where the window would take no more
 * keys. Page Up and Page Down can send it to the hidden rows of a GtkListBox. */
void recre_focus_guard_watch (GtkWindow *window);
