/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A text file of the source, which the build reads. Any fault ends the program, with a message that
 * names the file and the line. */
typedef struct
{
  char *path;
  char *text;
  GStrv lines;
  guint n_lines;
} RecreSourceFile;

/* Makes sure that the file is UTF-8, and is not empty, and that a line feed ends each line. */
RecreSourceFile *recre_source_file_read (const char *folder, const char *name);
void recre_source_file_free (RecreSourceFile *self);

/* Writes it unchanged, as @name in @folder. */
void recre_source_file_copy (const RecreSourceFile *self, const char *folder, const char *name);

/* @index counts lines from 0. */
G_GNUC_NORETURN void recre_source_file_refuse_line (const RecreSourceFile *self, guint index,
                                                    const char *problem);
G_GNUC_NORETURN void recre_source_refuse (const char *path, const char *problem);

/* Makes the folders that it needs. */
void recre_source_write (const char *folder, const char *name, gconstpointer data, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreSourceFile, recre_source_file_free)
