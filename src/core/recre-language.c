/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/recre-language.h"

#include "config.h"
#include "core/recre-paths.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* The language that messages are written in, and so the last resort. */
#define SOURCE_CODE "en"
#define MAX_CODE_LENGTH 20

typedef struct
{
  RecreLanguage language;
  RecreLanguageUse uses;
  guint number;
  char *name;
  char *locale; /* what gettext is asked for */
} Entry;

/* setenv () is unsafe once threads run, so the environment holds this very buffer and a switch
 * overwrites it. The final "en" keeps g_dgettext () from giving up for good. */
static char language_variable[sizeof "LANGUAGE=:" SOURCE_CODE + MAX_CODE_LENGTH] =
    "LANGUAGE=" SOURCE_CODE;

static RecreLanguage system_language;
static RecreLanguage system_words;
static RecreLanguage current_language;

const char *
recre_language_to_code (RecreLanguage language)
{
  return language != RECRE_LANGUAGE_NONE ? g_quark_to_string (language) : "";
}

static gboolean
is_code (const char *text)
{
  gsize n_letters = strspn (text, G_CSET_a_2_z);
  const char *variant = text + n_letters;

  return (n_letters == 2 || n_letters == 3) && strlen (text) <= MAX_CODE_LENGTH
         && (*variant == '\0' || *variant == '_' || *variant == '@')
         && variant[strspn (variant, "_@" G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS)] == '\0';
}

RecreLanguage
recre_language_from_code (const char *code)
{
  return code != NULL && is_code (code) ? g_quark_from_string (code) : RECRE_LANGUAGE_NONE;
}

static Entry
read_entry (GKeyFile *index, const char *code)
{
  Entry entry = {
    .language = recre_language_from_code (code),
    .number = g_key_file_get_integer (index, code, "Number", NULL),
    .name = g_key_file_get_string (index, code, "Name", NULL),
    .locale = g_key_file_get_string (index, code, "Locale", NULL),
  };

  if (g_key_file_get_boolean (index, code, "Catalog", NULL))
    entry.uses |= RECRE_LANGUAGE_FOR_INTERFACE;
  if (entry.number != 0)
    entry.uses |= RECRE_LANGUAGE_FOR_WORDS;
  return entry;
}

/* Without an index there is English alone, whose missing files each tell what is wrong. */
static gpointer
read_index (gpointer data)
{
  static const char last_resort[] = "[" SOURCE_CODE "]\nName=English\nCatalog=true\n";
  g_autofree char *path = recre_language_find_file (RECRE_LANGUAGE_NONE, RECRE_LANGUAGE_INDEX);
  g_autoptr (GKeyFile) index = g_key_file_new ();
  GArray *entries = g_array_new (TRUE, FALSE, sizeof (Entry));

  if (!g_key_file_load_from_file (index, path, G_KEY_FILE_NONE, NULL)
      || !g_key_file_has_group (index, SOURCE_CODE))
    g_key_file_load_from_data (index, last_resort, strlen (last_resort), G_KEY_FILE_NONE, NULL);

  g_auto (GStrv) codes = g_key_file_get_groups (index, NULL);

  for (GStrv code = codes; *code != NULL; code++)
    {
      Entry entry = read_entry (index, *code);

      g_array_append_val (entries, entry);
    }
  return g_array_free (entries, FALSE);
}

/* They end with an empty one. */
static const Entry *
get_entries (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_index, NULL);
}

/* The empty one, for a language that is not installed. */
static const Entry *
find_entry (RecreLanguage language)
{
  const Entry *entry = get_entries ();

  while (entry->language != RECRE_LANGUAGE_NONE && entry->language != language)
    entry++;
  return entry;
}

const char *
recre_language_get_name (RecreLanguage language)
{
  const char *name = find_entry (language)->name;

  return name != NULL ? name : recre_language_to_code (language);
}

guint
recre_language_to_number (RecreLanguage language)
{
  return find_entry (language)->number;
}

RecreLanguage
recre_language_from_number (guint number)
{
  const Entry *entry = get_entries ();

  while (entry->language != RECRE_LANGUAGE_NONE && (number == 0 || entry->number != number))
    entry++;
  return entry->language;
}

gboolean
recre_language_serves (RecreLanguage language, RecreLanguageUse use)
{
  return (find_entry (language)->uses & use) != 0;
}

GArray *
recre_language_list (RecreLanguageUse use)
{
  GArray *languages = g_array_new (FALSE, FALSE, sizeof (RecreLanguage));

  for (const Entry *entry = get_entries (); entry->language != RECRE_LANGUAGE_NONE; entry++)
    if (entry->uses & use)
      g_array_append_val (languages, entry->language);
  return languages;
}

char *
recre_language_join_codes (void)
{
  GString *codes = g_string_new (NULL);

  for (const Entry *entry = get_entries (); entry->language != RECRE_LANGUAGE_NONE; entry++)
    g_string_append_printf (codes, "%s%s", codes->len > 0 ? "|" : "",
                            recre_language_to_code (entry->language));
  return g_string_free (codes, FALSE);
}

char *
recre_language_find_file (RecreLanguage language, const char *name)
{
  g_autofree char *folder = recre_paths_find (RECRE_FOLDER_LANGUAGES);

  return g_build_filename (folder, recre_language_to_code (language), name, NULL);
}

static RecreLanguage
find_first (const char *const *codes, RecreLanguageUse use)
{
  for (; *codes != NULL; codes++)
    if (recre_language_serves (recre_language_from_code (*codes), use))
      return recre_language_from_code (*codes);
  return RECRE_LANGUAGE_NONE;
}

static RecreLanguage
or_source (RecreLanguage language)
{
  return language != RECRE_LANGUAGE_NONE ? language : recre_language_from_code (SOURCE_CODE);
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

  /* GLib reads the variables, not the locale: fr_FR means French even where it is not generated. */
  g_auto (GStrv) system_codes = g_strdupv ((GStrv) g_get_language_names ());

  system_language = find_first ((const char *const *) system_codes, RECRE_LANGUAGE_FOR_EITHER);
  system_words = find_first ((const char *const *) system_codes, RECRE_LANGUAGE_FOR_WORDS);
  putenv (language_variable);
  choose_locale ();
  bindtextdomain (GETTEXT_PACKAGE, locales);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  recre_language_use (RECRE_LANGUAGE_NONE);
}

void
recre_language_use (RecreLanguage language)
{
  current_language = or_source (language != RECRE_LANGUAGE_NONE ? language : system_language);

  const char *locale = find_entry (current_language)->locale;
  char variable[sizeof language_variable] = { 0 };

  g_snprintf (variable, sizeof variable, "LANGUAGE=%s:" SOURCE_CODE,
              locale != NULL ? locale : recre_language_to_code (current_language));
  memcpy (language_variable, variable, sizeof variable);
  textdomain (GETTEXT_PACKAGE); /* flushes gettext's cache */
}

RecreLanguage
recre_language_get_current (void)
{
  return or_source (current_language);
}

RecreLanguage
recre_language_get_current_words (void)
{
  g_auto (GStrv) codes =
      g_get_locale_variants (recre_language_to_code (recre_language_get_current ()));
  RecreLanguage own = find_first ((const char *const *) codes, RECRE_LANGUAGE_FOR_WORDS);

  return or_source (own != RECRE_LANGUAGE_NONE ? own : system_words);
}
