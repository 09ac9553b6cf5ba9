/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* The button that leads to the other modes of Motus. */
#define RECRE_TYPE_MOTUS_MODE_MENU (recre_motus_mode_menu_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusModeMenu, recre_motus_mode_menu, RECRE, MOTUS_MODE_MENU, AdwBin)

GtkWidget *recre_motus_mode_menu_new (RecreView *view);
