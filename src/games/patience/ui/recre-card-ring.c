/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/ui/recre-card-ring.h"

#include "ui/cards/recre-felt.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* In milliseconds. */
#define DANCE 6000.0
#define FLIGHT 800.0
#define STAGGER 28.0

#define N_TURNS 1.25
#define N_WAVES 6
#define CARDS_ACROSS 8.5

/* In card widths. */
#define RIM 0.85
#define SWELL 0.3

/* The width of the child, in radii. */
#define CHILD_WIDTH 1.3

struct _RecreCardRing
{
  GtkWidget parent_instance;

  graphene_point_t homes[RECRE_N_SUITS];
  AdwAnimation *animation;
  double progress;
};

G_DEFINE_FINAL_TYPE (RecreCardRing, recre_card_ring, GTK_TYPE_WIDGET)

static double
get_side (GtkWidget *widget)
{
  return MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
}

static double
get_card_width (GtkWidget *widget)
{
  RecreFelt *felt = RECRE_FELT (gtk_widget_get_ancestor (widget, RECRE_TYPE_FELT));

  return fmin (recre_felt_get_card_width (felt), get_side (widget) / CARDS_ACROSS);
}

static double
get_radius (GtkWidget *widget)
{
  return get_side (widget) / 2 - RIM * get_card_width (widget);
}

/* The ring slows to a stop, while a wave that runs through it dies down. */
static RecrePose
place_in_ring (RecreCardRing *self, RecreCardId card)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double width = get_card_width (widget), left = 1 - self->progress;
  double place = 2 * G_PI * card / RECRE_N_CARDS;
  double angle = place - 2 * G_PI * N_TURNS * left * left;
  double wave = sin (N_WAVES * (place + 2 * G_PI * self->progress)) * sin (G_PI * self->progress);
  double radius = get_radius (widget) + SWELL * width * (wave - fabs (sin (G_PI * self->progress)));

  return (RecrePose){ gtk_widget_get_width (widget) / 2.0 + radius * sin (angle),
                      gtk_widget_get_height (widget) / 2.0 - radius * cos (angle), width,
                      angle * 180 / G_PI, .face = 1 };
}

/* Kings leave first, since they are on top. */
static double
get_flown_share (RecreCardRing *self, RecreCardId card)
{
  guint rank = (RECRE_VALUE_ROI - recre_card_id_get_value (card)) * RECRE_N_SUITS
               + recre_card_id_get_suit (card);

  return adw_easing_ease (ADW_EASE_IN_OUT_CUBIC,
                          CLAMP ((self->progress * DANCE - rank * STAGGER) / FLIGHT, 0, 1));
}

static void
recre_card_ring_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecreCardRing *self = RECRE_CARD_RING (widget);
  RecreFelt *felt = RECRE_FELT (gtk_widget_get_ancestor (widget, RECRE_TYPE_FELT));

  GTK_WIDGET_CLASS (recre_card_ring_parent_class)->snapshot (widget, snapshot);
  for (RecreCardId card = 0; card < RECRE_N_CARDS; card++)
    {
      graphene_point_t home = self->homes[recre_card_id_get_suit (card)];
      RecrePose pose = place_in_ring (self, card);
      double share = get_flown_share (self, card);

      if (recre_card_id_get_value (card) < RECRE_VALUE_ROI && get_flown_share (self, card + 1) == 0)
        continue;
      pose.x = adw_lerp (home.x, pose.x, share);
      pose.y = adw_lerp (home.y, pose.y, share);
      pose.width = adw_lerp (recre_felt_get_card_width (felt), pose.width, share);
      pose.angle *= share;
      recre_felt_snapshot_card (felt, snapshot, card, &pose);
    }
}

static void
recre_card_ring_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int child_width;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &child_width, NULL, NULL, NULL);
  child_width = MAX (child_width, CHILD_WIDTH * get_radius (widget));
  recre_widget_place (child, (width - child_width) / 2, 0, child_width, height);
}

static void
recre_card_ring_dispose (GObject *object)
{
  g_clear_object (&RECRE_CARD_RING (object)->animation);
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_card_ring_parent_class)->dispose (object);
}

static void
recre_card_ring_class_init (RecreCardRingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recre_card_ring_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = recre_card_ring_snapshot;
  GTK_WIDGET_CLASS (klass)->size_allocate = recre_card_ring_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recre_card_ring_init (RecreCardRing *self)
{
  self->animation =
      recre_widget_new_animation (GTK_WIDGET (self), &self->progress, DANCE, ADW_LINEAR);
  recre_widget_set_label (self, _ ("The cards dance in a ring"));
}

RecreCardRing *
recre_card_ring_new (GtkWidget *child)
{
  RecreCardRing *self = g_object_new (RECRE_TYPE_CARD_RING, NULL);

  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return self;
}

void
recre_card_ring_set_home (RecreCardRing *self, RecreSuit suit, graphene_point_t home)
{
  self->homes[suit] = home;
}

void
recre_card_ring_dance (RecreCardRing *self)
{
  recre_animation_run (self->animation, 0, 1);
}
