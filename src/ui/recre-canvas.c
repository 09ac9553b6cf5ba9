/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-canvas.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-picture.h"
#include "ui/recre-widgets.h"

#include <adwaita.h>

#define RECRE_TYPE_CANVAS (recre_canvas_get_type ())
G_DECLARE_FINAL_TYPE (RecreCanvas, recre_canvas, RECRE, CANVAS, GtkWidget)

struct _RecreCanvas
{
  GtkWidget parent_instance;

  RecrePictureFunc draw;
  gconstpointer subject;
  RecrePicture *picture;
  graphene_rect_t bounds; /* that the picture was made for */
  GdkRGBA color;          /* of the text, likewise */
};

G_DEFINE_FINAL_TYPE (RecreCanvas, recre_canvas, GTK_TYPE_WIDGET)

static void
draw_picture (cairo_t *cr, gpointer data)
{
  RecreCanvas *self = data;

  self->draw (cr, GTK_WIDGET (self), self->bounds.size.width, self->bounds.size.height);
}

static void
refresh_picture (RecreCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  GdkRGBA color = recre_compat_get_color (widget);

  if (self->picture != NULL && graphene_rect_equal (&self->bounds, &bounds)
      && gdk_rgba_equal (&self->color, &color))
    return;

  self->bounds = bounds;
  self->color = color;
  g_clear_object (&self->picture);
  self->picture =
      recre_picture_new (&bounds, gtk_widget_get_scale_factor (widget), draw_picture, self);
}

static void
drop_picture (RecreCanvas *self)
{
  g_clear_object (&self->picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
recre_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  refresh_picture (RECRE_CANVAS (widget));
  recre_picture_snapshot (RECRE_CANVAS (widget)->picture, snapshot,
                          gtk_native_get_renderer (gtk_widget_get_native (widget)));
}

static void
recre_canvas_finalize (GObject *object)
{
  g_clear_object (&RECRE_CANVAS (object)->picture);
  G_OBJECT_CLASS (recre_canvas_parent_class)->finalize (object);
}

static void
recre_canvas_class_init (RecreCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_canvas_finalize;
  widget_class->snapshot = recre_canvas_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
recre_canvas_init (RecreCanvas *self)
{
  g_signal_connect (self, "unmap", G_CALLBACK (drop_picture), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (drop_picture), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (drop_picture),
                           self, G_CONNECT_SWAPPED);
}

GtkWidget *
recre_canvas_new (RecrePictureFunc draw, const char *label)
{
  RecreCanvas *self = g_object_new (RECRE_TYPE_CANVAS, NULL);

  self->draw = draw;
  recre_widget_set_label (self, label);
  return GTK_WIDGET (self);
}

void
recre_canvas_set_subject (GtkWidget *canvas, gconstpointer subject)
{
  RecreCanvas *self = RECRE_CANVAS (canvas);

  self->subject = subject;
  drop_picture (self);
}

gconstpointer
recre_canvas_get_subject (GtkWidget *canvas)
{
  return RECRE_CANVAS (canvas)->subject;
}
