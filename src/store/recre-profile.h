/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A person who plays. */
typedef struct
{
  char *id;     /* never changes, and means nothing on another computer */
  char *name;   /* empty until they have one */
  guint16 face; /* any number is a face */
} RecreProfile;

RecreProfile *recre_profile_new (const char *id, const char *name, guint16 face);
RecreProfile *recre_profile_copy (const RecreProfile *self);
void recre_profile_free (RecreProfile *self);

/* The name to show, which is translated for a player who has none. */
const char *recre_profile_get_label (const RecreProfile *self);

gboolean recre_profile_id_is_valid (const char *id);

/* Two tidy names are the same if they differ only by their case, or by the shape of an apostrophe.
 */
gboolean recre_profile_names_match (const char *a, const char *b);

/* The one of @profiles, an array of RecreProfile, that has this id or this name, or NULL. */
RecreProfile *recre_profiles_find (const GPtrArray *profiles, const char *id);
RecreProfile *recre_profiles_find_name (const GPtrArray *profiles, const char *name);

/* @name, followed by a number if one of @profiles has it. */
char *recre_profiles_find_free_name (const GPtrArray *profiles, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreProfile, recre_profile_free)
