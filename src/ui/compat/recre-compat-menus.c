/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The faults of menus in GTK 4.8 to 4.22. */

#include "ui/compat/recre-compat.h"

void
recre_compat_close_popovers (gpointer widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (widget);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      recre_compat_close_popovers (child);
}

/* It is a button inside that takes the clicks and the focus. */
void
recre_compat_leave_focus_on_click (GtkMenuButton *button)
{
  gtk_widget_set_focus_on_click (gtk_widget_get_first_child (GTK_WIDGET (button)), FALSE);
}

static gboolean
open_once_placed (GtkWidget *button, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_mapped (button) && gtk_widget_get_width (button) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_get_mapped (button))
    gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  return G_SOURCE_REMOVE;
}

/* The menu of a page that is not laid out yet would point at no screen. */
void
recre_compat_open_menu (GtkMenuButton *button)
{
  if (open_once_placed (GTK_WIDGET (button), NULL, NULL) == G_SOURCE_CONTINUE)
    gtk_widget_add_tick_callback (GTK_WIDGET (button), open_once_placed, NULL, NULL);
}
