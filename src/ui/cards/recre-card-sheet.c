/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-card-sheet.h"

#include "ui/cards/recre-card-signs.h"
#include "ui/recre-picture.h"

#include <math.h>

/* A layer, then copies that are each half as wide as the one before, for small cards. */
#define N_SIZES 3

/* Enough for every card and place in sight. */
#define N_PRINTS 64

/* While a window is resized, layers serve until they are too large or small by this much. */
#define TOLERANCE 1.2

/* The layers of a look, merged and tilted, at the size of the screen. */
typedef struct
{
  RecreCardLook look;
  RecrePicture *picture;
  guint64 last_use;
} Print;

struct RecreCardSheet
{
  GtkWidget *widget;
  RecreSheetFormat format;
  RecrePicture *layers[RECRE_N_LAYERS][N_SIZES];
  Print prints[N_PRINTS];
  guint64 n_uses;
};

/* What a drawing function is to draw. */
typedef struct
{
  RecreCardSheet *sheet;
  RecreLayer layer;
  guint size;
  const RecreCardLook *look;
} Subject;

static guint n_drawings[RECRE_N_LAYERS];

RecreCardSheet *
recre_card_sheet_new (GtkWidget *widget)
{
  RecreCardSheet *self = g_new0 (RecreCardSheet, 1);

  self->widget = widget;
  return self;
}

static void
forget_pictures (RecreCardSheet *self)
{
  for (guint layer = 0; layer < RECRE_N_LAYERS; layer++)
    for (guint size = 0; size < N_SIZES; size++)
      g_clear_object (&self->layers[layer][size]);
  for (guint i = 0; i < N_PRINTS; i++)
    g_clear_object (&self->prints[i].picture);
}

void
recre_card_sheet_free (RecreCardSheet *self)
{
  forget_pictures (self);
  g_free (self);
}

void
recre_card_sheet_set_format (RecreCardSheet *self, const RecreSheetFormat *format)
{
  const RecreSheetFormat *old = &self->format;

  if (format->scale == old->scale && format->faces == old->faces
      && format->four_colors == old->four_colors && format->card_width < old->card_width * TOLERANCE
      && old->card_width < format->card_width * TOLERANCE)
    return;

  forget_pictures (self);
  self->format = *format;
}

/* Pixels for each unit of the art. Two for each of the screen's keep a card sharp when it is tilted
 * or lies between pixels, as it does at a fractional scale. A finer screen needs fewer. */
static double
get_density (const RecreCardSheet *self, guint size)
{
  double scale = self->format.scale;

  return (scale < 2 ? 2 : G_SQRT2) * scale * self->format.card_width / RECRE_CARD_WIDTH
         / (1 << size);
}

/* A layer with its shadow, in its own pixels. The margin is even, so that halving blurs no edge. */
static graphene_rect_t
get_layer_bounds (const RecreCardSheet *self, guint size)
{
  double density = get_density (self, size);
  int margin = 2 * ceil (RECRE_CARD_SHADOW * density / 2);

  return GRAPHENE_RECT_INIT (-margin, -margin, ceil (RECRE_CARD_WIDTH * density) + 2 * margin,
                             ceil (RECRE_CARD_HEIGHT * density) + 2 * margin);
}

static void
draw_layer (cairo_t *cr, gpointer data)
{
  const Subject *subject = data;
  const RecreCardSheet *self = subject->sheet;

  n_drawings[subject->layer]++;
  cairo_scale (cr, get_density (self, 0), get_density (self, 0));
  if (subject->layer < RECRE_LAYER_BACK)
    recre_card_art_draw_styled_face (cr, self->widget, subject->layer, self->format.faces);
  else if (subject->layer == RECRE_LAYER_BACK)
    recre_card_art_draw_back (cr);
  else
    recre_card_signs_draw (cr, self->widget, subject->layer, self->format.card_width);
}

static void
halve_layer (cairo_t *cr, gpointer data)
{
  const Subject *subject = data;

  cairo_scale (cr, 0.5, 0.5);
  recre_picture_paint (subject->sheet->layers[subject->layer][subject->size - 1], cr);
}

static RecrePicture *
get_layer (RecreCardSheet *self, RecreLayer layer, guint wanted)
{
  for (guint size = 0; size <= wanted; size++)
    if (self->layers[layer][size] == NULL)
      {
        graphene_rect_t bounds = get_layer_bounds (self, size);

        self->layers[layer][size] = recre_picture_new (
            &bounds, 1, size == 0 ? draw_layer : halve_layer, &(Subject){ self, layer, size });
      }
  return self->layers[layer][wanted];
}

static guint
choose_size (const RecreCardSheet *self, const RecreCardLook *look)
{
  return CLAMP (round (log2 ((double) self->format.card_width / look->width)), 0, N_SIZES - 1);
}

/* From the pixels of a layer to those of the card. */
static GskTransform *
new_transform (const RecreCardSheet *self, const RecreCardLook *look)
{
  float width = look->width, height = recre_card_get_height (look->width);
  double density = get_density (self, choose_size (self, look));
  GskTransform *transform = NULL;

  transform = gsk_transform_translate (transform, &GRAPHENE_POINT_INIT (width / 2, height / 2));
  transform = gsk_transform_rotate (transform, look->tilt);
  transform = gsk_transform_translate (transform, &GRAPHENE_POINT_INIT (-width / 2, -height / 2));
  return gsk_transform_scale (transform, width / RECRE_CARD_WIDTH / density,
                              height / RECRE_CARD_HEIGHT / density);
}

static void
draw_print (cairo_t *cr, gpointer data)
{
  const Subject *subject = data;
  g_autoptr (GskTransform) transform = new_transform (subject->sheet, subject->look);
  float xx, yx, xy, yy, x, y;

  gsk_transform_to_2d (transform, &xx, &yx, &xy, &yy, &x, &y);
  cairo_transform (cr, &(cairo_matrix_t){ xx, yx, xy, yy, x, y });
  for (RecreLayer layer = 0; layer < RECRE_N_LAYERS; layer++)
    if (subject->look->layers & RECRE_LAYER_BIT (layer))
      recre_picture_paint (get_layer (subject->sheet, layer, subject->size), cr);
}

static RecrePicture *
new_print (RecreCardSheet *self, const RecreCardLook *look)
{
  int height = recre_card_get_height (look->width);
  double margin = look->width * RECRE_CARD_SHADOW / RECRE_CARD_WIDTH;
  double lean = fabs (sin (look->tilt * G_PI / 180)) / 2;
  int x = ceil (margin + lean * height), y = ceil (margin + lean * look->width);

  return recre_picture_new (&GRAPHENE_RECT_INIT (-x, -y, look->width + 2 * x, height + 2 * y),
                            ceil (self->format.scale), draw_print,
                            &(Subject){ self, .size = choose_size (self, look), .look = look });
}

static gboolean
is_print_of (const Print *print, const RecreCardLook *look)
{
  return print->picture != NULL && print->look.layers == look->layers
         && print->look.width == look->width && print->look.tilt == look->tilt;
}

static RecrePicture *
get_print (RecreCardSheet *self, const RecreCardLook *look)
{
  Print *print = self->prints;

  for (guint i = 1; i < N_PRINTS && !is_print_of (print, look); i++)
    if (is_print_of (&self->prints[i], look) || self->prints[i].last_use < print->last_use)
      print = &self->prints[i];

  if (!is_print_of (print, look))
    {
      g_clear_object (&print->picture);
      *print = (Print){ *look, new_print (self, look) };
    }
  print->last_use = ++self->n_uses;
  return print->picture;
}

/* GL and Vulkan tilt and shrink a texture for nothing. Cairo's renderer would labour at it in each
 * frame, and so is given a print, which it only has to copy. */
void
recre_card_sheet_snapshot (RecreCardSheet *self, GtkSnapshot *snapshot, GskRenderer *renderer,
                           const RecreCardLook *look)
{
  if (look->layers == 0)
    return;
  if (GSK_IS_CAIRO_RENDERER (renderer))
    {
      recre_picture_snapshot (get_print (self, look), snapshot, renderer);
      return;
    }

  g_autoptr (GskTransform) transform = new_transform (self, look);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_transform (snapshot, transform);
  for (RecreLayer layer = 0; layer < RECRE_N_LAYERS; layer++)
    if (look->layers & RECRE_LAYER_BIT (layer))
      recre_picture_snapshot (get_layer (self, layer, choose_size (self, look)), snapshot,
                              renderer);
  gtk_snapshot_restore (snapshot);
}

guint
recre_card_sheet_count_drawings (RecreLayer layer)
{
  return n_drawings[layer];
}
