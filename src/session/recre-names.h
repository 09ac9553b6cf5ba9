/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-profile.h"

/* The tidy names in what was typed or pasted: one to a line, or with commas or semicolons between
 * them if there is only one line. The cells of a row make one name, and bullets, numbers and a
 * heading such as “Prénom” are left out. Stops after @limit names. */
GStrv recre_names_split (const char *text, guint limit);

/* The one of @profiles that is shown as @name. Accents may be left out, if only one then fits. */
const RecreProfile *recre_names_look_up (const GPtrArray *profiles, const char *name,
                                         GError **error);
