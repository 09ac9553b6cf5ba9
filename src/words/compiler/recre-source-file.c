/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/compiler/recre-source-file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void
recre_source_refuse (const char *path, const char *problem)
{
  fprintf (stderr, "%s: error: %s\n", path, problem);
  exit (EXIT_FAILURE);
}

void
recre_source_file_refuse_line (const RecreSourceFile *self, guint index, const char *problem)
{
  fprintf (stderr, "%s:%u: error: %s: “%s”\n", self->path, index + 1, problem, self->lines[index]);
  exit (EXIT_FAILURE);
}

RecreSourceFile *
recre_source_file_read (const char *folder, const char *name)
{
  RecreSourceFile *self = g_new0 (RecreSourceFile, 1);
  gsize size;

  self->path = g_build_filename (folder, name, NULL);
  if (!g_file_get_contents (self->path, &self->text, &size, NULL))
    recre_source_refuse (self->path, "the file is missing, or cannot be read");
  if (size == 0)
    recre_source_refuse (self->path, "the file is empty");
  if (!g_utf8_validate_len (self->text, size, NULL) || g_str_has_prefix (self->text, "\ufeff"))
    recre_source_refuse (self->path, "the file must be UTF-8, with no byte order mark");
  if (self->text[size - 1] != '\n' || strchr (self->text, '\r') != NULL)
    recre_source_refuse (self->path, "each line must end with a line feed alone");

  self->lines = g_strsplit_set (self->text, "\n", -1);
  self->n_lines = g_strv_length (self->lines) - 1;
  return self;
}

void
recre_source_file_free (RecreSourceFile *self)
{
  g_free (self->path);
  g_free (self->text);
  g_strfreev (self->lines);
  g_free (self);
}

void
recre_source_file_copy (const RecreSourceFile *self, const char *folder, const char *name)
{
  recre_source_write (folder, name, self->text, strlen (self->text));
}

void
recre_source_write (const char *folder, const char *name, gconstpointer data, gsize size)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (parent, 0755);
  if (!g_file_set_contents_full (path, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                 0644, &error))
    recre_source_refuse (path, error->message);
}
