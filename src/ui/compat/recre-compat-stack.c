/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Older versions of GTK give screen readers the pages that a stack does not show. */

#include "ui/compat/recre-compat.h"

void
recre_compat_hide_other_pages (GtkStack *stack)
{
#if !GTK_CHECK_VERSION(4, 22, 0)
  g_signal_handlers_disconnect_by_func (stack, recre_compat_hide_other_pages, NULL);
  if (gtk_stack_get_transition_running (stack))
    g_signal_connect (stack, "notify::transition-running",
                      G_CALLBACK (recre_compat_hide_other_pages), NULL);
  else
    for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
         page = gtk_widget_get_next_sibling (page))
      gtk_widget_set_visible (page, page == gtk_stack_get_visible_child (stack));
#endif
}
