/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-page.h"

/* Those that belong to no game. */
extern const RecreShortcut recre_general_shortcuts[];

/* Binds the general shortcuts whose action is the application's or the window's. */
void recre_shortcuts_install (GtkApplication *application);

/* Binds the other general ones, and those of @page if it is not NULL, while the focus is in
 * @widget. */
void recre_shortcuts_attach (GtkWidget *widget, const RecrePage *page);

/* The keys as they are printed on a keyboard, such as "Ctrl+N". */
char *recre_shortcut_describe_keys (const RecreShortcut *self);
