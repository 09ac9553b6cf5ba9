/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-list-error.h"

/* The ZIP archive of an office file. Its parts are parsed as they unpack, and all that is unpacked
 * counts towards one limit. */
typedef struct _RecrePackage RecrePackage;

typedef struct
{
  const char *name; /* without its prefix, which the writer chooses */
  const char *full_name;
  const char **keys;
  const char **values;
} RecreElement;

/* Only the first is required. */
typedef struct
{
  /* Returns FALSE to pass over the element, its content and its end. */
  gboolean (*start) (gpointer reader, const RecreElement *element);
  void (*end) (gpointer reader, const char *name);
  void (*text) (gpointer reader, const char *text, gsize size);
} RecreXmlFuncs;

/* What a part of an Office Open XML file refers to. */
typedef struct
{
  char *type; /* its last word, such as "worksheet" */
  char *part;
} RecreRelation;

/* @data and @fault must outlast it. Any function that fails sets @fault. */
RecrePackage *recre_package_open (const char *data, gsize size, RecreListFault *fault);
void recre_package_free (RecrePackage *self);

gboolean recre_package_has (const RecrePackage *self, const char *part);
gboolean recre_package_parse (RecrePackage *self, const char *part, const RecreXmlFuncs *funcs,
                              gpointer reader);

/* The start of a part that is not XML. */
char *recre_package_peek (RecrePackage *self, const char *part);

/* From id to RecreRelation. @part is "" for the package itself. */
GHashTable *recre_package_read_relations (RecrePackage *self, const char *part);

/* A part of that type, or NULL. */
const char *recre_package_find_related (GHashTable *relations, const char *type);

/* An attribute by its name without prefix: "" or @fallback if it is absent. */
const char *recre_element_get (const RecreElement *self, const char *key);
guint recre_element_get_number (const RecreElement *self, const char *key, guint fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecrePackage, recre_package_free)
