/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-class-mode.h"

#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define LARGE_SCREEN 600

struct _RecreClassMode
{
  GtkButton parent_instance;

  GtkWidget *view;
  GtkWindow *window; /* while the mode is on */
};

G_DEFINE_FINAL_TYPE (RecreClassMode, recre_class_mode, GTK_TYPE_BUTTON)

static void
on_fullscreen_changed (RecreClassMode *self)
{
  if (!gtk_window_is_fullscreen (self->window))
    recre_class_mode_leave (self);
}

/* A phone that fills its screen has no room for larger text. */
static gboolean
is_on_large_screen (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);
  GdkRectangle screen;

  if (monitor == NULL)
    return TRUE;

  gdk_monitor_get_geometry (monitor, &screen);
  return MIN (screen.width, screen.height) >= LARGE_SCREEN;
}

static void
set_window (RecreClassMode *self, GtkWindow *window)
{
  if (self->window != NULL)
    g_signal_handlers_disconnect_by_data (self->window, self);
  self->window = window;
  if (window != NULL)
    g_signal_connect_object (window, "notify::fullscreened", G_CALLBACK (on_fullscreen_changed),
                             self, G_CONNECT_SWAPPED);

  recre_widget_set_class (self->view, "projected", window != NULL && is_on_large_screen (window));
  gtk_widget_set_visible (GTK_WIDGET (self), window != NULL);
}

static void
recre_class_mode_class_init (RecreClassModeClass *klass)
{
}

static void
recre_class_mode_init (RecreClassMode *self)
{
  g_signal_connect (self, "clicked", G_CALLBACK (recre_class_mode_leave), NULL);
}

RecreClassMode *
recre_class_mode_new (RecreView *view)
{
  RecreClassMode *self = g_object_new (RECRE_TYPE_CLASS_MODE, "label", _ ("Leave Class Mode"),
                                       "focus-on-click", FALSE, "visible", FALSE, NULL);

  self->view = GTK_WIDGET (view);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self))),
                           PANGO_ELLIPSIZE_END);
  adw_header_bar_pack_start (recre_view_get_header_bar (view), GTK_WIDGET (self));
  g_signal_connect_object (view, "unmap", G_CALLBACK (recre_class_mode_leave), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
recre_class_mode_is_on (RecreClassMode *self)
{
  return self->window != NULL;
}

void
recre_class_mode_enter (RecreClassMode *self)
{
  set_window (self, GTK_WINDOW (gtk_widget_get_root (self->view)));
  gtk_window_fullscreen (self->window);
}

void
recre_class_mode_leave (RecreClassMode *self)
{
  GtkWindow *window = self->window;

  if (window == NULL)
    return;

  set_window (self, NULL);
  gtk_window_unfullscreen (window);
}

void
recre_class_mode_take_over (RecreClassMode *self, RecreClassMode *old)
{
  GtkWindow *window = old->window;

  set_window (old, NULL);
  set_window (self, window);
}
