/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-profile.h"

#include "core/recre-text.h"
#include "store/recre-store.h"

#include <glib/gi18n.h>
#include <string.h>

RecreProfile *
recre_profile_new (const char *id, const char *name, guint16 face)
{
  RecreProfile *self = g_new (RecreProfile, 1);

  *self = (RecreProfile){ g_strdup (id), g_strdup (name), face };
  return self;
}

RecreProfile *
recre_profile_copy (const RecreProfile *self)
{
  return recre_profile_new (self->id, self->name, self->face);
}

void
recre_profile_free (RecreProfile *self)
{
  g_free (self->id);
  g_free (self->name);
  g_free (self);
}

const char *
recre_profile_get_label (const RecreProfile *self)
{
  /* Translators: the name shown for a player who has not given one. */
  return *self->name != '\0' ? self->name : C_ ("player", "Me");
}

gboolean
recre_profile_id_is_valid (const char *id)
{
  return g_str_equal (id, RECRE_FIRST_PLAYER) || g_uuid_string_is_valid (id);
}

static char *
fold (const char *name)
{
  g_autofree char *lower = g_utf8_casefold (name, -1);
  GString *folded = g_string_new (lower);

  g_string_replace (folded, "’", "'", 0);
  return g_string_free (folded, FALSE);
}

gboolean
recre_profile_names_match (const char *a, const char *b)
{
  g_autofree char *folded_a = fold (a);
  g_autofree char *folded_b = fold (b);

  return g_str_equal (folded_a, folded_b);
}

RecreProfile *
recre_profiles_find (const GPtrArray *profiles, const char *id)
{
  for (guint i = 0; i < profiles->len; i++)
    if (g_strcmp0 (((const RecreProfile *) profiles->pdata[i])->id, id) == 0)
      return profiles->pdata[i];
  return NULL;
}

RecreProfile *
recre_profiles_find_name (const GPtrArray *profiles, const char *name)
{
  for (guint i = 0; i < profiles->len; i++)
    if (recre_profile_names_match (((const RecreProfile *) profiles->pdata[i])->name, name))
      return profiles->pdata[i];
  return NULL;
}

char *
recre_profiles_find_free_name (const GPtrArray *profiles, const char *name)
{
  g_autofree char *stem = g_utf8_substring (
      name, 0, MIN (g_utf8_strlen (name, -1), RECRE_LONGEST_NAME - (glong) strlen (" (999)")));
  char *candidate = g_strdup (name);

  for (guint number = 2; recre_profiles_find_name (profiles, candidate) != NULL; number++)
    {
      g_free (candidate);
      candidate = g_strchug (g_strdup_printf ("%s (%u)", g_strchomp (stem), number));
    }
  return candidate;
}
