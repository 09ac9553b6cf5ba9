/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-player-settings.h"

#include "config.h"
#include "core/recre-paths.h"
#include "store/recre-store-players.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <string.h>

struct _RecrePlayerSettings
{
  GObject parent_instance;

  RecreStore *store;
  GHashTable *settings; /* by schema id */

  /* Both are NULL for the first player. */
  GSettingsBackend *backend;
  GKeyFile *saved; /* a group for each schema */
};

G_DEFINE_FINAL_TYPE (RecrePlayerSettings, recre_player_settings, G_TYPE_OBJECT)

static const char *const own_keys[] = { RECRE_KEY_KEYBOARD, RECRE_KEY_WORDS };

/* The schemas in the program's own prefix come before the system's. */
static GSettingsSchemaSource *
open_schemas (void)
{
  g_autofree char *folder = recre_paths_find (RECRE_FOLDER_SCHEMAS);
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own =
      g_settings_schema_source_new_from_directory (folder, system, TRUE, NULL);

  return own != NULL ? own : g_settings_schema_source_ref (system);
}

static void
on_changed (RecrePlayerSettings *self, const char *key, GSettings *settings)
{
  g_autoptr (GVariant) value = g_settings_get_user_value (settings, key);
  g_autofree char *printed = value != NULL ? g_variant_print (value, FALSE) : NULL;
  g_autofree char *id = NULL;

  g_object_get (settings, "schema-id", &id, NULL);
  if (printed != NULL)
    g_key_file_set_string (self->saved, id, key, printed);
  else
    g_key_file_remove_key (self->saved, id, key, NULL);

  g_autofree char *text = g_key_file_to_data (self->saved, NULL, NULL);

  recre_store_save_settings (self->store, text);
}

/* A value that its key does not take is left out. */
static void
restore_key (RecrePlayerSettings *self, GSettings *settings, GSettingsSchema *schema,
             const char *name)
{
  g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, name);
  g_autofree char *printed =
      g_key_file_get_string (self->saved, g_settings_schema_get_id (schema), name, NULL);
  g_autoptr (GVariant) value =
      printed != NULL
          ? g_variant_parse (g_settings_schema_key_get_value_type (key), printed, NULL, NULL, NULL)
          : NULL;

  if (value != NULL && g_settings_schema_key_range_check (key, value))
    g_settings_set_value (settings, name, value);
}

static GSettings *
open_settings (RecrePlayerSettings *self, const char *id)
{
  g_autoptr (GSettingsSchemaSource) source = open_schemas ();
  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, id, TRUE);

  if (schema == NULL)
    g_error ("The settings schema “%s” is not installed", id);

  GSettings *settings = g_settings_new_full (schema, self->backend, NULL);

  if (self->saved == NULL)
    return settings;

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (GStrv key = keys; *key != NULL; key++)
    restore_key (self, settings, schema, *key);
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return settings;
}

static GSettings *
get_by_id (RecrePlayerSettings *self, const char *id)
{
  if (!g_hash_table_contains (self->settings, id))
    g_hash_table_insert (self->settings, g_strdup (id), open_settings (self, id));
  return g_hash_table_lookup (self->settings, id);
}

static void
recre_player_settings_finalize (GObject *object)
{
  RecrePlayerSettings *self = RECRE_PLAYER_SETTINGS (object);

  g_hash_table_unref (self->settings);
  g_clear_object (&self->backend);
  g_clear_pointer (&self->saved, g_key_file_unref);
  g_object_unref (self->store);
  G_OBJECT_CLASS (recre_player_settings_parent_class)->finalize (object);
}

static void
recre_player_settings_class_init (RecrePlayerSettingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_player_settings_finalize;
}

static void
recre_player_settings_init (RecrePlayerSettings *self)
{
  self->settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

RecrePlayerSettings *
recre_player_settings_new (RecreStore *store)
{
  RecrePlayerSettings *self = g_object_new (RECRE_TYPE_PLAYER_SETTINGS, NULL);

  self->store = g_object_ref (store);
  if (g_str_equal (recre_store_get_player (store), RECRE_FIRST_PLAYER))
    return self;

  g_autofree char *text = recre_store_load_settings (store);

  self->backend = g_memory_settings_backend_new ();
  self->saved = g_key_file_new ();
  g_key_file_load_from_data (self->saved, text, strlen (text), G_KEY_FILE_NONE, NULL);
  return self;
}

GSettings *
recre_player_settings_get (RecrePlayerSettings *self, const char *part)
{
  g_autofree char *id = g_strjoin (".", APP_ID, part, NULL);

  return get_by_id (self, id);
}

void
recre_player_settings_inherit (RecrePlayerSettings *self, RecrePlayerSettings *other)
{
  for (gsize i = 0; i < G_N_ELEMENTS (own_keys); i++)
    {
      g_autoptr (GVariant) value =
          g_settings_get_user_value (get_by_id (other, APP_ID), own_keys[i]);

      if (value != NULL)
        g_settings_set_value (get_by_id (self, APP_ID), own_keys[i], value);
    }
}

static void
reset_schema (RecrePlayerSettings *self, GSettingsSchemaSource *source, const char *id)
{
  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, id, TRUE);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (GStrv key = keys; *key != NULL; key++)
    g_settings_reset (get_by_id (self, id), *key);
}

void
recre_player_settings_erase (RecrePlayerSettings *self)
{
  g_autoptr (GSettingsSchemaSource) source = open_schemas ();
  g_auto (GStrv) ids = NULL;

  g_settings_schema_source_list_schemas (source, TRUE, &ids, NULL);
  for (GStrv id = ids; *id != NULL; id++)
    if (g_str_has_prefix (*id, APP_ID "."))
      reset_schema (self, source, *id);
  for (gsize i = 0; i < G_N_ELEMENTS (own_keys); i++)
    g_settings_reset (get_by_id (self, APP_ID), own_keys[i]);
}
