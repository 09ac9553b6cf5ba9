/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The text that @cell shows, without its HTML, Markdown, sounds, cloze braces and ligatures. With
 * @is_plain, only the last three go. */
char *recre_markup_strip (const char *cell, gboolean is_plain);

/* The word of @cell, without what is in brackets or follows an arrow. @clue, if given, is set to
 * that, unless it is a note on grammar or gives the word away. */
char *recre_markup_take_word (const char *cell, char **clue);
