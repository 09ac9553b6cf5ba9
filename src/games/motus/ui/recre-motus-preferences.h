/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"

#include <adwaita.h>

void recre_motus_add_preferences (AdwPreferencesGroup *group, RecreContext *context);
