/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/ui/recre-table-middle.h"

#include "config.h"
#include "ui/cards/recre-felt.h"
#include "ui/recre-widgets.h"

#include <math.h>

/* In card widths. */
#define GAP 0.08
#define WIDEST_TRICK 4.5

enum
{
  DECK,
  DRAWN,
  PLAYED,
  DISCARDS,
  N_SPOTS,
};

static const struct
{
  RecreTablePlace place;
  RecrePileStyle style;
  double width; /* the least, in card widths */
} spots[N_SPOTS] = {
  [DECK] = { RECRE_TABLE_DECK, RECRE_PILE_STACK, 1.22 },
  [DRAWN] = { RECRE_TABLE_DRAWN, RECRE_PILE_FAN, 1.3 },
  [PLAYED] = { RECRE_TABLE_PLAYED, RECRE_PILE_FAN, 2.3 },
  [DISCARDS] = { RECRE_TABLE_DISCARDS, RECRE_PILE_HEAP, 1.26 },
};

struct _RecreTableMiddle
{
  GtkWidget parent_instance;

  GtkWidget *boxes[N_SPOTS];
  RecrePileView *piles[N_SPOTS];
  GtkLabel *deck_count;
  GtkWidget *played_button;
  GMenu *played_menu;
};

G_DEFINE_FINAL_TYPE (RecreTableMiddle, recre_table_middle, GTK_TYPE_WIDGET)

static int
measure_name (RecreTableMiddle *self)
{
  int height;

  gtk_widget_measure (self->played_button, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height;
}

/* On two rows, the played cards have the second to themselves. */
static double
measure_first_row (int n_rows)
{
  double width = -GAP;

  for (guint i = 0; i < N_SPOTS; i++)
    if (n_rows == 1 || i != PLAYED)
      width += spots[i].width + GAP;
  return width;
}

static double
fit_rows (RecreTableMiddle *self, int n_rows, int width, int height)
{
  return fmin (width / measure_first_row (n_rows),
               ((double) height / n_rows - measure_name (self)) / RECRE_PILE_HEIGHT);
}

double
recre_table_middle_fit (RecreTableMiddle *self, int width, int height)
{
  return fmax (fit_rows (self, 1, width, height), fit_rows (self, 2, width, height));
}

/* The played cards take most of the width that is to spare, and the drawn cards the rest. */
static void
recre_table_middle_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreTableMiddle *self = RECRE_TABLE_MIDDLE (widget);
  int card =
      recre_felt_get_card_width (RECRE_FELT (gtk_widget_get_ancestor (widget, RECRE_TYPE_FELT)));
  double on_one_row = fit_rows (self, 1, width, height);
  int n_rows = on_one_row + 1 >= card || on_one_row >= fit_rows (self, 2, width, height) ? 1 : 2;
  int row_height =
      MIN (measure_name (self) + (int) ceil (RECRE_PILE_HEIGHT * card), height / n_rows);
  double least = measure_first_row (n_rows) * card;
  double spare = n_rows == 1 ? CLAMP (width - least, 0, (WIDEST_TRICK - 1.5) * card) : 0;
  double x = (width - least - spare) / 2;
  int y = (height - n_rows * row_height) / 2;

  for (guint i = 0; i < N_SPOTS; i++)
    {
      double own = spots[i].width * card + spare * (i == PLAYED ? 0.7 : i == DRAWN ? 0.3 : 0);

      if (i == PLAYED && n_rows == 2)
        {
          recre_widget_place (self->boxes[i], (int) (width - least) / 2, y + row_height,
                              (int) least, row_height);
          continue;
        }
      recre_widget_place (self->boxes[i], (int) x, y, (int) ceil (own), row_height);
      x += own + GAP * card;
    }
}

static void
recre_table_middle_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_table_middle_parent_class)->dispose (object);
}

static void
recre_table_middle_class_init (RecreTableMiddleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_table_middle_dispose;
  widget_class->size_allocate = recre_table_middle_size_allocate;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/table/ui/recre-table-middle.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreTableMiddle, deck_count);
  gtk_widget_class_bind_template_child (widget_class, RecreTableMiddle, played_button);
  gtk_widget_class_bind_template_child (widget_class, RecreTableMiddle, played_menu);
}

/* The template has a box for each spot, in order, which ends with the overlay for its pile. */
static void
recre_table_middle_init (RecreTableMiddle *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  recre_menu_button_set_menu (self->played_button, self->played_menu);

  GtkWidget *box = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (guint i = 0; i < N_SPOTS; i++, box = gtk_widget_get_next_sibling (box))
    {
      self->boxes[i] = box;
      self->piles[i] = recre_pile_view_new (spots[i].style, TRUE);
      gtk_overlay_set_child (GTK_OVERLAY (gtk_widget_get_last_child (box)),
                             GTK_WIDGET (self->piles[i]));
    }
  recre_pile_view_set_emblem (self->piles[DECK], RECRE_EMBLEM_AGAIN);
  recre_pile_view_set_ordered (self->piles[DRAWN], TRUE);
}

RecrePileView *
recre_table_middle_get_pile (RecreTableMiddle *self, RecreTablePlace place)
{
  for (guint i = 0; i < N_SPOTS; i++)
    if (spots[i].place == place)
      return self->piles[i];
  g_return_val_if_reached (NULL);
}

void
recre_table_middle_show (RecreTableMiddle *self, RecreTable *table)
{
  guint n_cards = recre_table_get_pile (table, RECRE_TABLE_DECK)->length;
  g_autofree char *count = g_strdup_printf ("%u", n_cards);

  gtk_label_set_text (self->deck_count, count);
  gtk_widget_set_visible (GTK_WIDGET (self->deck_count), n_cards > 0);
}
