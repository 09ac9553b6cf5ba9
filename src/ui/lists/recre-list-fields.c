/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-list-fields.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-language-row.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 15

AdwComboRow *
recre_list_language_add (AdwPreferencesGroup *group, RecreLanguage language)
{
  AdwComboRow *row = recre_rows_add_choice (group, _ ("Language"), (const char *[]){ NULL }, 0);

  recre_language_row_fill (row, RECRE_LANGUAGE_FOR_WORDS,
                           language != RECRE_LANGUAGE_NONE ? language
                                                           : recre_language_get_current_words ());
  return row;
}

char *
recre_list_describe_length (guint n_words)
{
  return g_strdup_printf (ngettext ("%u word", "%u words", n_words), n_words);
}

void
recre_list_describe_entry (const RecreWordList *words, guint position, char **word, char **clue)
{
  const RecreEntry *entry = recre_word_list_get (words, position);

  *word = g_strdup (entry->word);
  *clue = g_strdup (entry->clue);
}

void
recre_list_offer_undo (gpointer widget, const char *text, GCallback undo, gpointer data,
                       GClosureNotify free_data)
{
  AdwToast *toast = recre_widget_toast (widget, text);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_signal_connect_data (toast, "button-clicked", undo, data, free_data, G_CONNECT_SWAPPED);
}

void
recre_list_alert (gpointer widget, const char *heading, const char *body)
{
  recre_compat_present (recre_compat_new_alert (heading, body, _ ("_Close")), widget);
}

void
recre_list_tell_saved_apart (gpointer page, const char *name)
{
  g_autofree char *body = g_strdup_printf (
      _ ("This list was also changed in another window, or by an import. That version is kept, and yours is now “%s”."),
      name);

  gtk_widget_activate_action (page, "lists.tell", "(ss)", _ ("The List Has Two Versions"), body);
}
