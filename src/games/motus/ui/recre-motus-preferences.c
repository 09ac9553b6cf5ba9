/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-preferences.h"

#include "games/motus/recre-motus-dealer.h"
#include "games/motus/recre-motus-look.h"
#include "store/recre-store-sets.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  RecreStore *store;
  char *set;
  char *word;
} OwnWord;

static void
own_word_free (gpointer data, GClosure *closure)
{
  OwnWord *own = data;

  g_free (own->set);
  g_free (own->word);
  g_free (own);
}

/* A word that is unticked stays in sight until the preferences close, so that it can come back. */
static void
on_word_toggled (GtkCheckButton *check, const OwnWord *own)
{
  if (gtk_check_button_get_active (check))
    recre_store_add_member (own->store, own->set, own->word);
  else
    recre_store_remove_member (own->store, own->set, own->word);
}

static GtkWidget *
new_word_row (RecreStore *store, const char *set, const char *word)
{
  OwnWord *own = g_new (OwnWord, 1);
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable-widget", check, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), word);
  adw_action_row_add_prefix (row, check);
  *own = (OwnWord){ store, g_strdup (set), g_strdup (word) };
  g_signal_connect_data (check, "toggled", G_CALLBACK (on_word_toggled), own, own_word_free, 0);
  return GTK_WIDGET (row);
}

static void
add_own_words (AdwPreferencesGroup *group, RecreContext *context)
{
  g_autofree char *set = recre_motus_name_own_words (recre_context_get_word_language (context));
  g_auto (GStrv) words = recre_store_list_members (recre_context_get_store (context), set);

  if (words[0] == NULL)
    return;

  AdwExpanderRow *expander =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("My words"), "subtitle",
                    _ ("Accepted though they are not in the dictionary"), NULL);

  for (GStrv word = words; *word != NULL; word++)
    adw_expander_row_add_row (expander,
                              new_word_row (recre_context_get_store (context), set, *word));
  adw_preferences_group_add (group, GTK_WIDGET (expander));
}

static void
on_look_chosen (AdwComboRow *row, GParamSpec *pspec, GSettings *settings)
{
  if (adw_combo_row_get_selected (row) < RECRE_MOTUS_N_LOOKS)
    recre_motus_look_write (adw_combo_row_get_selected (row), settings);
}

static void
add_look (AdwPreferencesGroup *group, GSettings *settings)
{
  const char *const names[] = {
    [RECRE_MOTUS_LOOK_AMBER] = _ ("Amber and indigo"),
    [RECRE_MOTUS_LOOK_GREEN] = _ ("Green and yellow"),
    [RECRE_MOTUS_LOOK_TV] = _ ("TV colours"),
    NULL,
  };
  AdwComboRow *row =
      recre_rows_add_choice (group, _ ("Colours"), names, recre_motus_look_read (settings));

  g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_look_chosen), settings, 0);
}

void
recre_motus_add_preferences (AdwPreferencesGroup *group, RecreContext *context)
{
  GSettings *settings = recre_context_get_settings (context, RECRE_MOTUS_SETTINGS);

  recre_rows_add_switch (group, _ ("Hard mode"), _ ("Every letter found must be used"), settings,
                         "hard");
  recre_rows_add_switch (group, _ ("Strict mode"),
                         _ ("Every guess must be a word that could still be the answer"), settings,
                         "strict");
  add_look (group, settings);
  recre_rows_add_switch (group, _ ("Timer"), NULL, settings, "timer");

  AdwActionRow *seconds =
      recre_rows_add_number (group, _ ("Seconds to find a word"), NULL, settings, "timer-seconds");

  g_settings_bind (settings, "timer", seconds, "sensitive",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  add_own_words (group, context);
}
