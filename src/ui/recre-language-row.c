/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-language-row.h"

#define LANGUAGES_KEY "recre-languages"

void
recre_language_row_fill (AdwComboRow *row, RecreLanguageUse use, RecreLanguage selected)
{
  const RecreLanguage none = RECRE_LANGUAGE_NONE;
  GArray *languages = recre_language_list (use);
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

  g_object_set_data_full (G_OBJECT (row), LANGUAGES_KEY, languages, (GDestroyNotify) g_array_unref);
  adw_combo_row_set_selected (row, position);
}

RecreLanguage
recre_language_row_get (AdwComboRow *row)
{
  const GArray *languages = g_object_get_data (G_OBJECT (row), LANGUAGES_KEY);
  guint position = adw_combo_row_get_selected (row);

  return position < languages->len ? g_array_index (languages, RecreLanguage, position)
                                   : RECRE_LANGUAGE_NONE;
}
