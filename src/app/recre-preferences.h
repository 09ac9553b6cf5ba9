/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"

#include <gtk/gtk.h>

void recre_preferences_present (GtkWidget *parent, RecreContext *context);
