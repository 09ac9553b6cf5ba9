/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-pile-view-private.h"

#include "cards/recre-card-set.h"
#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-felt-private.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

/* In card widths: how far each side of a hand draws back from the position that is aimed at. */
#define HALF_GAP 0.11

G_DEFINE_FINAL_TYPE (RecrePileView, recre_pile_view, GTK_TYPE_WIDGET)

static guint clicked_signal;
static guint turned_signal;
static guint place_clicked_signal;

static RecreFelt *
get_felt (RecrePileView *self)
{
  return recre_felt_find (GTK_WIDGET (self));
}

guint
recre_pile_view_get_index (const RecrePileView *self, guint height)
{
  return self->style == RECRE_PILE_STACK ? self->pile.length - 1 - height : height;
}

gboolean
recre_pile_view_is_reachable (const RecrePileView *self, guint index)
{
  return self->style == RECRE_PILE_FAN
         || index == recre_pile_view_get_index (self, self->pile.length - 1)
         || (self->style == RECRE_PILE_COLUMN
             && (self->face_up & RECRE_CARD_BIT (self->pile.cards[index])));
}

RecrePileLayout
recre_pile_view_get_layout (RecrePileView *self)
{
  return (RecrePileLayout){
    .style = self->style,
    .width = gtk_widget_get_width (GTK_WIDGET (self)),
    .height = gtk_widget_get_height (GTK_WIDGET (self)),
    .card_width = recre_felt_get_card_width (get_felt (self)),
    .face_up = self->face_up,
    .is_closed = !self->interactive && self->face_up == 0,
    .spread = self->spread,
  };
}

void
recre_pile_view_lay_out (RecrePileView *self, RecrePose *poses)
{
  RecrePileLayout layout = recre_pile_view_get_layout (self);

  recre_pile_layout_place (&layout, &self->pile, poses);
}

void
recre_pile_view_get_poses (RecrePileView *self, RecrePose *poses)
{
  gboolean has_gap = self->ordered && self->welcome == RECRE_WELCOME_AIMED;

  recre_pile_view_lay_out (self, poses);
  for (guint i = 0, position = 0; i < self->pile.length; i++)
    if (self->held & RECRE_CARD_BIT (self->pile.cards[i]))
      {
        poses[i].x += self->held_offset.x;
        poses[i].y += self->held_offset.y;
      }
    else if (has_gap)
      poses[i].x += (position++ < self->gap ? -HALF_GAP : HALF_GAP) * poses[i].width;

  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    recre_pile_motion_apply (&self->motion, &self->pile,
                             recre_felt_locate (get_felt (self), GTK_WIDGET (self)), poses);
}

/* Tells each view which of its sides shows. */
static void
pose_views (RecrePileView *self)
{
  RecrePose at_rest[RECRE_N_CARDS], now[RECRE_N_CARDS];

  recre_pile_view_lay_out (self, at_rest);
  recre_pile_view_get_poses (self, now);
  for (guint i = 0; i < self->pile.length; i++)
    if (self->views[self->pile.cards[i]] != NULL)
      recre_card_view_pose (self->views[self->pile.cards[i]], now[i].face > 0.5, at_rest[i].angle);
}

static void
place_view (RecreCardView *view, RecrePose pose)
{
  graphene_rect_t bounds = recre_pose_get_bounds (&pose);

  if (view != NULL && gtk_widget_should_layout (GTK_WIDGET (view)))
    recre_widget_place (GTK_WIDGET (view), bounds.origin.x, bounds.origin.y, bounds.size.width,
                        bounds.size.height);
}

static void
recre_pile_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecrePileView *self = RECRE_PILE_VIEW (widget);
  RecrePileLayout layout = recre_pile_view_get_layout (self);
  RecrePose poses[RECRE_N_CARDS];

  recre_pile_layout_place (&layout, &self->pile, poses);
  for (guint i = 0; i < self->pile.length; i++)
    place_view (self->views[self->pile.cards[i]], poses[i]);
  place_view (self->place, recre_pile_layout_get_place (&layout));
  pose_views (self);
}

/* From screen readers. It comes after the views are mapped, which shows them on GTK 4.22. */
static void
hide_covered_cards (RecrePileView *self)
{
  for (guint i = 0; i < self->pile.length; i++)
    if (self->views[self->pile.cards[i]] != NULL)
      gtk_accessible_update_state (GTK_ACCESSIBLE (self->views[self->pile.cards[i]]),
                                   GTK_ACCESSIBLE_STATE_HIDDEN,
                                   !recre_pile_view_is_reachable (self, i), -1);
}

static void
recre_pile_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recre_pile_view_parent_class)->map (widget);
  hide_covered_cards (RECRE_PILE_VIEW (widget));
  if (RECRE_PILE_VIEW (widget)->style == RECRE_PILE_COLUMN)
    recre_felt_expect_columns (recre_felt_find (widget));
}

static void
recre_pile_view_unmap (GtkWidget *widget)
{
  RecrePileView *self = RECRE_PILE_VIEW (widget);

  if (self->held != 0 || self->welcome != RECRE_WELCOME_NONE)
    recre_felt_let_go (recre_felt_find (widget));
  self->welcome = RECRE_WELCOME_NONE;
  GTK_WIDGET_CLASS (recre_pile_view_parent_class)->unmap (widget);
}

static void
recre_pile_view_dispose (GObject *object)
{
  g_clear_object (&RECRE_PILE_VIEW (object)->animation);
  g_clear_pointer (&RECRE_PILE_VIEW (object)->label, g_free);
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_pile_view_parent_class)->dispose (object);
}

static guint
new_card_signal (RecrePileViewClass *klass, const char *name)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
recre_pile_view_class_init (RecrePileViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_pile_view_dispose;
  widget_class->map = recre_pile_view_map;
  widget_class->unmap = recre_pile_view_unmap;
  widget_class->size_allocate = recre_pile_view_size_allocate;
  widget_class->snapshot = recre_pile_view_snapshot;
  widget_class->focus = recre_pile_view_focus;
  widget_class->grab_focus = recre_pile_view_grab_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  clicked_signal = new_card_signal (klass, "card-clicked");
  turned_signal = new_card_signal (klass, "card-turned");
  new_card_signal (klass, "card-dropped");
  place_clicked_signal = g_signal_new ("place-clicked", G_TYPE_FROM_CLASS (klass),
                                       G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
on_frame (double elapsed, gpointer data)
{
  RecrePileView *self = data;

  self->motion.elapsed = elapsed;
  pose_views (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion_done (RecrePileView *self)
{
  self->motion.flying = 0;
  pose_views (self);
}

static void
recre_pile_view_init (RecrePileView *self)
{
  self->spread = self->next_spread = RECRE_WIDEST_SPREAD;
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 1, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (on_motion_done), self);
  g_object_set (self, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

static void
on_place_clicked (RecrePileView *self)
{
  g_signal_emit (self, place_clicked_signal, 0);
}

RecrePileView *
recre_pile_view_new (RecrePileStyle style, gboolean interactive)
{
  RecrePileView *self = g_object_new (RECRE_TYPE_PILE_VIEW, NULL);

  self->style = style;
  self->interactive = interactive;
  self->place = recre_card_view_new_place (interactive);
  gtk_widget_set_visible (GTK_WIDGET (self->place), FALSE);
  gtk_widget_set_parent (GTK_WIDGET (self->place), GTK_WIDGET (self));
  g_signal_connect_swapped (self->place, "clicked", G_CALLBACK (on_place_clicked), self);
  if (interactive)
    recre_pile_view_guard_clicks (self);
  return self;
}

static void
start_motion (RecrePileView *self, double duration)
{
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    duration * recre_card_style_get_pace ());
  recre_animation_run (self->animation, 0, duration);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
recre_pile_view_hold (RecrePileView *self, RecreCardSet cards, graphene_point_t offset,
                      gboolean glide)
{
  RecreCardSet released = self->held & ~cards;

  if (glide)
    recre_felt_prepare (get_felt (self), TRUE);
  self->held = cards;
  self->held_offset = offset;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!glide)
    return;

  double duration = recre_pile_motion_plan (&self->motion, &self->pile, 0,
                                            recre_felt_get_origins (get_felt (self)));

  self->motion.flying |= released;
  start_motion (self, duration);
}

void
recre_pile_view_set_welcome (RecrePileView *self, RecreWelcome welcome, guint gap)
{
  if (self->welcome != welcome || self->gap != gap)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->welcome = welcome;
  self->gap = gap;
}

static void
on_card_clicked (RecrePileView *self, RecreCardView *view)
{
  g_signal_emit (self, clicked_signal, 0, recre_card_view_get_card (view));
}

static void
on_card_turned (RecrePileView *self, RecreCardView *view)
{
  g_signal_emit (self, turned_signal, 0, recre_card_view_get_card (view));
}

static void
add_view (RecrePileView *self, RecreCardId card)
{
  self->views[card] = recre_card_view_new (card, self->interactive);
  g_signal_connect_swapped (self->views[card], "clicked", G_CALLBACK (on_card_clicked), self);
  g_signal_connect_swapped (self->views[card], "turned", G_CALLBACK (on_card_turned), self);
}

/* Makes views for the cards that are in sight, or will be on their way, and returns those cards. */
static RecreCardSet
provide_views (RecrePileView *self, const RecreOrigins *origins)
{
  RecrePose poses[RECRE_N_CARDS];
  RecreCardSet needed = 0;

  recre_pile_view_lay_out (self, poses);
  for (guint i = 0; i < self->pile.length; i++)
    {
      RecreCardId card = self->pile.cards[i];
      gboolean was_seen = (origins->known & RECRE_CARD_BIT (card)) && !origins->poses[card].buried;
      gboolean reachable = recre_pile_view_is_reachable (self, i);

      if (poses[i].buried && !was_seen)
        continue;
      if (self->views[card] == NULL)
        add_view (self, card);
      gtk_widget_set_can_target (GTK_WIDGET (self->views[card]), self->interactive && reachable);
      needed |= RECRE_CARD_BIT (card);
    }
  return needed;
}

/* When a view goes, GTK looks at once for what is under the pointer: that must be ready first. */
static void
update_views (RecrePileView *self, const RecreOrigins *origins)
{
  RecreCardSet needed = provide_views (self, origins);
  GtkWidget *below = GTK_WIDGET (self->place);

  for (RecreCardId card = 0; card < RECRE_N_CARDS; card++)
    if (self->views[card] != NULL && !(needed & RECRE_CARD_BIT (card)))
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->views[card])));

  for (guint height = 0; height < self->pile.length; height++)
    {
      GtkWidget *view =
          GTK_WIDGET (self->views[self->pile.cards[recre_pile_view_get_index (self, height)]]);

      if (view == NULL)
        continue;
      if (view != gtk_widget_get_next_sibling (below))
        gtk_widget_insert_after (view, GTK_WIDGET (self), below);
      below = view;
    }
  hide_covered_cards (self);
}

/* Cards that are held when their pile changes are let go, and fly from where they were. */
static void
move_cards (RecrePileView *self, const RecrePile *cards, RecreCardSet face_up)
{
  const RecreOrigins *origins = recre_felt_get_origins (get_felt (self));
  RecreCardSet staying = origins->dealing ? 0 : recre_pile_to_set (&self->pile);
  RecreCardSet arrived = recre_pile_to_set (cards) & ~staying & origins->known;
  RecreCardSet released = self->held;

  self->held = 0;
  if (released != 0)
    recre_felt_let_go (get_felt (self));

  self->pile = *cards;
  self->face_up = face_up;
  self->spread = self->next_spread;
  update_views (self, origins);

  double duration = recre_pile_motion_plan (&self->motion, cards, arrived, origins);

  self->motion.flying |= released;
  start_motion (self, duration);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static RecreCardMark
get_mark (const RecreCardMarks *marks, RecreCardSet card)
{
  if (marks->chosen & card)
    return RECRE_CARD_CHOSEN;
  if (marks->playable & card)
    return RECRE_CARD_PLAYABLE;
  return (marks->dimmed & card) ? RECRE_CARD_DIMMED : RECRE_CARD_PLAIN;
}

/* In a patience, a card that rose would hide the index of the one behind it. */
static void
mark_view (RecrePileView *self, RecreCardId card)
{
  const RecreCardState state = {
    .face_up = (self->face_up & RECRE_CARD_BIT (card)) != 0,
    .mark = get_mark (&self->marks, RECRE_CARD_BIT (card)),
    .fresh = (self->marks.fresh & RECRE_CARD_BIT (card)) != 0,
    .lifts = self->style == RECRE_PILE_FAN || self->style == RECRE_PILE_STACK
             || self->style == RECRE_PILE_HEAP,
  };

  recre_card_view_set_state (self->views[card], &state);
}

static char *
describe (const RecrePileView *self, const char *name)
{
  guint n_cards = self->pile.length, n_backs = n_cards - recre_card_set_count (self->face_up);
  g_autofree char *label =
      g_strdup_printf (ngettext ("%s, %u card", "%s, %u cards", n_cards), name, n_cards);

  if (self->style != RECRE_PILE_COLUMN || n_backs == 0)
    return g_steal_pointer (&label);
  /* Translators: "Column 5, 5 cards, 4 face down". */
  return g_strdup_printf (ngettext ("%s, %u face down", "%s, %u face down", n_backs), label,
                          n_backs);
}

static void
show_name (RecrePileView *self, const char *name)
{
  /* Translators: the name of a pile that has no card. */
  g_autofree char *place = g_strdup_printf (C_ ("pile", "%s, empty"), name);

  g_free (self->label);
  self->label = describe (self, name);
  recre_widget_set_label (self, self->label);
  recre_widget_set_label (self->place, place);
  gtk_widget_set_visible (GTK_WIDGET (self->place),
                          self->pile.length == 0 && self->style != RECRE_PILE_FAN);
}

void
recre_pile_view_set_cards (RecrePileView *self, const char *name, const RecrePile *cards,
                           RecreCardSet face_up)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  int focus = recre_pile_view_find_focus (self);

  face_up &= recre_pile_to_set (cards);
  if (cards->length != self->pile.length || face_up != self->face_up
      || self->spread != self->next_spread
      || memcmp (cards->cards, self->pile.cards, cards->length) != 0)
    move_cards (self, cards, face_up);

  show_name (self, name);
  for (RecreCardId card = 0; card < RECRE_N_CARDS; card++)
    if (self->views[card] != NULL)
      mark_view (self, card);
  if (had_focus)
    recre_pile_view_restore_focus (self, MAX (focus, 0));
}

void
recre_pile_view_set_marks (RecrePileView *self, const RecreCardMarks *marks)
{
  if (self->marks.lit != marks->lit)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->marks = *marks;
}

void
recre_pile_view_set_id (RecrePileView *self, guint id)
{
  self->id = id;
}

guint
recre_pile_view_get_id (RecrePileView *self)
{
  return self->id;
}

void
recre_pile_view_set_ordered (RecrePileView *self, gboolean ordered)
{
  self->ordered = ordered;
}

void
recre_pile_view_set_spread (RecrePileView *self, guint n_cards)
{
  self->next_spread = CLAMP (n_cards, 1, RECRE_WIDEST_SPREAD);
}

void
recre_pile_view_set_emblem (RecrePileView *self, RecreEmblem emblem)
{
  recre_card_view_set_emblem (self->place, emblem);
}

void
recre_pile_view_set_repeats (RecrePileView *self, gboolean repeats)
{
  self->repeats = repeats;
}

void
recre_pile_view_flourish (RecrePileView *self, RecreFlourish flourish)
{
  start_motion (self, recre_pile_motion_plan_flourish (&self->motion, flourish));
}
