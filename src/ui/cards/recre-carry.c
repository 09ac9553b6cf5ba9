/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-carry.h"

#include "ui/cards/recre-felt-private.h"
#include "ui/cards/recre-pile-view-private.h"

#include <math.h>

#define DRAG_THRESHOLD 12

static RecreCardSet
get_held (const RecreCarry *self)
{
  return recre_pile_to_set (&self->drop.cards);
}

static RecrePile
list_carried (const RecrePileView *from, RecreCardId card)
{
  RecreCardSet together = RECRE_CARD_BIT (card);
  RecrePile cards = { 0 };

  if (from->style != RECRE_PILE_COLUMN && (from->marks.chosen & together))
    together = from->marks.chosen;
  for (guint i = 0; i < from->pile.length; i++)
    if ((together & RECRE_CARD_BIT (from->pile.cards[i]))
        || (from->style == RECRE_PILE_COLUMN && cards.length > 0))
      recre_pile_append (&cards, from->pile.cards[i]);
  return cards;
}

gboolean
recre_carry_pick_up (RecreCarry *self, RecreCardView *view)
{
  RecrePileView *from = RECRE_PILE_VIEW (gtk_widget_get_parent (GTK_WIDGET (view)));
  RecreCardId card = recre_card_view_get_card (view);
  const RecreDrop drop = { from, NULL, card, list_carried (from, card) };

  if (view == from->place || (self->rules != NULL && !self->rules->may_drag (self->data, &drop)))
    return FALSE;

  self->drop = drop;
  return TRUE;
}

guint
recre_carry_get_end (const RecreCarry *self, RecrePileView *pile)
{
  return pile->pile.length - (pile == self->drop.from ? self->drop.cards.length : 0);
}

static guint
find_card (const RecrePile *pile, RecreCardId card)
{
  guint index = 0;

  while (index < pile->length && pile->cards[index] != card)
    index++;
  return index;
}

guint
recre_carry_get_start (const RecreCarry *self)
{
  return find_card (&self->drop.from->pile, self->drop.cards.cards[0]);
}

gboolean
recre_carry_is_welcome (const RecreCarry *self, RecrePileView *pile, guint position)
{
  RecreDrop drop = self->drop;

  drop.to = pile;
  drop.position = position;
  return self->rules != NULL && (pile != drop.from || pile->ordered)
         && self->rules->may_drop (self->data, &drop);
}

void
recre_carry_aim (RecreCarry *self, RecrePileView *pile, guint position)
{
  g_autoptr (GPtrArray) piles = recre_felt_list_piles (self->felt);

  self->drop.to = pile;
  self->drop.position = position;
  for (guint i = 0; i < piles->len; i++)
    {
      RecrePileView *other = piles->pdata[i];

      if (other == pile)
        recre_pile_view_set_welcome (other, RECRE_WELCOME_AIMED, position);
      else if (self->drop.from != NULL
               && recre_carry_is_welcome (self, other, recre_carry_get_end (self, other)))
        recre_pile_view_set_welcome (other, RECRE_WELCOME_OPEN, 0);
      else
        recre_pile_view_set_welcome (other, RECRE_WELCOME_NONE, 0);
    }
}

RecrePose
recre_carry_get_origin (const RecreCarry *self)
{
  graphene_point_t corner = recre_felt_locate (self->felt, GTK_WIDGET (self->drop.from));
  RecrePose poses[RECRE_N_CARDS];

  recre_pile_view_lay_out (self->drop.from, poses);

  RecrePose origin = poses[find_card (&self->drop.from->pile, self->drop.card)];

  origin.x += corner.x;
  origin.y += corner.y;
  return origin;
}

void
recre_carry_put_back (RecreCarry *self)
{
  RecrePileView *from = g_steal_pointer (&self->drop.from);

  if (from == NULL)
    return;

  if (from->held != 0)
    recre_pile_view_hold (from, 0, *graphene_point_zero (), TRUE);
  recre_carry_aim (self, NULL, 0);
  self->by_keys = FALSE;
}

static gboolean
changes_nothing (const RecreCarry *self)
{
  const RecreDrop *drop = &self->drop;
  guint last = find_card (&drop->from->pile, drop->cards.cards[drop->cards.length - 1]);

  return drop->to == drop->from && drop->position == recre_carry_get_start (self)
         && last + 1 == drop->position + drop->cards.length;
}

/* The game is told while the cards are still held, so that they fly from there. */
gboolean
recre_carry_put_down (RecreCarry *self)
{
  RecreDrop drop = self->drop;

  if (drop.to != NULL)
    drop.position = MIN (drop.position, recre_carry_get_end (self, drop.to));

  gboolean moves = drop.to != NULL && !changes_nothing (self)
                   && recre_carry_is_welcome (self, drop.to, drop.position);

  if (moves)
    self->rules->drop (self->data, &drop);
  recre_carry_put_back (self);
  return moves;
}

static RecrePileView *
find_pile_at (const RecreCarry *self, graphene_point_t point)
{
  g_autoptr (GPtrArray) piles = recre_felt_list_piles (self->felt);
  graphene_rect_t area;

  for (guint i = piles->len; i-- > 0;)
    if (gtk_widget_compute_bounds (piles->pdata[i], GTK_WIDGET (self->felt), &area)
        && graphene_rect_contains_point (&area, &point))
      return piles->pdata[i];
  return NULL;
}

/* In an ordered pile, beside the card that is nearest to the held one. */
static guint
find_position (const RecreCarry *self, RecrePileView *pile, const RecrePose *held)
{
  graphene_point_t corner = recre_felt_locate (self->felt, GTK_WIDGET (pile));
  guint best = recre_carry_get_end (self, pile);
  double least = INFINITY;
  RecrePose poses[RECRE_N_CARDS];

  recre_pile_view_lay_out (pile, poses);
  for (guint i = 0, position = 0; pile->ordered && i < pile->pile.length; i++)
    {
      double across = held->x - corner.x - poses[i].x;
      double distance = hypot (across, held->y - corner.y - poses[i].y);

      if (pile->held & RECRE_CARD_BIT (pile->pile.cards[i]))
        continue;
      if (distance < least)
        best = position + (across > 0);
      least = fmin (least, distance);
      position++;
    }
  return best;
}

/* Of the piles that would take it, the one that the held card covers most. */
static RecrePileView *
find_covered_pile (const RecreCarry *self, const RecrePose *held)
{
  g_autoptr (GPtrArray) piles = recre_felt_list_piles (self->felt);
  graphene_rect_t card = recre_pose_get_bounds (held), area;
  RecrePileView *best = NULL;
  float most = 0;

  for (guint i = 0; i < piles->len; i++)
    if (gtk_widget_compute_bounds (piles->pdata[i], GTK_WIDGET (self->felt), &area)
        && graphene_rect_intersection (&area, &card, &area) && graphene_rect_get_area (&area) > most
        && recre_carry_is_welcome (self, piles->pdata[i],
                                   find_position (self, piles->pdata[i], held)))
      {
        best = piles->pdata[i];
        most = graphene_rect_get_area (&area);
      }
  return best;
}

static graphene_point_t
get_pointer (GtkGestureDrag *drag, double x, double y)
{
  double start_x = 0, start_y = 0;

  gtk_gesture_drag_get_start_point (drag, &start_x, &start_y);
  return GRAPHENE_POINT_INIT (start_x + x, start_y + y);
}

/* The pile under the pointer comes first, and otherwise a touch of the card is enough. */
static void
follow_pointer (RecreCarry *self, GtkGestureDrag *drag, double x, double y)
{
  RecrePileView *pile = find_pile_at (self, get_pointer (drag, x, y));
  RecrePose held = recre_carry_get_origin (self);

  held.x += x;
  held.y += y;
  recre_pile_view_hold (self->drop.from, get_held (self), GRAPHENE_POINT_INIT (x, y), FALSE);
  if (pile == NULL || !recre_carry_is_welcome (self, pile, find_position (self, pile, &held)))
    pile = pile == self->drop.from ? NULL : find_covered_pile (self, &held);
  recre_carry_aim (self, pile, pile != NULL ? find_position (self, pile, &held) : 0);
}

static RecreCardView *
find_pressed_card (const RecreCarry *self, GtkGestureDrag *drag)
{
  graphene_point_t start = get_pointer (drag, 0, 0);
  GtkWidget *view = gtk_widget_pick (GTK_WIDGET (self->felt), start.x, start.y, GTK_PICK_DEFAULT);

  return RECRE_IS_CARD_VIEW (view) ? RECRE_CARD_VIEW (view) : NULL;
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, RecreCarry *self)
{
  RecreCardView *view = find_pressed_card (self, drag);

  recre_carry_put_back (self);
  self->pressed = view != NULL;
  self->pressed_card = view != NULL ? recre_card_view_get_card (view) : 0;
}

/* The card may have gone since it was pressed. */
static void
on_drag_update (GtkGestureDrag *drag, double x, double y, RecreCarry *self)
{
  if (self->pressed && self->drop.from == NULL && hypot (x, y) >= DRAG_THRESHOLD)
    {
      RecreCardView *view = find_pressed_card (self, drag);

      self->pressed = FALSE;
      if (view != NULL && recre_card_view_get_card (view) == self->pressed_card
          && recre_carry_pick_up (self, view))
        gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
    }
  if (self->drop.from != NULL && !self->by_keys)
    follow_pointer (self, drag, x, y);
}

static void
on_drag_end (GtkGestureDrag *drag, double x, double y, RecreCarry *self)
{
  if (self->drop.from == NULL || self->by_keys)
    return;

  follow_pointer (self, drag, x, y);
  if (self->drop.to != NULL)
    {
      recre_carry_put_down (self);
      return;
    }

  RecreDrop missed = self->drop;

  missed.to = find_pile_at (self, get_pointer (drag, x, y));
  missed.position = missed.to != NULL ? missed.to->pile.length : 0;
  if (missed.to != missed.from && self->rules == NULL)
    g_signal_emit_by_name (missed.from, "card-dropped", missed.card);
  else if (missed.to != missed.from && self->rules->miss != NULL)
    self->rules->miss (self->data, &missed);
  recre_carry_put_back (self);
}

void
recre_carry_init (RecreCarry *self, RecreFelt *felt)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  self->felt = felt;
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (recre_carry_put_back), self);
  gtk_widget_add_controller (GTK_WIDGET (felt), drag);
  recre_carry_listen_to_keys (self);
}
