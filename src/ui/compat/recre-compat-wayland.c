/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What GTK 4.8 to 4.22 do otherwise on Wayland. */

#include "ui/compat/recre-compat.h"

/* The compositor's input method ignores the hint, and raises its keyboard. GTK's simplest one
 * tells the compositor nothing, and still knows dead keys. */
GtkIMContext *
recre_compat_new_input_method (void)
{
  GtkIMContext *method =
      g_str_equal (G_OBJECT_TYPE_NAME (gdk_display_get_default ()), "GdkWaylandDisplay")
          ? gtk_im_context_simple_new ()
          : gtk_im_multicontext_new ();

  g_object_set (method, "input-hints", GTK_INPUT_HINT_INHIBIT_OSK | GTK_INPUT_HINT_NO_SPELLCHECK,
                NULL);
  return method;
}

static gboolean
has_known_type (GtkDropTarget *target, GdkDrop *drop)
{
  return gdk_content_formats_match_gtype (gtk_drop_target_get_formats (target),
                                          gdk_drop_get_formats (drop))
         != G_TYPE_INVALID;
}

static GdkDragAction
prefer_copy (GtkDropTarget *target)
{
  return GDK_ACTION_COPY;
}

/* GTK shows a target only the action that the compositor picked, which is often to move. The
 * target must take the drag all the same, to be able to ask for a copy. */
GtkDropTarget *
recre_compat_new_drop_target (void)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_signal_connect (target, "accept", G_CALLBACK (has_known_type), NULL);
  g_signal_connect (target, "enter", G_CALLBACK (prefer_copy), NULL);
  g_signal_connect (target, "motion", G_CALLBACK (prefer_copy), NULL);
  return target;
}
