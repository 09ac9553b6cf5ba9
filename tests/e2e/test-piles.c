/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-card-set.h"
#include "ui/cards/recre-card-sheet.h"
#include "ui/cards/recre-pile-motion.h"

#include <math.h>

static RecrePile
new_pile (guint n_cards)
{
  return recre_card_set_to_pile (recre_card_set_head (RECRE_ALL_CARDS, n_cards));
}

static void
test_one_size (void)
{
  RecrePose poses[RECRE_N_CARDS];

  for (RecrePileStyle style = RECRE_PILE_STACK; style <= RECRE_PILE_WASTE; style++)
    for (guint n_cards = 1; n_cards <= RECRE_N_CARDS; n_cards++)
      {
        RecrePileLayout roomy = { style, 1400, 400, 90, RECRE_ALL_CARDS, .spread = 3 };
        RecrePileLayout tight = { style, 70, 100, 90, RECRE_ALL_CARDS, .spread = 3 };
        RecrePile pile = new_pile (n_cards);

        recre_pile_layout_place (&roomy, &pile, poses);
        for (guint i = 0; i < n_cards; i++)
          g_assert_cmpfloat (poses[i].width, ==, 90);

        recre_pile_layout_place (&tight, &pile, poses);
        for (guint i = 0; i < n_cards; i++)
          {
            g_assert_cmpfloat (fabs (poses[i].x - 35) + poses[i].width / 2, <=, 36);
            g_assert_cmpfloat (fabs (poses[i].y - 50) + poses[i].width * 0.7, <=, 51);
          }
      }
}

/* The longest column of a patience, among eight on a phone. */
static void
test_longest_column (void)
{
  const guint n_backs = 6;
  RecrePileLayout layout = { RECRE_PILE_COLUMN, 41, 290, 38,
                             ~recre_card_set_head (RECRE_ALL_CARDS, n_backs) };
  RecrePile pile = new_pile (19);
  RecrePose poses[RECRE_N_CARDS];

  recre_pile_layout_place (&layout, &pile, poses);
  for (guint i = 0; i + 1 < pile.length; i++)
    if (i < n_backs)
      g_assert_cmpfloat_with_epsilon (poses[i + 1].y - poses[i].y, 2, 0.5);
    else
      g_assert_cmpfloat (poses[i + 1].y - poses[i].y, >=, 0.45 * layout.card_width);
  g_assert_cmpfloat (poses[pile.length - 1].y + 0.7 * layout.card_width, <=, layout.height + 0.5);
}

static void
test_waste (void)
{
  RecrePileLayout layout = { RECRE_PILE_WASTE, 180, 162, 100, RECRE_ALL_CARDS, .spread = 3 };
  RecrePile pile = new_pile (5);
  RecrePose poses[RECRE_N_CARDS];
  const double lefts[] = { 0, 0, 0, 40, 80 };

  recre_pile_layout_place (&layout, &pile, poses);
  for (guint i = 0; i < pile.length; i++)
    {
      g_assert_cmpfloat_with_epsilon (poses[i].x - 50, lefts[i], 0.01);
      g_assert_cmpint (poses[i].buried, ==, i == 0);
    }
}

static double
measure_stack (guint n_cards)
{
  RecrePileLayout layout = { RECRE_PILE_STACK, 200, 200, 125 };
  RecrePile pile = new_pile (n_cards);
  RecrePose poses[RECRE_N_CARDS];

  recre_pile_layout_place (&layout, &pile, poses);
  g_assert_false (poses[n_cards - 1].buried);
  return poses[n_cards - 1].y - poses[0].y;
}

static void
test_thickness (void)
{
  g_assert_cmpfloat (measure_stack (1), ==, 0);
  for (guint n_cards = 3; n_cards <= RECRE_N_CARDS; n_cards++)
    g_assert_cmpfloat (measure_stack (n_cards), >, measure_stack (n_cards - 2));
}

/* A card stays above the other piles until it lands, even if its own changes again meanwhile. */
static void
test_flying (void)
{
  RecrePileMotion motion = { 0 };
  const RecreOrigins origins = { .known = RECRE_ALL_CARDS };
  RecrePile pile = new_pile (4);

  motion.elapsed = recre_pile_motion_plan (&motion, &pile, RECRE_CARD_BIT (2), &origins) / 2;
  g_assert_cmphex (recre_pile_motion_get_flying (&motion), ==, RECRE_CARD_BIT (2));

  double duration = recre_pile_motion_plan (&motion, &pile, RECRE_CARD_BIT (3), &origins);

  g_assert_cmphex (recre_pile_motion_get_flying (&motion), ==,
                   RECRE_CARD_BIT (2) | RECRE_CARD_BIT (3));
  motion.elapsed = duration;
  g_assert_cmphex (recre_pile_motion_get_flying (&motion), ==, 0);
}

static GskRenderNode *
snapshot_back (RecreCardSheet *sheet, GskRenderer *renderer, int width, double tilt)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  recre_card_sheet_snapshot (sheet, snapshot, renderer,
                             &(RecreCardLook){ RECRE_LAYER_BIT (RECRE_LAYER_BACK), width, tilt });
  return gtk_snapshot_free_to_node (snapshot);
}

static void
test_drawn_once (void)
{
  g_autoptr (RecreCardSheet) sheet = recre_card_sheet_new (NULL);
  g_autoptr (GskRenderer) cairo = gsk_cairo_renderer_new ();
  guint n_before = recre_card_sheet_count_drawings (RECRE_LAYER_BACK);

  for (int i = 0; i < 80; i++)
    {
      recre_card_sheet_set_format (sheet, &(RecreSheetFormat){ 100 + i % 3, 1 });
      gsk_render_node_unref (snapshot_back (sheet, cairo, 100 - i, i % 15 - 7));
      gsk_render_node_unref (snapshot_back (sheet, NULL, 100 - i, i % 15 - 7));
    }
  g_assert_cmpuint (recre_card_sheet_count_drawings (RECRE_LAYER_BACK), ==, n_before + 1);

  recre_card_sheet_set_format (sheet, &(RecreSheetFormat){ 150, 1 });
  gsk_render_node_unref (snapshot_back (sheet, cairo, 150, 0));
  g_assert_cmpuint (recre_card_sheet_count_drawings (RECRE_LAYER_BACK), ==, n_before + 2);
}

/* GL gets a texture, with two pixels for each of the screen's. */
static void
test_fractional_scales (void)
{
  g_autoptr (RecreCardSheet) sheet = recre_card_sheet_new (NULL);

  for (int quarters = 4; quarters < 8; quarters++)
    {
      recre_card_sheet_set_format (sheet, &(RecreSheetFormat){ 100, quarters / 4.0 });

      GskRenderNode *node = snapshot_back (sheet, NULL, 100, 0);
      graphene_rect_t bounds;

      gsk_render_node_get_bounds (node, &bounds);

      const GskRenderNode *leaf = gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE
                                      ? gsk_transform_node_get_child (node)
                                      : node;

      g_assert_cmpint (gsk_render_node_get_node_type (leaf), ==, GSK_TEXTURE_NODE);
      g_assert_cmpfloat_with_epsilon (gdk_texture_get_width (gsk_texture_node_get_texture (leaf)),
                                      bounds.size.width * quarters / 2, 0.1);
      gsk_render_node_unref (node);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add_func ("/felt/one-size", test_one_size);
  g_test_add_func ("/felt/longest-column", test_longest_column);
  g_test_add_func ("/felt/waste", test_waste);
  g_test_add_func ("/felt/thickness", test_thickness);
  g_test_add_func ("/felt/flying", test_flying);
  g_test_add_func ("/felt/drawn-once", test_drawn_once);
  g_test_add_func ("/felt/fractional-scales", test_fractional_scales);
  return g_test_run ();
}
