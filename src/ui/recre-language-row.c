/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-language-row.h"

void
recre_language_row_fill (AdwComboRow *row, RecreLanguageUse use, RecreLanguage selected)
{
  const RecreLanguage none = RECRE_LANGUAGE_NONE;
  g_autoptr (GArray) languages = recre_language_list (use);
  GListModel *names = adw_combo_row_get_model (row);
  guint position = 0;

  if (g_list_model_get_n_items (names) > 0)
    g_array_prepend_val (languages, none);
  if (selected != none && !recre_language_serves (selected, use))
    g_array_append_val (languages, selected);

  for (guint i = 0; i < languages->len; i++)
    {
      RecreLanguage language = g_array_index (languages, RecreLanguage, i);

      if (language != none)
        gtk_string_list_append (GTK_STRING_LIST (names), recre_language_get_name (language));
      if (language == selected)
        position = i;
    }

  adw_combo_row_set_selected (row, position);
}

/* A language that is not installed is named by its code, which no other item looks like. */
RecreLanguage
recre_language_row_get (AdwComboRow *row)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_EITHER);
  GtkStringObject *item = adw_combo_row_get_selected_item (row);
  const char *name = item != NULL ? gtk_string_object_get_string (item) : "";

  for (guint i = 0; i < languages->len; i++)
    if (g_str_equal (recre_language_get_name (g_array_index (languages, RecreLanguage, i)), name))
      return g_array_index (languages, RecreLanguage, i);
  return recre_language_from_code (name);
}
