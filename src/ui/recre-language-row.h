/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"

#include <adwaita.h>

/* Adds the languages that serve @use to the GtkStringList of @row, where an item that is already
 * there stands for none. It offers @selected even if that is not installed, so that looking at a
 * choice never changes it. */
void recre_language_row_fill (AdwComboRow *row, RecreLanguageUse use, RecreLanguage selected);

RecreLanguage recre_language_row_get (AdwComboRow *row);
