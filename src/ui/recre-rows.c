/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-rows.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

AdwPreferencesGroup *
recre_rows_add_group (AdwPreferencesPage *page, const char *title)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

AdwActionRow *
recre_rows_add (AdwPreferencesGroup *group, const char *title, const char *subtitle,
                GtkWidget *suffix)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle (row, subtitle);
  if (suffix != NULL)
    {
      gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
      adw_action_row_add_suffix (row, suffix);
    }
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

GtkWidget *
recre_rows_new_card (GtkWidget *content, const char *label)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", content, "activatable", FALSE, NULL);

  g_object_set (content, "margin-start", 12, "margin-end", 12, "margin-top", 12, "margin-bottom",
                12, NULL);
  recre_widget_set_label (row, label);
  return row;
}

void
recre_rows_add_card (AdwPreferencesGroup *group, GtkWidget *content, const char *label)
{
  adw_preferences_group_add (group, recre_rows_new_card (content, label));
}

AdwComboRow *
recre_rows_add_choice (AdwPreferencesGroup *group, const char *title, const char *const *labels,
                       guint selected)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (labels);
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "model", model, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_combo_row_set_selected (row, selected);
  recre_compat_tell_choice (row);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

/* The choices of an enum key, or the bounds of a number. */
static GVariant *
dup_range (GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  GVariant *detail;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_autoptr (GSettingsSchemaKey) schema_key = g_settings_schema_get_key (schema, key);
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (schema_key);

  g_variant_get (range, "(&sv)", NULL, &detail);
  return detail;
}

static gboolean
nick_to_position (GValue *position, GVariant *nick, gpointer nicks)
{
  for (guint i = 0; i < g_variant_n_children (nicks); i++)
    {
      g_autoptr (GVariant) candidate = g_variant_get_child_value (nicks, i);

      if (g_variant_equal (candidate, nick))
        g_value_set_uint (position, i);
    }
  return TRUE;
}

static GVariant *
position_to_nick (const GValue *position, const GVariantType *type, gpointer nicks)
{
  if (g_value_get_uint (position) >= g_variant_n_children (nicks))
    return NULL;
  return g_variant_get_child_value (nicks, g_value_get_uint (position));
}

static void
bind_enum (AdwComboRow *row, GSettings *settings, const char *key)
{
  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                nick_to_position, position_to_nick, dup_range (settings, key),
                                (GDestroyNotify) g_variant_unref);
}

void
recre_rows_bind_enum (AdwComboRow *row, GSettings *settings, const char *key)
{
  recre_compat_tell_choice (row);
  bind_enum (row, settings, key);
}

AdwComboRow *
recre_rows_add_enum (AdwPreferencesGroup *group, const char *title, const char *const *labels,
                     GSettings *settings, const char *key)
{
  AdwComboRow *row = recre_rows_add_choice (group, title, labels, 0);

  bind_enum (row, settings, key);
  return row;
}

AdwActionRow *
recre_rows_add_number (AdwPreferencesGroup *group, const char *title, const char *subtitle,
                       GSettings *settings, const char *key)
{
  g_autoptr (GVariant) range = dup_range (settings, key);
  int min, max;

  g_variant_get (range, "(ii)", &min, &max);

  GtkWidget *spin = gtk_spin_button_new_with_range (min, max, 1);

  recre_widget_set_label (spin, title);
  g_settings_bind (settings, key, spin, "value", G_SETTINGS_BIND_DEFAULT);
  return recre_rows_add (group, title, subtitle, spin);
}

AdwActionRow *
recre_rows_add_switch (AdwPreferencesGroup *group, const char *title, const char *subtitle,
                       GSettings *settings, const char *key)
{
  GtkWidget *toggle = gtk_switch_new ();
  AdwActionRow *row = recre_rows_add (group, title, subtitle, toggle);

  recre_widget_set_label (toggle, title);
  adw_action_row_set_activatable_widget (row, toggle);
  g_settings_bind (settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  return row;
}
