/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-preferences.h"

#include "app/recre-pages.h"
#include "config.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-language-row.h"
#include "ui/recre-rows.h"

#define RECRE_TYPE_PREFERENCES (recre_preferences_get_type ())
G_DECLARE_FINAL_TYPE (RecrePreferences, recre_preferences, RECRE, PREFERENCES, AdwPreferencesPage)

struct _RecrePreferences
{
  AdwPreferencesPage parent_instance;

  RecreContext *context;
  AdwComboRow *interface;
  AdwComboRow *words;
  AdwComboRow *color_scheme;
  AdwComboRow *keyboard_layout;
  GtkSwitch *sounds;
};

G_DEFINE_FINAL_TYPE (RecrePreferences, recre_preferences, ADW_TYPE_PREFERENCES_PAGE)

static AdwPreferencesPage *recre_preferences_new (RecreContext *context);

static void
on_interface_chosen (AdwComboRow *row, GParamSpec *pspec, RecreContext *context)
{
  if (adw_combo_row_get_selected (row) != GTK_INVALID_LIST_POSITION)
    recre_context_choose_interface (context, recre_language_row_get (row));
}

static void
on_words_chosen (AdwComboRow *row, GParamSpec *pspec, RecreContext *context)
{
  if (adw_combo_row_get_selected (row) != GTK_INVALID_LIST_POSITION)
    recre_context_choose_words (context, recre_language_row_get (row));
}

static void
add_languages (AdwComboRow *row, RecreLanguageUse use, RecreLanguage selected)
{
  recre_language_row_fill (row, use, selected);
  recre_compat_tell_choice (row);
}

static gboolean
translate (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    {
      AdwPreferencesPage *page = recre_preferences_new (RECRE_PREFERENCES (self)->context);

      recre_compat_close_popovers (self);
      recre_compat_replace_preferences (self, page);
      gtk_widget_child_focus (GTK_WIDGET (page), GTK_DIR_TAB_FORWARD);
    }
  return G_SOURCE_REMOVE;
}

/* The row that made the change is about to be replaced: let it finish first. */
static void
on_language_changed (RecrePreferences *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, translate, g_object_ref (self), g_object_unref);
}

static void
recre_preferences_class_init (RecrePreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/app/recre-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, RecrePreferences, interface);
  gtk_widget_class_bind_template_child (widget_class, RecrePreferences, words);
  gtk_widget_class_bind_template_child (widget_class, RecrePreferences, color_scheme);
  gtk_widget_class_bind_template_child (widget_class, RecrePreferences, keyboard_layout);
  gtk_widget_class_bind_template_child (widget_class, RecrePreferences, sounds);
}

static void
recre_preferences_init (RecrePreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Its rows are bound to the last player's settings. */
static void
close_if_shown (GtkWidget *self)
{
  if (gtk_widget_get_mapped (self))
    recre_compat_close (self);
}

static AdwPreferencesPage *
recre_preferences_new (RecreContext *context)
{
  RecrePreferences *self = g_object_new (RECRE_TYPE_PREFERENCES, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (self);
  GSettings *settings = recre_context_get_settings (context, NULL);

  self->context = context;
  add_languages (self->interface, RECRE_LANGUAGE_FOR_INTERFACE,
                 recre_context_get_interface_choice (context));
  add_languages (self->words, RECRE_LANGUAGE_FOR_WORDS, recre_context_get_word_choice (context));
  g_signal_connect (self->interface, "notify::selected", G_CALLBACK (on_interface_chosen), context);
  g_signal_connect (self->words, "notify::selected", G_CALLBACK (on_words_chosen), context);
  g_signal_connect_object (context, "language-changed", G_CALLBACK (on_language_changed), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (recre_context_get_roster (context), "switched",
                           G_CALLBACK (close_if_shown), self, G_CONNECT_SWAPPED);

  recre_rows_bind_enum (self->color_scheme, settings, "color-scheme");
  recre_rows_bind_enum (self->keyboard_layout, recre_context_get_own_settings (context),
                        RECRE_KEY_KEYBOARD);
  g_settings_bind (settings, "sounds", self->sounds, "active", G_SETTINGS_BIND_DEFAULT);

  for (const RecrePage *const *game = recre_pages; *game != NULL; game++)
    if ((*game)->add_preferences != NULL)
      (*game)->add_preferences (recre_rows_add_group (page, recre_page_get_name (*game)), context);
  return page;
}

void
recre_preferences_present (GtkWidget *parent, RecreContext *context)
{
  recre_compat_present_preferences (parent, recre_preferences_new (context));
}
