/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-session.h"

/* What the rest of the program knows of a game's model. */
typedef struct
{
  const char *id;
  const char *name; /* to be translated */
  GType (*get_type) (void);
  GType (*get_session_type) (void);
  const char *settings; /* the last part of its schema's id */

  /* A game with the default options and a random deal. Games without words ignore @language. */
  RecreGame *(*new_default) (RecreLanguage language, RecreRandom *random, GError **error);
} RecreCatalogEntry;

const RecreCatalogEntry *recre_catalog_get_all (gsize *n_entries);

/* NULL for an unknown id. */
const RecreCatalogEntry *recre_catalog_find (const char *id);

/* The game that @record describes, after its last move. */
RecreGame *recre_catalog_load (const RecreRecord *record, GError **error);

/* The session of the game @id, which must be in the catalog. */
RecreSession *recre_catalog_new_session (const char *id, RecreContext *context);
