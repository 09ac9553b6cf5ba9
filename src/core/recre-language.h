/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The values are those of the language keys in the settings schema. */
typedef enum
{
  RECRE_LANGUAGE_NONE, /* no choice made, or a game without words */
  RECRE_LANGUAGE_FRENCH,
  RECRE_LANGUAGE_ENGLISH,
  RECRE_N_LANGUAGES,
} RecreLanguage;

/* "fr", "en", or "" for none. */
const char *recre_language_to_code (RecreLanguage language);
RecreLanguage recre_language_from_code (const char *code);

/* The name that a language gives itself. */
const char *recre_language_get_name (RecreLanguage language);

/* Sets up the locale and gettext, in the system's language. It changes the environment, so it
 * comes first in main (), before any thread starts. */
void recre_language_init (void);

/* Switches every later translation to @language, or to the system's for none. Since the switch
 * is not atomic, only the main thread may translate. */
void recre_language_use (RecreLanguage language);

RecreLanguage recre_language_get_current (void);
