/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Adds the main menu to the header bar of @page, which gains the action "main-menu.open". */
void recre_main_menu_add (GtkWidget *page, AdwHeaderBar *header_bar);
