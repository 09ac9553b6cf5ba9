/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-suit-token.h"

#include "ui/cards/recre-card-art.h"
#include "ui/cards/recre-card-style.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

struct _RecreSuitToken
{
  GtkWidget parent_instance;

  RecreSuit suit;
};

G_DEFINE_FINAL_TYPE (RecreSuitToken, recre_suit_token, GTK_TYPE_WIDGET)

static void
recre_suit_token_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  cairo_t *cr = recre_paint_begin (widget, snapshot);

  recre_card_art_draw_suit_token (cr, RECRE_SUIT_TOKEN (widget)->suit, width / 2, height / 2,
                                  0.46 * MIN (width, height));
  cairo_destroy (cr);
}

static void
recre_suit_token_class_init (RecreSuitTokenClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = recre_suit_token_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
recre_suit_token_init (RecreSuitToken *self)
{
  recre_card_style_watch (GTK_WIDGET (self));
}

GtkWidget *
recre_suit_token_new (RecreSuit suit, int size)
{
  RecreSuitToken *self =
      g_object_new (RECRE_TYPE_SUIT_TOKEN, "width-request", size, "height-request", size, NULL);

  recre_suit_token_set_suit (self, suit);
  return GTK_WIDGET (self);
}

void
recre_suit_token_set_suit (RecreSuitToken *self, RecreSuit suit)
{
  if (self->suit != suit)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->suit = suit;
  recre_widget_set_label (self, recre_suit_get_name (suit));
}
