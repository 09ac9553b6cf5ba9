/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/recre-paths.h"

#include "config.h"

#include <string.h>

static const struct
{
  const char *built;
  const char *installed;
} folders[] = {
  [RECRE_FOLDER_LANGUAGES] = { "data/languages/languages",
                               DATADIR "/" GETTEXT_PACKAGE "/languages" },
  [RECRE_FOLDER_LOCALES] = { "po", LOCALEDIR },
  [RECRE_FOLDER_SCHEMAS] = { "data", DATADIR "/glib-2.0/schemas" },
};

static char *
find_program_folder (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  return program != NULL ? g_path_get_dirname (program) : g_strdup (BINDIR);
}

static gboolean
cut_last_name (char *path)
{
  char *slash = strrchr (path, G_DIR_SEPARATOR);

  if (slash != NULL)
    *slash = '\0';
  return slash != NULL;
}

/* Takes the way that leads from BINDIR to @installed, starting from @program_folder instead. */
static char *
relocate (const char *program_folder, const char *installed)
{
  g_autofree char *configured = g_strdup (BINDIR);
  g_autofree char *actual = g_strdup (program_folder);

  while (!g_str_has_prefix (installed, configured) || installed[strlen (configured)] != '/')
    if (!cut_last_name (configured) || !cut_last_name (actual))
      return g_strdup (installed);

  return g_strconcat (actual, installed + strlen (configured), NULL);
}

static char *
find_build_folder (const char *program_folder)
{
  g_autofree char *folder = g_strdup (program_folder);

  while (cut_last_name (folder))
    {
      g_autofree char *mark = g_strconcat (folder, "/meson-info", NULL);

      if (g_file_test (mark, G_FILE_TEST_IS_DIR))
        return g_steal_pointer (&folder);
    }
  return NULL;
}

char *
recre_paths_find (RecreFolder folder)
{
  g_autofree char *program_folder = find_program_folder ();
  g_autofree char *languages = relocate (program_folder, folders[RECRE_FOLDER_LANGUAGES].installed);
  g_autofree char *build_folder = NULL;

  if (!g_file_test (languages, G_FILE_TEST_IS_DIR))
    build_folder = find_build_folder (program_folder);

  if (build_folder != NULL)
    return g_build_filename (build_folder, folders[folder].built, NULL);
  return relocate (program_folder, folders[folder].installed);
}
