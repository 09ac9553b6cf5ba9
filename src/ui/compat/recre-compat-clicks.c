/* SPDX-License-Identifier: GPL-3.0-or-later */

/* After a layout, GTK 4.8 to 4.22 make up a motion of the pointer, with no time and with the
 * buttons as they are at that instant. On X11, a busy program may not have read the release yet:
 * the motion then says that the button is up, and the click under way is cancelled. */

#include "ui/compat/recre-compat-private.h"

/* GTK has already worked out what is hovered by the time that controllers see the motion. */
static gboolean
is_made_up (GtkEventControllerLegacy *guard, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
         && gdk_event_get_time (event) == GDK_CURRENT_TIME;
}

/* The events of a popover do not go through its window, and those of a sheet reach only the
 * controllers that have no limit. */
static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_NATIVE (widget))
    {
      GtkEventController *guard = gtk_event_controller_legacy_new ();

      gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_CAPTURE);
      gtk_event_controller_set_propagation_limit (guard, GTK_LIMIT_NONE);
      g_signal_connect (guard, "event", G_CALLBACK (is_made_up), NULL);
      g_signal_connect_object (widget, "unrealize", G_CALLBACK (gtk_widget_remove_controller),
                               guard, G_CONNECT_DEFAULT);
      gtk_widget_add_controller (widget, guard);
    }
  return G_SOURCE_CONTINUE;
}

void
recre_compat_guard_clicks (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL,
                              NULL);
}
