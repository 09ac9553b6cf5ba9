/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-context.h"

#include "config.h"

#define KEY_INTERFACE "language"

struct _RecreContext
{
  GObject parent_instance;

  RecreRoster *roster;
  RecreLanguage forced_interface;
  RecreLanguage forced_words;
  RecreLanguage interface;
  RecreLanguage words;
  GData *dictionaries; /* by language */
  RecreRandom random;
  RecreClock clock;
};

G_DEFINE_FINAL_TYPE (RecreContext, recre_context, G_TYPE_OBJECT)

static guint language_changed_signal;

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
follow_player (RecreContext *self)
{
  GSettings *own = recre_context_get_own_settings (self);

  g_signal_handlers_disconnect_by_func (own, apply_languages, self);
  g_signal_connect_object (own, "changed::" RECRE_KEY_WORDS, G_CALLBACK (apply_languages), self,
                           G_CONNECT_SWAPPED);
  apply_languages (self);
}

static void
on_interface_changed (RecreContext *self)
{
  apply_languages (self);
}

static void
recre_context_finalize (GObject *object)
{
  RecreContext *self = RECRE_CONTEXT (object);

  g_object_unref (self->roster);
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
  g_autofree char *folder = recre_context_dup_folder ();
  g_autoptr (RecreStore) store = recre_store_open (folder);

  self->random = recre_random_seeded (recre_random_fresh_seed ());
  self->roster = recre_roster_new (store);
  g_signal_connect_object (self->roster, "switched", G_CALLBACK (follow_player), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (recre_context_get_settings (self, NULL), "changed::" KEY_INTERFACE,
                           G_CALLBACK (on_interface_changed), self, G_CONNECT_SWAPPED);
  follow_player (self);
}

RecreContext *
recre_context_new (RecreClock clock)
{
  RecreContext *self = g_object_new (RECRE_TYPE_CONTEXT, NULL);

  self->clock = clock;
  return self;
}

char *
recre_context_dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, NULL);
}

RecreRoster *
recre_context_get_roster (RecreContext *self)
{
  return self->roster;
}

static const char *
get_player (RecreContext *self)
{
  return recre_roster_get_current (self->roster)->id;
}

GSettings *
recre_context_get_settings (RecreContext *self, const char *part)
{
  const char *id = part != NULL ? get_player (self) : RECRE_FIRST_PLAYER;

  return recre_player_settings_get (recre_roster_get_settings (self->roster, id), part);
}

GSettings *
recre_context_get_own_settings (RecreContext *self)
{
  return recre_player_settings_get (recre_roster_get_settings (self->roster, get_player (self)),
                                    NULL);
}

static GSettings *
get_settings_of (RecreContext *self, const char *key)
{
  return g_str_equal (key, RECRE_KEY_WORDS) ? recre_context_get_own_settings (self)
                                            : recre_context_get_settings (self, NULL);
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
  g_autofree char *code = g_settings_get_string (get_settings_of (self, key), key);

  return keep_if_serves (recre_language_from_code (code), use);
}

static void
write_choice (RecreContext *self, const char *key, RecreLanguage language)
{
  GSettings *settings = get_settings_of (self, key);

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
  return read_choice (self, RECRE_KEY_WORDS, RECRE_LANGUAGE_FOR_WORDS);
}

void
recre_context_choose_words (RecreContext *self, RecreLanguage language)
{
  self->forced_words = RECRE_LANGUAGE_NONE;
  write_choice (self, RECRE_KEY_WORDS, keep_if_serves (language, RECRE_LANGUAGE_FOR_WORDS));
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
  return recre_roster_get_store (self->roster, get_player (self));
}
