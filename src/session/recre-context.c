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
  GData *dictionaries; /* by language */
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
    self->words = recre_language_get_current_words ();

  if (self->interface != old_interface || self->words != old_words)
    g_signal_emit (self, language_changed_signal, 0);
}

static void
recre_context_finalize (GObject *object)
{
  RecreContext *self = RECRE_CONTEXT (object);

  g_object_unref (self->store);
  g_hash_table_unref (self->settings);
  g_datalist_clear (&self->dictionaries);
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

static RecreLanguage
keep_if_serves (RecreLanguage language, RecreLanguageUse use)
{
  return recre_language_serves (language, use) ? language : RECRE_LANGUAGE_NONE;
}

/* A language that is not installed counts as no choice, but stays in the settings. */
static RecreLanguage
read_choice (RecreContext *self, const char *key, RecreLanguageUse use)
{
  g_autofree char *code = g_settings_get_string (recre_context_get_settings (self, NULL), key);

  return keep_if_serves (recre_language_from_code (code), use);
}

static void
write_choice (RecreContext *self, const char *key, RecreLanguage language)
{
  GSettings *settings = recre_context_get_settings (self, NULL);

  if (language != RECRE_LANGUAGE_NONE)
    g_settings_set_string (settings, key, recre_language_to_code (language));
  else
    g_settings_reset (settings, key);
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
  return read_choice (self, KEY_INTERFACE, RECRE_LANGUAGE_FOR_EITHER);
}

void
recre_context_choose_interface (RecreContext *self, RecreLanguage language)
{
  self->forced_interface = RECRE_LANGUAGE_NONE;
  self->forced_words = RECRE_LANGUAGE_NONE;
  write_choice (self, KEY_INTERFACE, keep_if_serves (language, RECRE_LANGUAGE_FOR_EITHER));
  apply_languages (self);
}

RecreLanguage
recre_context_get_word_choice (RecreContext *self)
{
  if (self->forced_words != RECRE_LANGUAGE_NONE)
    return keep_if_serves (self->forced_words, RECRE_LANGUAGE_FOR_WORDS);
  return read_choice (self, KEY_WORDS, RECRE_LANGUAGE_FOR_WORDS);
}

void
recre_context_choose_words (RecreContext *self, RecreLanguage language)
{
  self->forced_words = RECRE_LANGUAGE_NONE;
  write_choice (self, KEY_WORDS, keep_if_serves (language, RECRE_LANGUAGE_FOR_WORDS));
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
  RecreDictionary *dictionary = g_datalist_id_get_data (&self->dictionaries, language);

  if (dictionary == NULL && (dictionary = recre_dictionary_open (language, error)) != NULL)
    g_datalist_id_set_data_full (&self->dictionaries, language, dictionary, g_object_unref);
  return dictionary;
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
