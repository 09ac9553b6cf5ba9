/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-picture.h"

struct _RecrePicture
{
  GObject parent_instance;

  graphene_rect_t bounds;
  cairo_surface_t *pixels;
  GdkTexture *texture; /* over the same pixels */
};

G_DEFINE_FINAL_TYPE (RecrePicture, recre_picture, G_TYPE_OBJECT)

static void
recre_picture_finalize (GObject *object)
{
  g_clear_object (&RECRE_PICTURE (object)->texture);
  cairo_surface_destroy (RECRE_PICTURE (object)->pixels);
  G_OBJECT_CLASS (recre_picture_parent_class)->finalize (object);
}

static void
recre_picture_class_init (RecrePictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_picture_finalize;
}

static void
recre_picture_init (RecrePicture *self)
{
}

static GdkTexture *
new_texture (cairo_surface_t *pixels)
{
  int height = cairo_image_surface_get_height (pixels);
  gsize stride = cairo_image_surface_get_stride (pixels);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (pixels), height * stride,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (pixels));

  return gdk_memory_texture_new (cairo_image_surface_get_width (pixels), height, GDK_MEMORY_DEFAULT,
                                 bytes, stride);
}

RecrePicture *
recre_picture_new (const graphene_rect_t *bounds, int scale, RecreDrawFunc draw, gpointer data)
{
  RecrePicture *self = g_object_new (RECRE_TYPE_PICTURE, NULL);

  self->bounds = *bounds;
  self->pixels =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX ((int) bounds->size.width, 1) * scale,
                                  MAX ((int) bounds->size.height, 1) * scale);
  cairo_surface_set_device_scale (self->pixels, scale, scale);

  cairo_t *cr = cairo_create (self->pixels);

  cairo_translate (cr, -bounds->origin.x, -bounds->origin.y);
  draw (cr, data);
  cairo_destroy (cr);
  cairo_surface_flush (self->pixels);
  self->texture = new_texture (self->pixels);
  return self;
}

void
recre_picture_paint (RecrePicture *self, cairo_t *cr)
{
  cairo_set_source_surface (cr, self->pixels, self->bounds.origin.x, self->bounds.origin.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
}

/* GL and Vulkan keep a texture, but draw and upload a Cairo node in each frame that touches it.
 * Cairo's renderer would copy a texture each time, and scale it with a much slower filter. */
void
recre_picture_snapshot (RecrePicture *self, GtkSnapshot *snapshot, GskRenderer *renderer)
{
  if (!GSK_IS_CAIRO_RENDERER (renderer))
    {
      gtk_snapshot_append_texture (snapshot, self->texture, &self->bounds);
      return;
    }

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &self->bounds);

  recre_picture_paint (self, cr);
  cairo_destroy (cr);
}
