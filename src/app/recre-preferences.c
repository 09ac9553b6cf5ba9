/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-preferences.h"

#include "app/recre-pages.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define DATA_KEY "recre-preferences"

typedef struct
{
  GtkWidget *dialog;
  RecreContext *context;
  AdwPreferencesPage *page;
  guint rebuild_source;
} Preferences;

static void
on_interface_chosen (AdwComboRow *row, GParamSpec *pspec, RecreContext *context)
{
  if (adw_combo_row_get_selected (row) < RECRE_N_LANGUAGES)
    recre_context_choose_interface (context, adw_combo_row_get_selected (row));
}

static void
on_words_chosen (AdwComboRow *row, GParamSpec *pspec, RecreContext *context)
{
  if (adw_combo_row_get_selected (row) < RECRE_N_LANGUAGES)
    recre_context_choose_words (context, adw_combo_row_get_selected (row));
}

static AdwComboRow *
add_language_row (AdwPreferencesGroup *group, const char *title, const char *no_choice,
                  RecreLanguage selected)
{
  const char *labels[RECRE_N_LANGUAGES + 1] = { no_choice };

  for (RecreLanguage language = RECRE_LANGUAGE_NONE + 1; language < RECRE_N_LANGUAGES; language++)
    labels[language] = recre_language_get_name (language);
  return recre_rows_add_choice (group, title, labels, selected);
}

static AdwPreferencesPage *
new_page (RecreContext *context)
{
  const char *const schemes[] = { _ ("System"), _ ("Light"), _ ("Dark"), NULL };
  const char *const layouts[] = { _ ("Automatic"), "AZERTY", "QWERTY", "QWERTZ", "BÉPO", NULL };
  GSettings *settings = recre_context_get_settings (context, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = recre_rows_add_group (page, _ ("Language"));
  AdwComboRow *interface = add_language_row (group, _ ("Interface"), _ ("System"),
                                             recre_context_get_interface_choice (context));
  AdwComboRow *words = add_language_row (group, _ ("Words"), _ ("Like the interface"),
                                         recre_context_get_word_choice (context));

  g_signal_connect (interface, "notify::selected", G_CALLBACK (on_interface_chosen), context);
  g_signal_connect (words, "notify::selected", G_CALLBACK (on_words_chosen), context);

  group = recre_rows_add_group (page, _ ("General"));
  recre_rows_add_enum (group, _ ("Appearance"), schemes, settings, "color-scheme");
  recre_rows_add_enum (group, _ ("On-screen keyboard"), layouts, settings, "keyboard-layout");
  recre_rows_add_switch (group, _ ("Sounds"), _ ("For letters, cards and the end of a game"),
                         settings, "sounds");

  for (const RecrePage *const *game = recre_pages; *game != NULL; game++)
    if ((*game)->add_preferences != NULL)
      (*game)->add_preferences (recre_rows_add_group (page, recre_page_get_name (*game)), context);
  return page;
}

static gboolean
rebuild (gpointer data)
{
  Preferences *self = data;
  AdwPreferencesPage *page = new_page (self->context);

  self->rebuild_source = 0;
  recre_compat_close_popovers (self->page);
  recre_compat_replace_preferences (self->dialog, self->page, page);
  self->page = page;
  gtk_widget_child_focus (GTK_WIDGET (page), GTK_DIR_TAB_FORWARD);
  return G_SOURCE_REMOVE;
}

/* The row that made the change is about to be replaced: let it finish first. */
static void
on_language_changed (GObject *dialog)
{
  Preferences *self = g_object_get_data (dialog, DATA_KEY);

  if (self->rebuild_source == 0 && gtk_widget_get_mapped (self->dialog))
    self->rebuild_source = g_idle_add (rebuild, self);
}

static void
preferences_free (gpointer data)
{
  Preferences *self = data;

  g_clear_handle_id (&self->rebuild_source, g_source_remove);
  g_free (self);
}

void
recre_preferences_present (GtkWidget *parent, RecreContext *context)
{
  Preferences *self = g_new0 (Preferences, 1);

  self->context = context;
  self->page = new_page (context);
  self->dialog = recre_compat_present_preferences (parent, self->page);
  g_object_set_data_full (G_OBJECT (self->dialog), DATA_KEY, self, preferences_free);
  g_signal_connect_object (context, "language-changed", G_CALLBACK (on_language_changed),
                           self->dialog, G_CONNECT_SWAPPED);
}
