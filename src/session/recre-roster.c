/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-roster.h"

#include "core/recre-random.h"
#include "core/recre-text.h"
#include "session/recre-names.h"
#include "words/recre-fold.h"

#include <glib/gi18n.h>
#include <string.h>

#define KEY_PLAYER "player"

struct _RecreRoster
{
  GObject parent_instance;

  RecreStore *store;
  GHashTable *stores;   /* by id */
  GHashTable *settings; /* by id */
  GPtrArray *profiles;
  char *current;

  RecreProfile *deleted; /* the one who can be brought back, or NULL */
  gboolean was_current;
};

G_DEFINE_FINAL_TYPE (RecreRoster, recre_roster, G_TYPE_OBJECT)
G_DEFINE_QUARK (recre - roster - error - quark, recre_roster_error)

static guint changed_signal;
static guint switched_signal;

static GSettings *
get_shared_settings (RecreRoster *self)
{
  return recre_player_settings_get (recre_roster_get_settings (self, RECRE_FIRST_PLAYER), NULL);
}

/* Folded, so that Élise is beside Elias in any locale. */
static int
compare_profiles (gconstpointer a, gconstpointer b)
{
  const RecreProfile *first = *(const RecreProfile *const *) a;
  const RecreProfile *second = *(const RecreProfile *const *) b;
  g_autofree char *first_key = recre_fold (first->name);
  g_autofree char *second_key = recre_fold (second->name);

  return strcmp (first_key, second_key);
}

static gboolean
are_alike (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    {
      const RecreProfile *one = a->pdata[i], *other = b->pdata[i];

      if (!g_str_equal (one->id, other->id) || !g_str_equal (one->name, other->name)
          || one->face != other->face)
        return FALSE;
    }
  return a->len == b->len;
}

/* A backup that is put back may have lost its only player. */
static GPtrArray *
load_profiles (RecreRoster *self)
{
  GPtrArray *profiles = recre_store_list_players (self->store);

  if (profiles->len == 0)
    {
      g_ptr_array_add (profiles, recre_profile_new (RECRE_FIRST_PLAYER, "", 0));
      recre_store_add_player (self->store, profiles->pdata[0]);
    }
  g_ptr_array_sort (profiles, compare_profiles);
  return profiles;
}

static void
recre_roster_finalize (GObject *object)
{
  RecreRoster *self = RECRE_ROSTER (object);

  recre_roster_erase_deleted (self);
  g_hash_table_unref (self->settings);
  g_hash_table_unref (self->stores);
  g_ptr_array_unref (self->profiles);
  g_free (self->current);
  g_object_unref (self->store);
  G_OBJECT_CLASS (recre_roster_parent_class)->finalize (object);
}

static void
recre_roster_class_init (RecreRosterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_roster_finalize;

  changed_signal = g_signal_new ("changed", RECRE_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  switched_signal = g_signal_new ("switched", RECRE_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
recre_roster_init (RecreRoster *self)
{
  self->stores = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

/* The first player's settings are not in the database, and do not go with the rest. */
static void
erase_all_deleted (RecreRoster *self)
{
  if (recre_store_erase_deleted_players (self->store))
    recre_player_settings_erase (recre_roster_get_settings (self, RECRE_FIRST_PLAYER));
}

static const char *
get_first_id (RecreRoster *self)
{
  return ((const RecreProfile *) self->profiles->pdata[0])->id;
}

RecreRoster *
recre_roster_new (RecreStore *store)
{
  RecreRoster *self = g_object_new (RECRE_TYPE_ROSTER, NULL);

  self->store = g_object_ref (store);
  erase_all_deleted (self);
  self->profiles = load_profiles (self);

  g_autofree char *last = g_settings_get_string (get_shared_settings (self), KEY_PLAYER);

  self->current = g_strdup (recre_roster_find (self, last) != NULL ? last : get_first_id (self));
  return self;
}

void
recre_roster_refresh (RecreRoster *self)
{
  g_autoptr (GPtrArray) profiles = load_profiles (self);

  if (are_alike (profiles, self->profiles))
    return;

  g_ptr_array_unref (self->profiles);
  self->profiles = g_steal_pointer (&profiles);
  if (recre_roster_get_current (self) == NULL)
    recre_roster_switch (self, get_first_id (self));
  g_signal_emit (self, changed_signal, 0);
}

const GPtrArray *
recre_roster_list (RecreRoster *self)
{
  return self->profiles;
}

const RecreProfile *
recre_roster_find (RecreRoster *self, const char *id)
{
  return recre_profiles_find (self->profiles, id);
}

const RecreProfile *
recre_roster_get_current (RecreRoster *self)
{
  return recre_roster_find (self, self->current);
}

const RecreProfile *
recre_roster_get_next (RecreRoster *self)
{
  guint index = 0;

  g_ptr_array_find (self->profiles, recre_roster_get_current (self), &index);
  for (guint step = 1; step < self->profiles->len; step++)
    {
      const RecreProfile *next = self->profiles->pdata[(index + step) % self->profiles->len];

      if (*next->name != '\0')
        return next;
    }
  return self->profiles->pdata[(index + 1) % self->profiles->len];
}

void
recre_roster_switch (RecreRoster *self, const char *id)
{
  if (recre_roster_find (self, id) == NULL || g_str_equal (id, self->current))
    return;

  g_free (self->current);
  self->current = g_strdup (id);
  g_settings_set_string (get_shared_settings (self), KEY_PLAYER, id);
  g_signal_emit (self, switched_signal, 0);
}

RecreStore *
recre_roster_get_store (RecreRoster *self, const char *id)
{
  if (g_str_equal (id, RECRE_FIRST_PLAYER))
    return self->store;
  if (!g_hash_table_contains (self->stores, id))
    g_hash_table_insert (self->stores, g_strdup (id), recre_store_new_for_player (self->store, id));
  return g_hash_table_lookup (self->stores, id);
}

RecrePlayerSettings *
recre_roster_get_settings (RecreRoster *self, const char *id)
{
  if (!g_hash_table_contains (self->settings, id))
    g_hash_table_insert (self->settings, g_strdup (id),
                         recre_player_settings_new (recre_roster_get_store (self, id)));
  return g_hash_table_lookup (self->settings, id);
}

static gboolean
refuse_no_name (GError **error)
{
  g_set_error_literal (error, RECRE_ROSTER_ERROR, RECRE_ROSTER_ERROR_NO_NAME,
                       _ ("A player needs a name"));
  return FALSE;
}

static gboolean
refuse_taken (const char *name, GError **error)
{
  g_autofree char *isolated = recre_text_isolate (name);

  g_set_error (error, RECRE_ROSTER_ERROR, RECRE_ROSTER_ERROR_TAKEN,
               _ ("There is already a player named “%s”"), isolated);
  return FALSE;
}

/* Names are numbered before those that are taken are left out, so that the same text adds nobody a
 * second time. Consecutive numbers give faces that are far apart. */
static GPtrArray *
make_newcomers (RecreRoster *self, GStrv names)
{
  GPtrArray *newcomers = g_ptr_array_new_with_free_func ((GDestroyNotify) recre_profile_free);
  guint16 face = recre_random_fresh_seed ();

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *id = g_uuid_string_random ();
      g_autofree char *free_name = recre_profiles_find_free_name (newcomers, *name);

      g_ptr_array_add (newcomers, recre_profile_new (id, free_name, face++));
    }
  for (guint i = newcomers->len; i-- > 0;)
    if (recre_profiles_find_name (self->profiles,
                                  ((const RecreProfile *) newcomers->pdata[i])->name)
        != NULL)
      g_ptr_array_remove_index (newcomers, i);
  return newcomers;
}

gboolean
recre_roster_add (RecreRoster *self, const char *text, guint *n_added, GError **error)
{
  g_auto (GStrv) names = recre_names_split (text, RECRE_MOST_PLAYERS + 1);

  recre_roster_refresh (self);

  g_autoptr (GPtrArray) newcomers = make_newcomers (self, names);

  if (names[0] == NULL)
    return refuse_no_name (error);
  if (newcomers->len == 0)
    return refuse_taken (names[0], error);
  if (self->profiles->len + newcomers->len > RECRE_MOST_PLAYERS)
    {
      g_set_error (error, RECRE_ROSTER_ERROR, RECRE_ROSTER_ERROR_TOO_MANY,
                   _ ("There cannot be more than %d players"), RECRE_MOST_PLAYERS);
      return FALSE;
    }

  for (guint i = 0; i < newcomers->len; i++)
    {
      const RecreProfile *profile = newcomers->pdata[i];

      recre_store_add_player (self->store, profile);
      recre_player_settings_inherit (recre_roster_get_settings (self, profile->id),
                                     recre_roster_get_settings (self, self->current));
    }
  if (n_added != NULL)
    *n_added = newcomers->len;
  recre_roster_refresh (self);
  return TRUE;
}

static void
update (RecreRoster *self, const char *id, const char *name, guint16 face)
{
  g_autoptr (RecreProfile) profile = recre_profile_new (id, name, face);

  recre_store_update_player (self->store, profile);
  recre_roster_refresh (self);
}

gboolean
recre_roster_rename (RecreRoster *self, const char *id, const char *name, GError **error)
{
  g_autofree char *tidy = recre_text_tidy_name (name);
  const RecreProfile *profile = recre_roster_find (self, id);
  const RecreProfile *namesake = recre_profiles_find_name (self->profiles, tidy);

  if (*tidy == '\0' && namesake != profile)
    return refuse_no_name (error);
  if (namesake != NULL && namesake != profile)
    return refuse_taken (namesake->name, error);
  if (profile != NULL)
    update (self, id, tidy, profile->face);
  return TRUE;
}

void
recre_roster_set_face (RecreRoster *self, const char *id, guint16 face)
{
  const RecreProfile *profile = recre_roster_find (self, id);

  if (profile != NULL)
    update (self, id, profile->name, face);
}

gboolean
recre_roster_delete (RecreRoster *self, const char *id)
{
  const RecreProfile *profile = recre_roster_find (self, id);

  if (profile == NULL || self->profiles->len == 1)
    return FALSE;

  recre_roster_erase_deleted (self);
  self->deleted = recre_profile_copy (profile);
  self->was_current = g_str_equal (id, self->current);
  recre_store_set_player_deleted (self->store, id, TRUE);
  recre_roster_refresh (self);
  return TRUE;
}

/* Someone else may have taken the name meanwhile. */
void
recre_roster_undo_deletion (RecreRoster *self)
{
  g_autoptr (RecreProfile) profile = g_steal_pointer (&self->deleted);

  if (profile == NULL)
    return;

  g_autofree char *name = recre_profiles_find_free_name (self->profiles, profile->name);

  recre_store_set_player_deleted (self->store, profile->id, FALSE);
  update (self, profile->id, name, profile->face);
  if (self->was_current)
    recre_roster_switch (self, profile->id);
}

void
recre_roster_erase_deleted (RecreRoster *self)
{
  if (self->deleted != NULL)
    erase_all_deleted (self);
  g_clear_pointer (&self->deleted, recre_profile_free);
}
