/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A face is drawn in a square of 100. Each feature is the face's number modulo the length of its
 * table. No two lengths share a factor, so all combinations come, and numbers that follow each
 * other differ in everything. */

#include "ui/recre-face.h"

#include "ui/recre-paint.h"

#define PICK(table, face) ((table)[(face) % G_N_ELEMENTS (table)])
#define INK 0x3a2a26

struct _RecreFace
{
  GtkWidget parent_instance;

  guint16 face;
};

G_DEFINE_FINAL_TYPE (RecreFace, recre_face, GTK_TYPE_WIDGET)

typedef struct
{
  guint32 ground;
  guint32 shirt;
} Clothes;

typedef struct
{
  guint32 color;
  guint32 shade;
} Skin;

typedef struct
{
  double x, y, radius;
} Tuft;

/* Tufts are mirrored about the middle of the face. */
typedef struct
{
  const char *back;
  const char *fringe;
  Tuft tufts[6];
  const char *cloth; /* in the colour of the shirt */
} Hair;

typedef enum
{
  TRAIT_GRIN = 1 << 0,
  TRAIT_GLASSES = 1 << 1,
  TRAIT_FRECKLES = 1 << 2,
  TRAIT_LAUGHING_EYES = 1 << 3,
} Trait;

static const Clothes clothes[] = {
  { 0xffd98a, 0x2f7fc1 }, { 0xa9dcf2, 0xe2574c }, { 0xf9b9b0, 0x2f8f6b }, { 0xbfe3a5, 0x8d5bb8 },
  { 0xd7c4f2, 0xf0a020 }, { 0xffc08f, 0x21808d }, { 0x9fe0d2, 0xd9508a }, { 0xf7c6df, 0x4664c4 },
};

static const Skin skins[] = {
  { 0xf3c49b, 0xdca578 }, { 0x9c6644, 0x7f4f32 }, { 0xffe0c7, 0xedbd9c },
  { 0xc68b5e, 0xa96f45 }, { 0xe2ad7e, 0xc78e5e },
};

static const guint32 hair_colors[] = { 0x6b4226, 0x2a2024, 0xd9a03c, 0x42291c,
                                       0xb9532a, 0x231c22, 0x54331f };

#define PARTED                                                                                     \
  "M25 52 C20 26 36 19 50 19 C64 19 80 26 75 52 C70 44 58 40 50 31 C42 40 30 44 25 52 Z"
#define SWEPT "M25 52 C18 26 36 18 52 18 C70 18 81 30 75 52 C72 45 68 40 65 34 C56 42 40 43 30 42 Z"
#define BANGS "M24 54 C19 26 36 18 50 18 C64 18 81 26 76 54 L71 42 C58 39 42 39 29 42 Z"
#define CROP "M26 50 C21 28 36 21 50 21 C64 21 79 28 74 50 L69 37 C58 33 42 33 31 37 Z"
#define LONG "M22 46 C22 12 78 12 78 46 C78 62 84 72 80 84 C66 90 34 90 20 84 C16 72 22 62 22 46 Z"
#define BOB "M20 48 C20 10 80 10 80 48 L81 68 C80 78 20 78 19 68 Z"

static const Hair hairs[] = {
  { .fringe = SWEPT },
  { .fringe = PARTED, .tufts = { { 24, 25, 11 } } },
  { .fringe = CROP, .tufts = { { 43, 21, 10 }, { 31, 27, 10 }, { 25, 39, 8 } } },
  { BOB, BANGS },
  { .fringe = "M25 52 L22 33 L29 32 L28 21 L38 24 L42 13 L50 21 L59 13 L62 24 L72 21 L71 32 L78 33"
              " L75 52 L69 39 L60 41 L54 36 L45 41 L39 37 L30 41 Z" },
  { LONG, PARTED },
  { .fringe = "M25 54 L25 36 L75 36 L75 54 L69 43 L31 43 Z",
    .cloth = "M24 40 C22 10 78 10 76 36 L88 38 C91 40 89 43 85 43 C66 38 42 38 24 42 Z" },
  { .fringe = PARTED, .tufts = { { 24, 62, 6.5 }, { 22, 71, 6 }, { 22, 80, 5.5 }, { 23, 87, 4 } } },
  { .fringe = CROP, .tufts = { { 42, 21, 14 }, { 27, 29, 13 }, { 20, 43, 11 }, { 22, 56, 8 } } },
  { .fringe = SWEPT, .tufts = { { 50, 15, 10 } } },
  { LONG, BANGS, .cloth = "M24 38 C28 14 72 14 76 38 L73 37 C66 22 34 22 27 37 Z" },
};

static const Trait traits[] = {
  0,
  TRAIT_GRIN,
  TRAIT_FRECKLES,
  TRAIT_GLASSES,
  TRAIT_GRIN | TRAIT_LAUGHING_EYES,
  0,
  TRAIT_GRIN | TRAIT_FRECKLES,
  TRAIT_GRIN,
  TRAIT_GLASSES | TRAIT_GRIN,
};

static void
fill_outline (cairo_t *cr, const char *outline, guint32 rgb)
{
  if (outline == NULL)
    return;

  recre_paint_outline (cr, outline);
  recre_paint_fill (cr, rgb);
}

/* Adds a circle, and its mirror image. */
static void
add_pair (cairo_t *cr, double x, double y, double radius)
{
  recre_paint_ellipse (cr, x, y, radius, radius);
  recre_paint_ellipse (cr, 100 - x, y, radius, radius);
}

static void
draw_body (cairo_t *cr, const Skin *skin, guint32 shirt)
{
  recre_paint_ellipse (cr, 50, 104, 32, 23);
  recre_paint_fill (cr, shirt);
  recre_paint_ellipse (cr, 50, 79, 9, 9);
  add_pair (cr, 25, 55, 5);
  recre_paint_fill (cr, skin->shade);
  recre_paint_ellipse (cr, 50, 52, 25, 26);
  recre_paint_fill (cr, skin->color);
}

static void
draw_eyes (cairo_t *cr, Trait trait)
{
  if (trait & TRAIT_LAUGHING_EYES)
    {
      recre_paint_outline (cr, "M36 54 C38 50 42 50 44 54 M56 54 C58 50 62 50 64 54");
      recre_paint_stroke (cr, INK, 2.2);
      return;
    }

  add_pair (cr, 40, 53, 3.1);
  recre_paint_fill (cr, INK);
  recre_paint_ellipse (cr, 41, 52, 1, 1);
  recre_paint_ellipse (cr, 61, 52, 1, 1);
  recre_paint_fill (cr, 0xffffff);
  if (trait & TRAIT_GLASSES)
    {
      add_pair (cr, 39.5, 53, 7.5);
      recre_paint_outline (cr, "M47 52 C49 50.5 51 50.5 53 52");
      recre_paint_stroke (cr, INK, 1.7);
    }
}

static void
draw_features (cairo_t *cr, const Skin *skin, Trait trait)
{
  add_pair (cr, 33.5, 62, 4.5);
  recre_paint_rgba (cr, 0xf0605a, 0.3);
  cairo_fill (cr);
  if (trait & TRAIT_FRECKLES)
    {
      add_pair (cr, 33, 60, 0.9);
      add_pair (cr, 37, 61, 0.9);
      add_pair (cr, 34.5, 63.5, 0.9);
      recre_paint_fill (cr, 0x8a4a2a);
    }
  draw_eyes (cr, trait);
  recre_paint_outline (cr, "M48 60 C49 61.5 51 61.5 52 60");
  recre_paint_stroke (cr, skin->shade, 1.8);

  if (trait & TRAIT_GRIN)
    {
      fill_outline (cr, "M42 65 L58 65 C57 76 43 76 42 65 Z", 0x7a2a2a);
      fill_outline (cr, "M44 65 L56 65 L55 68 L45 68 Z", 0xffffff);
      return;
    }
  recre_paint_outline (cr, "M43 66 C46 71 54 71 57 66");
  recre_paint_stroke (cr, INK, 2.2);
}

void
recre_face_draw (cairo_t *cr, guint16 face, double size)
{
  const Hair *hair = &PICK (hairs, face);
  const Skin *skin = &PICK (skins, face);
  guint32 shirt = PICK (clothes, face).shirt;
  guint32 hair_color = PICK (hair_colors, face);

  cairo_save (cr);
  cairo_scale (cr, size / 100, size / 100);
  recre_paint_ellipse (cr, 50, 50, 50, 50);
  cairo_clip (cr);
  recre_paint_rgba (cr, PICK (clothes, face).ground, 1);
  cairo_paint (cr);

  fill_outline (cr, hair->back, hair_color);
  for (const Tuft *tuft = hair->tufts; tuft->radius > 0; tuft++)
    add_pair (cr, tuft->x, tuft->y, tuft->radius);
  recre_paint_fill (cr, hair_color);
  draw_body (cr, skin, shirt);
  fill_outline (cr, hair->fringe, hair_color);
  fill_outline (cr, hair->cloth, shirt);
  draw_features (cr, skin, PICK (traits, face));
  cairo_restore (cr);
}

static void
recre_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  cairo_t *cr = recre_paint_begin (widget, snapshot);

  recre_paint_fit (cr, gtk_widget_get_width (widget), gtk_widget_get_height (widget), 1, 1);
  recre_face_draw (cr, RECRE_FACE (widget)->face, 1);
  cairo_destroy (cr);
}

static void
recre_face_class_init (RecreFaceClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = recre_face_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
recre_face_init (RecreFace *self)
{
}

GtkWidget *
recre_face_new (guint16 face, int size)
{
  RecreFace *self =
      g_object_new (RECRE_TYPE_FACE, "width-request", size, "height-request", size, NULL);

  self->face = face;
  return GTK_WIDGET (self);
}

void
recre_face_set (RecreFace *self, guint16 face)
{
  self->face = face;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
