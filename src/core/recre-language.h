/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A language is its interned code, such as "fr". It need not be installed: what another version of
 * the program saved keeps its language. docs/languages.md tells what an installed one is made of.
 */
typedef GQuark RecreLanguage;

/* No choice made, or a game without words. */
#define RECRE_LANGUAGE_NONE ((RecreLanguage) 0)

/* The list of the installed languages, which the build writes beside their folders. */
#define RECRE_LANGUAGE_INDEX "index.ini"

typedef enum
{
  RECRE_LANGUAGE_FOR_INTERFACE = 1 << 0, /* it has a catalog */
  RECRE_LANGUAGE_FOR_WORDS = 1 << 1,     /* it has a folder */
  RECRE_LANGUAGE_FOR_EITHER = RECRE_LANGUAGE_FOR_INTERFACE | RECRE_LANGUAGE_FOR_WORDS,
} RecreLanguageUse;

/* "" for none. */
const char *recre_language_to_code (RecreLanguage language);

/* None for what does not look like "fr", "pt_PT" or "sr@latin". */
RecreLanguage recre_language_from_code (const char *code);

/* The name that a language gives itself, or its code if it is not installed. */
const char *recre_language_get_name (RecreLanguage language);

/* What stands for a language in challenge codes: 0 and none where there is no such language. */
guint recre_language_to_number (RecreLanguage language);
RecreLanguage recre_language_from_number (guint number);

gboolean recre_language_serves (RecreLanguage language, RecreLanguageUse use);

/* An array of the RecreLanguage that serve @use, by code. */
GArray *recre_language_list (RecreLanguageUse use);

/* Every installed code, as in "en|fr". */
char *recre_language_join_codes (void);

/* The path of the file @name in the folder of @language. */
char *recre_language_find_file (RecreLanguage language, const char *name);

/* Sets up the locale and gettext, in the system's language. It changes the environment, so it
 * comes first in main (), before any thread starts. */
void recre_language_init (void);

/* Switches every later translation to @language, or to the system's for none. Since the switch
 * is not atomic, only the main thread may translate. */
void recre_language_use (RecreLanguage language);

RecreLanguage recre_language_get_current (void);

/* The words that go with the current language: its own if it has some, else those of its parent
 * ("pt" for "pt_PT"), of another of the system's languages, or English ones. */
RecreLanguage recre_language_get_current_words (void);
