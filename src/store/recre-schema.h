/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-sql.h"

/* The script at index N leads from format N to format N + 1, and format 0 is an empty file. A
 * released script never changes: a new format is one more script. Ends with NULL. */
extern const char *const recre_schema_migrations[];

typedef struct
{
  const char *name;
  const char *columns; /* all of them, in order */
  const char *types;   /* for each column, s for a text, i for an integer, p for a player */
} RecreTableShape;

/* The tables of the present format. Ends with a NULL name. */
extern const RecreTableShape recre_schema_tables[];

/* Fails @sql if its database is newer, or is not Récré's. */
gint64 recre_schema_read_format (RecreSql *sql);

/* Whether the database has content, and lacks some of @migrations. */
gboolean recre_schema_is_old (RecreSql *sql, const char *const *migrations);

/* Runs those of @migrations that the database lacks, all or none. */
RecreFault recre_schema_migrate (RecreSql *sql, const char *const *migrations);

/* Fails @sql unless its database is in the present format. */
void recre_schema_check (RecreSql *sql);

/* Reads the whole database, and fails @sql if it is damaged. */
void recre_schema_verify (RecreSql *sql);
