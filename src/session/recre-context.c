/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-context.h"

#include "config.h"
#include "core/recre-paths.h"
#include "store/recre-statistics.h"

#define KEY_INTERFACE "language"
#define KEY_WORDS "word-language"

struct _RecreContext
{
  GObject parent_instance;

  GHashTable *settings; /* by schema id */
  RecreLanguage forced_interface;
  RecreLanguage forced_words;
  RecreLanguage interface;
  RecreLanguage words;
  RecreDictionary *dictionaries[RECRE_N_LANGUAGES];
  RecreRandom random;
  RecreClock clock;
  RecreStore *store;
};

G_DEFINE_FINAL_TYPE (RecreContext, recre_context, G_TYPE_OBJECT)

static guint language_changed_signal;

/* The schemas in the program's own prefix come before the system's. */
static GSettings *
open_settings (const char *id)
{
  g_autofree char *folder = recre_paths_find (RECRE_FOLDER_SCHEMAS);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, id, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (id);
}

static void
apply_languages (RecreContext *self)
{
  RecreLanguage old_interface = self->interface;
  RecreLanguage old_words = self->words;

  recre_language_use (recre_context_get_interface_choice (self));
  self->interface = recre_language_get_current ();
  self->words = recre_context_get_word_choice (self);
  if (self->words == RECRE_LANGUAGE_NONE)
    self->words = self->interface;

  if (self->interface != old_interface || self->words != old_words)
    g_signal_emit (self, language_changed_signal, 0);
}

static void
recre_context_finalize (GObject *object)
{
  RecreContext *self = RECRE_CONTEXT (object);

  g_object_unref (self->store);
  g_hash_table_unref (self->settings);
  for (RecreLanguage language = 0; language < RECRE_N_LANGUAGES; language++)
    g_clear_object (&self->dictionaries[language]);
  G_OBJECT_CLASS (recre_context_parent_class)->finalize (object);
}

static void
recre_context_class_init (RecreContextClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_context_finalize;

  language_changed_signal = g_signal_new ("language-changed", G_TYPE_FROM_CLASS (klass),
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_context_init (RecreContext *self)
{
  self->settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->random = recre_random_seeded (recre_random_fresh_seed ());

  GSettings *settings = recre_context_get_settings (self, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, NULL);

  g_signal_connect_object (settings, "changed::" KEY_INTERFACE, G_CALLBACK (apply_languages), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::" KEY_WORDS, G_CALLBACK (apply_languages), self,
                           G_CONNECT_SWAPPED);
  apply_languages (self);
  self->store = recre_store_open (folder);
}

RecreContext *
recre_context_new (RecreClock clock)
{
  RecreContext *self = g_object_new (RECRE_TYPE_CONTEXT, NULL);

  self->clock = clock;
  return self;
}

GSettings *
recre_context_get_settings (RecreContext *self, const char *part)
{
  g_autofree char *id = g_strjoin (".", APP_ID, part, NULL);

  if (!g_hash_table_contains (self->settings, id))
    g_hash_table_insert (self->settings, g_strdup (id), open_settings (id));
  return g_hash_table_lookup (self->settings, id);
}

void
recre_context_force_language (RecreContext *self, RecreLanguage language)
{
  self->forced_interface = language;
  self->forced_words = language;
  apply_languages (self);
}

RecreLanguage
recre_context_get_interface_choice (RecreContext *self)
{
  if (self->forced_interface != RECRE_LANGUAGE_NONE)
    return self->forced_interface;
  return g_settings_get_enum (recre_context_get_settings (self, NULL), KEY_INTERFACE);
}

void
recre_context_choose_interface (RecreContext *self, RecreLanguage language)
{
  self->forced_interface = RECRE_LANGUAGE_NONE;
  self->forced_words = RECRE_LANGUAGE_NONE;
  g_settings_set_enum (recre_context_get_settings (self, NULL), KEY_INTERFACE, language);
  apply_languages (self);
}

RecreLanguage
recre_context_get_word_choice (RecreContext *self)
{
  if (self->forced_words != RECRE_LANGUAGE_NONE)
    return self->forced_words;
  return g_settings_get_enum (recre_context_get_settings (self, NULL), KEY_WORDS);
}

void
recre_context_choose_words (RecreContext *self, RecreLanguage language)
{
  self->forced_words = RECRE_LANGUAGE_NONE;
  g_settings_set_enum (recre_context_get_settings (self, NULL), KEY_WORDS, language);
  apply_languages (self);
}

void
recre_context_play_words_in (RecreContext *self, RecreLanguage language)
{
  recre_context_choose_words (self, language != self->interface ? language : RECRE_LANGUAGE_NONE);
}

RecreLanguage
recre_context_get_word_language (RecreContext *self)
{
  return self->words;
}

RecreDictionary *
recre_context_get_dictionary (RecreContext *self, RecreLanguage language, GError **error)
{
  if (self->dictionaries[language] == NULL)
    self->dictionaries[language] = recre_dictionary_open (language, error);
  return self->dictionaries[language];
}

RecreRandom *
recre_context_get_random (RecreContext *self)
{
  return &self->random;
}

const RecreClock *
recre_context_get_clock (RecreContext *self)
{
  return &self->clock;
}

RecreStore *
recre_context_get_store (RecreContext *self)
{
  return self->store;
}
