/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Where the deepest Markdown headings of @text are words, each above its definition, gives the text
 * with a tab between the two and its line numbers unchanged. Else NULL. */
char *recre_glossary_flatten (const char *text);
