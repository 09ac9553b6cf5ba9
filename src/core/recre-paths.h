/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum
{
  RECRE_FOLDER_LANGUAGES,
  RECRE_FOLDER_LOCALES,
  RECRE_FOLDER_SCHEMAS,
} RecreFolder;

/* Finds the program's own files from where the program is, so that it runs from a build folder
 * and from any prefix, moved or not, with no variable set. */
char *recre_paths_find (RecreFolder folder);
