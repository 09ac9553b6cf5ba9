/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* The header bar of the table, and the choices made in its menu. */
void recre_table_menu_attach (RecreView *view);
