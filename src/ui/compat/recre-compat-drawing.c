/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What drawing needs, which changed with GTK 4.10 and its later renderers. */

#include "ui/compat/recre-compat.h"

GdkRGBA
recre_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

double
recre_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gtk_widget_get_realized (widget))
    return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#endif
  return gtk_widget_get_scale_factor (widget);
}

/* It cannot be seen, and is never the same twice. */
void
recre_compat_redraw_whole (GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  static GdkRGBA clear;

  clear.red = clear.red < 1 ? clear.red + 1 / 256.0f : 0;
  gtk_snapshot_append_color (snapshot, &clear, bounds);
}
