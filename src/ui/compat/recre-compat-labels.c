/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What GTK 4.8 to 4.22 would have a screen reader say wrongly, or not at all. */

#include "ui/compat/recre-compat.h"

void
recre_compat_set_label (GtkWidget *widget, const char *label)
{
  /* A button is labelled by its icon, which a screen reader would call "GtkImage". */
  if (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (GTK_IS_MENU_BUTTON (widget))
    {
      GtkWidget *inner = gtk_widget_get_first_child (widget);

      recre_compat_set_label (inner, label);
      recre_compat_set_description (inner, "");
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (inner), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
    }

  /* The tooltip is the default description, and the name would be said twice. */
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), label) == 0)
    recre_compat_set_description (widget, "");
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

/* The focus goes to a button inside, which has no name. */
void
recre_compat_label_drop_down (GtkDropDown *drop_down, const char *label)
{
  recre_compat_set_label (gtk_widget_get_first_child (GTK_WIDGET (drop_down)), label);
}

static void
describe_choice (AdwComboRow *row)
{
  GtkStringObject *choice = adw_combo_row_get_selected_item (row);

  recre_compat_set_description (GTK_WIDGET (row),
                                choice != NULL ? gtk_string_object_get_string (choice) : "");
}

void
recre_compat_tell_choice (AdwComboRow *row)
{
  g_signal_connect (row, "notify::selected-item", G_CALLBACK (describe_choice), NULL);
  describe_choice (row);
}
