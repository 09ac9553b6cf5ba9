/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-list-fields.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 80
#define FIRST_LANGUAGE (RECRE_LANGUAGE_NONE + 1)
#define UNDO_SECONDS 15

void
recre_list_page_init (GtkBox *page)
{
  g_object_set (page, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (page), "lists-page");
}

GtkEditable *
recre_list_page_add_name (GtkBox *page, const char *name)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_NAME_LENGTH, "hexpand", TRUE,
                                   "placeholder-text", _ ("Name of the list"), "tooltip-text",
                                   _ ("Name of the list"), NULL);

  gtk_editable_set_text (GTK_EDITABLE (entry), name);
  gtk_widget_add_css_class (entry, "list-name");
  recre_widget_set_label (entry, _ ("Name of the list"));
  gtk_box_append (GTK_BOX (bar),
                  recre_icon_button_new ("go-previous-symbolic", _ ("Back"), "lists.back"));
  gtk_box_append (GTK_BOX (bar), entry);
  gtk_box_append (page, bar);
  return GTK_EDITABLE (entry);
}

char *
recre_list_name_dup (GtkEditable *entry)
{
  g_autofree char *name = recre_entry_tidy (gtk_editable_get_text (entry));

  return g_strdup (*name != '\0' ? name : _ ("Untitled List"));
}

AdwComboRow *
recre_list_language_add (AdwPreferencesGroup *group, RecreLanguage language)
{
  const char *names[RECRE_N_LANGUAGES] = { NULL };

  for (RecreLanguage each = FIRST_LANGUAGE; each < RECRE_N_LANGUAGES; each++)
    names[each - FIRST_LANGUAGE] = recre_language_get_name (each);
  return recre_rows_add_choice (group, _ ("Language"), names,
                                MAX (language, FIRST_LANGUAGE) - FIRST_LANGUAGE);
}

RecreLanguage
recre_list_language_get (AdwComboRow *row)
{
  return FIRST_LANGUAGE + adw_combo_row_get_selected (row);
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
                       GDestroyNotify free_data)
{
  AdwToast *toast = recre_widget_toast (widget, text);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_object_set_data_full (G_OBJECT (toast), "recre-undo", data, free_data);
  g_signal_connect_swapped (toast, "button-clicked", undo, data);
}

void
recre_list_alert (gpointer widget, const char *heading, const char *body)
{
  recre_compat_present (recre_compat_new_alert (heading, body, _ ("_Close")), widget);
}
