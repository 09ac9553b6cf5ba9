/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/ui/recre-belote-trick-view.h"

#include "games/belote/ui/recre-belote-narration.h"
#include "ui/cards/recre-felt.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* These are in card widths. A step goes from the centre to that of a card. */
#define PILE_WIDTH 1.24
#define SIDE_STEP 1.04
#define LEAST_RISE 0.4
#define GREATEST_RISE 0.73

struct _RecreBeloteTrickView
{
  GtkWidget parent_instance;

  RecrePileView *piles[RECRE_BELOTE_SEATS]; /* by place */
};

G_DEFINE_FINAL_TYPE (RecreBeloteTrickView, recre_belote_trick_view, GTK_TYPE_WIDGET)

RecreBelotePlace
recre_belote_find_place (const RecreBeloteTable *table, guint seat, guint near)
{
  return (RECRE_BELOTE_SEATS + (table->rules.clockwise ? seat - near : near - seat))
         % RECRE_BELOTE_SEATS;
}

/* When height is short, the near card covers the foot of the opposite one. */
static void
recre_belote_trick_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  static const int across[] = { 0, -1, 0, 1 }, down[] = { 1, 0, -1, 0 };
  const RecreBeloteTrickView *self = RECRE_BELOTE_TRICK_VIEW (widget);
  RecreFelt *felt = RECRE_FELT (gtk_widget_get_ancestor (widget, RECRE_TYPE_FELT));
  double fitting =
      fmin (width / (PILE_WIDTH + 2 * SIDE_STEP), height / (RECRE_PILE_HEIGHT + 2 * LEAST_RISE));
  double card = fmin (fitting, recre_felt_get_card_width (felt));
  double rise = fmin ((height - RECRE_PILE_HEIGHT * card) / 2, GREATEST_RISE * card);

  for (guint place = 0; place < RECRE_BELOTE_SEATS; place++)
    if (gtk_widget_should_layout (GTK_WIDGET (self->piles[place])))
      recre_widget_place (
          GTK_WIDGET (self->piles[place]),
          round ((width - PILE_WIDTH * card) / 2 + across[place] * SIDE_STEP * card),
          round ((height - RECRE_PILE_HEIGHT * card) / 2 + down[place] * rise), PILE_WIDTH * card,
          RECRE_PILE_HEIGHT * card);
}

static void
recre_belote_trick_view_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_belote_trick_view_parent_class)->dispose (object);
}

static void
recre_belote_trick_view_class_init (RecreBeloteTrickViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_belote_trick_view_dispose;
  widget_class->size_allocate = recre_belote_trick_view_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recre_belote_trick_view_init (RecreBeloteTrickView *self)
{
  for (guint place = 0; place < RECRE_BELOTE_SEATS; place++)
    {
      self->piles[place] = recre_pile_view_new (RECRE_PILE_FAN, FALSE);
      gtk_widget_insert_after (GTK_WIDGET (self->piles[place]), GTK_WIDGET (self), NULL);
    }
  recre_widget_set_label (self, _ ("Trick"));
}

RecreBeloteTrickView *
recre_belote_trick_view_new (void)
{
  return g_object_new (RECRE_TYPE_BELOTE_TRICK_VIEW, "vexpand", TRUE, NULL);
}

RecrePileView *
recre_belote_trick_view_get_near (RecreBeloteTrickView *self)
{
  return self->piles[RECRE_BELOTE_PLACE_NEAR];
}

static char *
dup_pile_label (RecreMatch *match, guint seat)
{
  g_autofree char *name = recre_setup_dup_seat_name (recre_match_get_setup (match), seat);

  if (seat == recre_belote_find_you (match))
    return g_strdup (C_ ("one card", "Played by you"));
  return g_strdup_printf (C_ ("one card", "Played by %s"), name);
}

/* Only the near place shows when it is empty: the outlines of all four would cross. */
void
recre_belote_trick_view_show (RecreBeloteTrickView *self, RecreMatch *match,
                              const RecreBeloteTable *table, guint n_laid, guint near)
{
  guint index = (MAX (n_laid, 1) - 1) / RECRE_BELOTE_SEATS;
  gboolean is_over = n_laid == (index + 1) * RECRE_BELOTE_SEATS;
  RecrePile cards[RECRE_BELOTE_SEATS] = { 0 };

  for (guint i = index * RECRE_BELOTE_SEATS; i < n_laid; i++)
    recre_pile_append (&cards[table->laid[i].seat], table->laid[i].card);
  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    {
      RecrePileView *pile = self->piles[recre_belote_find_place (table, seat, near)];
      gboolean has_lost = is_over && seat != recre_belote_table_get_trick_winner (table, index);
      g_autofree char *label = dup_pile_label (match, seat);

      gtk_widget_set_visible (GTK_WIDGET (pile), seat == near || cards[seat].length > 0);
      recre_pile_view_set_marks (pile,
                                 &(RecreCardMarks){ .dimmed = has_lost ? RECRE_ALL_CARDS : 0 });
      recre_pile_view_set_cards (pile, label, &cards[seat], RECRE_ALL_CARDS);
    }
}
