/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Carrying cards by keyboard. The focus stays where they were picked up: they float over the place
 * that is aimed at, and a screen reader is told of it. */

#include "ui/cards/recre-carry.h"

#include "ui/cards/recre-felt-private.h"
#include "ui/cards/recre-pile-view-private.h"
#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>
#include <math.h>

/* In card widths, so that what is under the cards can still be read. */
#define HOVER_ASIDE 0.14
#define HOVER_BELOW 0.45
#define HOVER_ABOVE 0.5

/* An arrow prefers a pile that is straight ahead by this much. */
#define SIDEWAYS_COST 3

static RecrePileView *
get_current (const RecreCarry *self)
{
  return self->drop.to != NULL ? self->drop.to : self->drop.from;
}

/* Where the cards hover over the pile that is aimed at, in its coordinates. */
static RecrePose
find_hover (const RecreCarry *self)
{
  RecrePileView *to = self->drop.to;
  RecrePileLayout layout = recre_pile_view_get_layout (to);
  RecrePose hover = recre_pile_layout_get_place (&layout), poses[RECRE_N_CARDS];
  guint position = 0;

  recre_pile_view_lay_out (to, poses);
  for (guint height = 0; height < to->pile.length; height++)
    {
      guint i = recre_pile_view_get_index (to, height);

      if (!(to->held & RECRE_CARD_BIT (to->pile.cards[i]))
          && position++ < MAX (self->drop.position, 1))
        hover = poses[i];
    }

  hover.x += (to->ordered && self->drop.position == 0 ? -1 : 1) * HOVER_ASIDE * hover.width;
  hover.y += (to->style == RECRE_PILE_FAN ? -HOVER_ABOVE : HOVER_BELOW) * hover.width;
  return hover;
}

static void
float_cards (const RecreCarry *self)
{
  RecrePose origin = recre_carry_get_origin (self);
  graphene_point_t offset = { HOVER_ASIDE * origin.width, -HOVER_ASIDE * origin.width };

  if (self->drop.to != NULL)
    {
      graphene_point_t corner = recre_felt_locate (self->felt, GTK_WIDGET (self->drop.to));
      RecrePose hover = find_hover (self);

      offset = GRAPHENE_POINT_INIT (corner.x + hover.x - origin.x, corner.y + hover.y - origin.y);
    }
  recre_pile_view_hold (self->drop.from, recre_pile_to_set (&self->drop.cards), offset, TRUE);
}

static char *
name_card (const RecrePileView *pile, RecreCardId card)
{
  return (pile->face_up & RECRE_CARD_BIT (card)) ? recre_card_id_dup_name (card)
                                                 : g_strdup (_ ("face-down card"));
}

static char *
describe_aim (const RecreCarry *self)
{
  RecrePileView *to = self->drop.to;

  if (to->pile.length == 0 || (to->style == RECRE_PILE_FAN && !to->ordered))
    return g_strdup (to->label);
  if (to->ordered)
    /* Translators: "Léa, 7 cards. Position 2 of 8." */
    return g_strdup_printf (_ ("%s. Position %u of %u."), to->label, self->drop.position + 1,
                            recre_carry_get_end (self, to) + 1);

  g_autofree char *top =
      name_card (to, to->pile.cards[recre_pile_view_get_index (to, to->pile.length - 1)]);

  /* Translators: "Column 2, 3 cards. On top: 8 of spades." */
  return g_strdup_printf (_ ("%s. On top: %s."), to->label, top);
}

static void
go_to (RecreCarry *self, RecrePileView *pile, guint position)
{
  recre_carry_aim (self, pile, position);
  float_cards (self);

  g_autofree char *words = describe_aim (self);

  recre_compat_announce (GTK_WIDGET (self->felt), words);
}

static gboolean
is_open (const RecreCarry *self, RecrePileView *pile)
{
  return recre_carry_is_welcome (self, pile, recre_carry_get_end (self, pile));
}

/* The next pile that would take the cards, round the felt, or NULL. */
static RecrePileView *
find_next (const RecreCarry *self, gboolean forward)
{
  g_autoptr (GPtrArray) piles = recre_felt_list_piles (self->felt);
  guint index = 0;

  g_ptr_array_find (piles, get_current (self), &index);
  for (guint i = 0; i < piles->len; i++)
    {
      index = (index + (forward ? 1 : piles->len - 1)) % piles->len;
      if (is_open (self, piles->pdata[index]))
        return piles->pdata[index];
    }
  return NULL;
}

static graphene_point_t
locate_place (const RecreCarry *self, RecrePileView *pile)
{
  graphene_point_t corner = recre_felt_locate (self->felt, GTK_WIDGET (pile));
  RecrePileLayout layout = recre_pile_view_get_layout (pile);
  RecrePose place = recre_pile_layout_get_place (&layout);

  return GRAPHENE_POINT_INIT (corner.x + place.x, corner.y + place.y);
}

/* The nearest that lies the way of an arrow, or else the next: no arrow is ever a dead end. */
static RecrePileView *
find_toward (const RecreCarry *self, int right, int down)
{
  g_autoptr (GPtrArray) piles = recre_felt_list_piles (self->felt);
  graphene_point_t here = locate_place (self, get_current (self));
  RecrePileView *best = find_next (self, right + down > 0);
  double least = INFINITY;

  for (guint i = 0; i < piles->len; i++)
    {
      graphene_point_t there = locate_place (self, piles->pdata[i]);
      double x = there.x - here.x, y = there.y - here.y;
      double ahead = x * right + y * down;
      double cost = ahead + SIDEWAYS_COST * fabs (x * down + y * right);

      if (ahead > recre_felt_get_card_width (self->felt) / 2.0 && cost < least
          && is_open (self, piles->pdata[i]))
        {
          best = piles->pdata[i];
          least = cost;
        }
    }
  return best;
}

static void
go_to_pile (RecreCarry *self, RecrePileView *pile)
{
  if (pile == NULL)
    recre_compat_announce (GTK_WIDGET (self->felt), _ ("There is nowhere to go."));
  else
    go_to (self, pile,
           pile == self->drop.from ? recre_carry_get_start (self)
                                   : recre_carry_get_end (self, pile));
}

/* Along an ordered pile, and past its ends to another. */
static void
go_sideways (RecreCarry *self, int step)
{
  RecrePileView *to = self->drop.to;
  guint position = self->drop.position + step;

  if (to != NULL && to->ordered && position <= recre_carry_get_end (self, to))
    go_to (self, to, position);
  else
    go_to_pile (self, find_toward (self, step, 0));
}

static void
tell_picking (const RecreCarry *self)
{
  guint n_others = self->drop.cards.length - 1;
  g_autofree char *name = name_card (self->drop.from, self->drop.card);
  g_autofree char *what =
      n_others == 0 ? g_strdup_printf (_ ("Picked up: %s."), name)
                    : g_strdup_printf (ngettext ("Picked up: %s and %u more card.",
                                                 "Picked up: %s and %u more cards.", n_others),
                                       name, n_others);
  g_autofree char *words =
      g_strjoin (" ", what,
                 find_next (self, TRUE) != NULL
                     ? _ ("The arrows choose a place, Space puts down and Escape gives up.")
                     : _ ("There is nowhere to go."),
                 NULL);

  recre_compat_announce (GTK_WIDGET (self->felt), words);
}

static gboolean
pick_up_focus (RecreCarry *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self->felt)));

  if (self->rules == NULL || !self->rules->by_keyboard || !RECRE_IS_CARD_VIEW (focus)
      || !recre_carry_pick_up (self, RECRE_CARD_VIEW (focus)))
    return FALSE;

  RecrePileView *from = self->drop.from;

  self->by_keys = TRUE;
  recre_carry_aim (self, is_open (self, from) ? from : NULL, recre_carry_get_start (self));
  float_cards (self);
  tell_picking (self);
  return TRUE;
}

static void
tell_putting_back (const RecreCarry *self)
{
  recre_compat_announce (GTK_WIDGET (self->felt), _ ("Nothing has moved."));
}

/* The focus follows the cards. */
static void
put_down (RecreCarry *self)
{
  g_autoptr (RecrePileView) to = g_object_ref (get_current (self));
  RecreCardId card = self->drop.card;

  if (recre_carry_put_down (self))
    recre_pile_view_focus_card (to, card);
  else
    tell_putting_back (self);
}

static gboolean
steer (RecreCarry *self, guint key)
{
  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    go_sideways (self, -1);
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    go_sideways (self, 1);
  else if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    go_to_pile (self, find_toward (self, 0, -1));
  else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    go_to_pile (self, find_toward (self, 0, 1));
  else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    go_to_pile (self, find_next (self, key == GDK_KEY_Tab));
  else if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    put_down (self);
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_key_pressed (RecreCarry *self, guint key, guint code, GdkModifierType state)
{
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;
  if (self->drop.from == NULL)
    return key == GDK_KEY_space && pick_up_focus (self);
  if (key != GDK_KEY_Escape)
    return self->by_keys && steer (self, key);

  recre_carry_put_back (self);
  tell_putting_back (self);
  return TRUE;
}

static void
on_focus_settled (gpointer data)
{
  RecreCarry *self = data;
  g_autoptr (RecreFelt) felt = self->felt;

  if (self->by_keys
      && !(gtk_widget_get_state_flags (GTK_WIDGET (felt)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    recre_carry_put_back (self);
}

/* The focus may come straight back, as it does when a screen reader is told where it is. */
static void
on_focus_left (RecreCarry *self)
{
  if (!self->by_keys)
    return;

  g_object_ref (self->felt);
  g_idle_add_once (on_focus_settled, self);
}

void
recre_carry_listen_to_keys (RecreCarry *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self->felt), keys);
  gtk_widget_add_controller (GTK_WIDGET (self->felt), focus);
}
