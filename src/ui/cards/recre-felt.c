/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-felt.h"

#include "cards/recre-card-set.h"

/* The size of the dealer's cards, as a share of the height of the felt. */
#define DEALER_SHARE 0.13

typedef struct
{
  RecreOrigins origins;
} RecreFeltPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (RecreFelt, recre_felt, GTK_TYPE_BOX)

static guint roll_call_signal;

static RecreOrigins *
get_origins (RecreFelt *self)
{
  RecreFeltPrivate *priv = recre_felt_get_instance_private (self);

  return &priv->origins;
}

static void
recre_felt_class_init (RecreFeltClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "felt");
  roll_call_signal = g_signal_new ("roll-call", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_felt_init (RecreFelt *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 6);
}

graphene_point_t
recre_felt_locate (RecreFelt *self, GtkWidget *pile)
{
  graphene_point_t corner;

  if (!gtk_widget_compute_point (pile, GTK_WIDGET (self), graphene_point_zero (), &corner))
    return *graphene_point_zero ();
  return corner;
}

void
recre_felt_note (RecreFelt *self, GtkWidget *view, const RecrePile *pile, const RecrePose *poses)
{
  RecreOrigins *origins = get_origins (self);
  graphene_point_t corner = recre_felt_locate (self, view);

  for (guint i = 0; i < pile->length; i++)
    {
      RecrePose *origin = &origins->poses[pile->cards[i]];

      *origin = poses[i];
      origin->x += corner.x;
      origin->y += corner.y;
    }
  origins->known |= recre_pile_to_set (pile);
}

void
recre_felt_prepare (RecreFelt *self, gboolean animate)
{
  get_origins (self)->known = 0;
  get_origins (self)->dealing = FALSE;
  if (animate)
    g_signal_emit (self, roll_call_signal, 0);
}

void
recre_felt_prepare_deal (RecreFelt *self)
{
  RecreOrigins *origins = get_origins (self);
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double height = gtk_widget_get_height (GTK_WIDGET (self));

  origins->dealing = TRUE;
  origins->known = gtk_widget_get_mapped (GTK_WIDGET (self)) && height > 0 ? RECRE_ALL_CARDS : 0;
  for (RecreCardId card = 0; card < RECRE_N_CARDS; card++)
    origins->poses[card] =
        (RecrePose){ width / 2, 0.4 * height, DEALER_SHARE * height, .buried = TRUE };
}

const RecreOrigins *
recre_felt_get_origins (RecreFelt *self)
{
  return get_origins (self);
}

GtkWidget *
recre_felt_new_spot (GtkWidget *pile, GtkWidget *caption)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (caption, "spot-caption");
  gtk_label_set_ellipsize (GTK_LABEL (caption), PANGO_ELLIPSIZE_END);
  gtk_box_append (GTK_BOX (box), pile);
  gtk_box_append (GTK_BOX (box), caption);
  return box;
}
