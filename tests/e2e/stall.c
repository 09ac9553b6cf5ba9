/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Preloaded into the program, makes it busy at the worst moment of each click: after the press, it
 * lays its windows out again, and stops before the next frame until it is sent SIGCONT. */

#include <dlfcn.h>
#include <gtk/gtk.h>
#include <signal.h>

static gboolean laid_out;

static gboolean
on_flush (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (laid_out)
    (void) raise (SIGSTOP);
  laid_out = FALSE;
  return G_SOURCE_CONTINUE;
}

static void
on_layout (GdkFrameClock *clock)
{
  laid_out = TRUE;
  g_signal_handlers_disconnect_by_func (clock, on_layout, NULL);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
}

static gboolean
on_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkSurface *surface = g_value_get_object (&values[0]);

  if (gdk_event_get_event_type (g_value_peek_pointer (&values[1])) == GDK_BUTTON_PRESS)
    {
      GtkWidget *native = GTK_WIDGET (gtk_native_get_for_surface (surface));

      gtk_widget_queue_resize (GTK_WIDGET (gtk_widget_get_root (native)));
      g_signal_connect_after (gdk_surface_get_frame_clock (surface), "layout",
                              G_CALLBACK (on_layout), NULL);
    }
  return G_SOURCE_CONTINUE;
}

void
gtk_window_present (GtkWindow *window)
{
  static gulong hook;
  void (*present) (GtkWindow *) = dlsym (RTLD_NEXT, "gtk_window_present");

  present (window);
  if (hook != 0)
    return;

  hook = g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, on_event, NULL,
                                     NULL);
  g_signal_add_emission_hook (g_signal_lookup ("flush-events", GDK_TYPE_FRAME_CLOCK), 0, on_flush,
                              NULL, NULL);
}
