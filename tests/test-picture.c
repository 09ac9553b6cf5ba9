/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-paint.h"
#include "ui/recre-picture.h"

#define SIDE 40
#define MARGIN 3
#define COLOR 0xc4242f

static void
draw_disc (cairo_t *cr, gpointer color)
{
  recre_paint_ellipse (cr, 15, 17, 17, 12.5);
  recre_paint_fill (cr, GPOINTER_TO_UINT (color));
}

static cairo_t *
begin_sheet (int scale)
{
  cairo_surface_t *sheet =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE * scale, SIDE * scale);

  cairo_surface_set_device_scale (sheet, scale, scale);

  cairo_t *cr = cairo_create (sheet);

  cairo_surface_destroy (sheet);
  cairo_translate (cr, MARGIN, MARGIN);
  return cr;
}

static GBytes *
end_sheet (cairo_t *cr)
{
  cairo_surface_t *sheet = cairo_get_target (cr);

  cairo_surface_flush (sheet);

  GBytes *pixels = g_bytes_new (cairo_image_surface_get_data (sheet),
                                (gsize) cairo_image_surface_get_stride (sheet)
                                    * cairo_image_surface_get_height (sheet));

  cairo_destroy (cr);
  return pixels;
}

static GskRenderNode *
take_snapshot (RecrePicture *picture, GskRenderer *renderer)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  recre_picture_snapshot (picture, snapshot, renderer);
  return gtk_snapshot_free_to_node (snapshot);
}

static void
assert_same_as_drawn (GskRenderNode *node, int scale)
{
  cairo_t *copied = begin_sheet (scale), *drawn = begin_sheet (scale);

  gsk_render_node_draw (node, copied);
  draw_disc (drawn, GUINT_TO_POINTER (COLOR));

  g_autoptr (GBytes) actual = end_sheet (copied);
  g_autoptr (GBytes) expected = end_sheet (drawn);

  g_assert_true (g_bytes_equal (actual, expected));
}

static void
test_same_as_drawn (gconstpointer data)
{
  const int scale = GPOINTER_TO_INT (data);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (-MARGIN, -MARGIN, SIDE, SIDE);
  g_autoptr (RecrePicture) picture =
      recre_picture_new (&bounds, scale, draw_disc, GUINT_TO_POINTER (COLOR));
  g_autoptr (GskRenderer) cairo = gsk_cairo_renderer_new ();
  GskRenderNode *nodes[] = { take_snapshot (picture, cairo), take_snapshot (picture, NULL),
                             take_snapshot (picture, NULL) };

  /* Any other renderer is given one texture, frame after frame. */
  g_assert_cmpint (gsk_render_node_get_node_type (nodes[1]), ==, GSK_TEXTURE_NODE);
  g_assert_true (gsk_texture_node_get_texture (nodes[1])
                 == gsk_texture_node_get_texture (nodes[2]));
  for (gsize i = 0; i < G_N_ELEMENTS (nodes); i++)
    {
      assert_same_as_drawn (nodes[i], scale);
      gsk_render_node_unref (nodes[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* It registers the render nodes, whether or not there is a display. */
  gtk_init_check ();
  g_test_add_data_func ("/picture/same-as-drawn", GINT_TO_POINTER (1), test_same_as_drawn);
  g_test_add_data_func ("/picture/sharp-at-scale-2", GINT_TO_POINTER (2), test_same_as_drawn);
  return g_test_run ();
}
