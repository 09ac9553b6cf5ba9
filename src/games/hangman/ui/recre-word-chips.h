/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-wrap-box.h"

/* Adds a chip of @css_class for each of @words, or past a few dozen one that counts the rest. */
void recre_word_chips_add (RecreWrapBox *box, const GPtrArray *words, const char *css_class);
