/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-sql.h"

/* What became of a damaged database. */
typedef struct
{
  guint n_games;
  guint n_documents;
  gboolean is_whole;                     /* the damage was not in the rows */
  char backup_date[sizeof "YYYY-MM-DD"]; /* empty unless a backup gave rows */
  char aside[sizeof "damaged-YYYY-MM-DD-XXXXXX"];
} RecreRecovery;

/* Copies the database at @path to a new folder beside it, and replaces it with one that has every
 * row that can be read. The tables that are damaged are filled in from a backup. */
RecreFault recre_recovery_run (const char *path, RecreRecovery *outcome);
