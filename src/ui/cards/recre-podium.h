/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"
#include "session/recre-roster.h"

#include <gtk/gtk.h>

/* The first three places of a match, each side on its step. The style sheet gives its size. */
GtkWidget *recre_podium_new (RecreMatch *match, RecreRoster *roster);
