/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/recre-language.h"

#include "config.h"
#include "core/recre-paths.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#define CODE_LENGTH 2

static const struct
{
  const char *code;
  const char *name;
} languages[RECRE_N_LANGUAGES] = {
  [RECRE_LANGUAGE_NONE] = { "", "" },
  [RECRE_LANGUAGE_FRENCH] = { "fr", "Français" },
  [RECRE_LANGUAGE_ENGLISH] = { "en", "English" },
};

/* setenv () is unsafe once threads run, so the environment holds this very buffer and a switch
 * overwrites its first code. The final "en" keeps g_dgettext () from giving up for good. */
static char language_variable[] = "LANGUAGE=en:en";

static RecreLanguage system_language = RECRE_LANGUAGE_ENGLISH;
static RecreLanguage current_language = RECRE_LANGUAGE_ENGLISH;

const char *
recre_language_to_code (RecreLanguage language)
{
  return languages[language].code;
}

RecreLanguage
recre_language_from_code (const char *code)
{
  for (RecreLanguage language = 0; language < RECRE_N_LANGUAGES; language++)
    if (g_strcmp0 (code, languages[language].code) == 0)
      return language;
  return RECRE_LANGUAGE_NONE;
}

const char *
recre_language_get_name (RecreLanguage language)
{
  return languages[language].name;
}

/* GLib reads the variables, not the locale: fr_FR means French even where it is not generated. */
static RecreLanguage
detect_system_language (void)
{
  for (const char *const *name = g_get_language_names (); *name != NULL; name++)
    if (recre_language_from_code (*name) != RECRE_LANGUAGE_NONE)
      return recre_language_from_code (*name);
  return RECRE_LANGUAGE_ENGLISH;
}

static gboolean
is_plain_locale (const char *name)
{
  return g_str_equal (name, "C") || g_str_equal (name, "POSIX") || g_str_has_prefix (name, "C.");
}

/* gettext ignores LANGUAGE in the C locale, which is also what a missing locale gives, and recent
 * versions of glibc do so in C.UTF-8, the only other that every system has. They go by the name
 * alone, and glibc drops a territory that it cannot find: C_ZZ.UTF-8 is C.UTF-8 that translates. */
static void
choose_locale (void)
{
  static const char *const fallbacks[] = { "", "C_ZZ.UTF-8", "en_US.UTF-8" };

  setlocale (LC_ALL, "");
  for (gsize i = 0; i < G_N_ELEMENTS (fallbacks); i++)
    if (is_plain_locale (setlocale (LC_MESSAGES, NULL)))
      setlocale (LC_MESSAGES, fallbacks[i]);

  if (!g_str_equal (nl_langinfo (CODESET), "UTF-8"))
    setlocale (LC_CTYPE, "C.UTF-8");
}

void
recre_language_init (void)
{
  g_autofree char *locales = recre_paths_find (RECRE_FOLDER_LOCALES);

  system_language = detect_system_language ();
  putenv (language_variable);
  choose_locale ();
  bindtextdomain (GETTEXT_PACKAGE, locales);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  recre_language_use (RECRE_LANGUAGE_NONE);
}

void
recre_language_use (RecreLanguage language)
{
  current_language = language != RECRE_LANGUAGE_NONE ? language : system_language;

  const char *code = recre_language_to_code (current_language);

  memcpy (strchr (language_variable, '=') + 1, code, CODE_LENGTH);
  textdomain (GETTEXT_PACKAGE); /* flushes gettext's cache */
}

RecreLanguage
recre_language_get_current (void)
{
  return current_language;
}
