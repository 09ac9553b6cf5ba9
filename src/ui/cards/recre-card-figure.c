/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-card-figure.h"

#include "ui/cards/recre-card-art.h"
#include "ui/recre-canvas.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

/* In the units of a card. */
#define MARGIN 18.0
#define HEIGHT (RECRE_CARD_HEIGHT + 2 * MARGIN)
#define STEP 34.0
#define GAP 14.0
#define ARROW 34.0

#define SCALE 0.56
#define WIDEST 270 /* pixels: what the narrowest window leaves */
#define CLOTH 0x23734b

/* A card or an arrow. Start from { cards }. */
typedef struct
{
  const char *rest;
  const char *code;
  double left, right;
} Item;

static gboolean
next_item (Item *item)
{
  gboolean follows_a_card = item->code != NULL && *item->code != '>' && *item->rest != ' ';

  while (*item->rest == ' ')
    item->rest++;
  if (*item->rest == '\0')
    return FALSE;

  gboolean is_arrow = *item->rest == '>';

  g_return_val_if_fail (is_arrow || item->rest[1] != '\0', FALSE);
  if (item->code == NULL)
    item->left = MARGIN;
  else
    item->left = follows_a_card && !is_arrow ? item->left + STEP : item->right + GAP;
  item->right = item->left + (is_arrow ? ARROW : RECRE_CARD_WIDTH);
  item->code = item->rest;
  item->rest += is_arrow ? 1 : RECRE_CARD_CODE_LENGTH;
  return TRUE;
}

static double
measure (const char *cards)
{
  double right = 0;

  for (Item item = { cards }; next_item (&item);)
    right = item.right;
  return right + MARGIN;
}

static void
draw_arrow (cairo_t *cr, double left, double right)
{
  cairo_move_to (cr, left, HEIGHT / 2);
  cairo_line_to (cr, right, HEIGHT / 2);
  cairo_move_to (cr, right - 13, HEIGHT / 2 - 13);
  cairo_line_to (cr, right, HEIGHT / 2);
  cairo_line_to (cr, right - 13, HEIGHT / 2 + 13);
  recre_paint_stroke (cr, 0xffffff, 6);
}

static void
draw (cairo_t *cr, GtkWidget *canvas, double width, double height)
{
  const char *cards = recre_canvas_get_subject (canvas);

  recre_paint_rounded (cr, 0, 0, width, height, 12);
  recre_paint_fill (cr, CLOTH);
  recre_paint_fit (cr, width, height, measure (cards), HEIGHT);
  for (Item item = { cards }; next_item (&item);)
    if (*item.code == '>')
      draw_arrow (cr, item.left, item.right);
    else
      recre_card_art_draw_at (cr, canvas, item.code, (item.left + item.right) / 2, HEIGHT / 2, 0);
}

static char *
name_item (const Item *item)
{
  RecreCardId card;

  if (*item->code == '>')
    return g_strdup (C_ ("between two cards", "then"));
  return recre_card_id_from_code (item->code, &card) ? recre_card_id_dup_name (card)
                                                     : g_strdup (_ ("face-down card"));
}

static char *
describe (const char *cards)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (Item item = { cards }; next_item (&item);)
    g_ptr_array_add (names, name_item (&item));
  return g_strjoinv (", ", (GStrv) names->pdata);
}

GtkWidget *
recre_card_figure_new (const char *cards, const char *caption)
{
  g_autofree char *label = describe (cards);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *canvas = recre_canvas_new (draw, label);
  double scale = MIN (SCALE, WIDEST / measure (cards));

  recre_canvas_set_subject (canvas, cards);
  gtk_widget_set_size_request (canvas, (int) (scale * measure (cards)), (int) (scale * HEIGHT));
  gtk_widget_set_valign (box, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (box), canvas);
  if (caption != NULL)
    {
      GtkWidget *text = recre_label_new (caption, "caption");

      gtk_label_set_max_width_chars (GTK_LABEL (text), 18);
      gtk_box_append (GTK_BOX (box), text);
    }
  return box;
}
