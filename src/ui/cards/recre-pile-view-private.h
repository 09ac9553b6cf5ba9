/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-pile-view.h"

#include <adwaita.h>

/* For the files of the pile view, the felt and the carry. */

/* What a pile says to cards that are being carried. */
typedef enum
{
  RECRE_WELCOME_NONE,
  RECRE_WELCOME_OPEN,
  RECRE_WELCOME_AIMED, /* they would land here */
} RecreWelcome;

/* A pile draws the cards that lie in it, and the felt then draws the others. */
typedef enum
{
  RECRE_LEVEL_LYING,
  RECRE_LEVEL_FLYING,
  RECRE_LEVEL_HELD,
} RecreLevel;

/* The views of the cards stay where the cards rest: only their pictures move. */
struct _RecrePileView
{
  GtkWidget parent_instance;

  guint id;
  RecrePileStyle style;
  gboolean interactive;
  gboolean ordered;
  gboolean repeats;
  guint spread, next_spread;

  char *label;
  RecrePile pile;
  RecreCardSet face_up;
  RecreCardMarks marks;
  RecreCardView *views[RECRE_N_CARDS]; /* by card, for those that are in sight */
  RecreCardView *place;

  AdwAnimation *animation;
  RecrePileMotion motion;
  RecreCardSet held;
  graphene_point_t held_offset;
  RecreWelcome welcome;
  guint gap; /* the position that is aimed at, in an ordered pile */

  guint32 press_time;
  graphene_point_t press_point;
  gboolean press_is_echo;
};

/* recre-pile-view.c */

RecrePileLayout recre_pile_view_get_layout (RecrePileView *self);

/* Where each card rests, and where it is at this instant. */
void recre_pile_view_lay_out (RecrePileView *self, RecrePose *poses);
void recre_pile_view_get_poses (RecrePileView *self, RecrePose *poses);

/* The index of the card at @height, where 0 is the lowest. */
guint recre_pile_view_get_index (const RecrePileView *self, guint height);

/* Of a hand, every card can be reached; of a column, those face up too; otherwise only the top. */
gboolean recre_pile_view_is_reachable (const RecrePileView *self, guint index);

/* Holds @cards away from where they rest, or with none lets them go back. They jump, or @glide. */
void recre_pile_view_hold (RecrePileView *self, RecreCardSet cards, graphene_point_t offset,
                           gboolean glide);

void recre_pile_view_set_welcome (RecrePileView *self, RecreWelcome welcome, guint gap);

/* recre-pile-view-drawing.c */

void recre_pile_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

/* @snapshot is the felt's. */
void recre_pile_view_snapshot_aloft (RecrePileView *self, GtkSnapshot *snapshot, RecreLevel level);

/* In whole pixels, before it is tilted. */
graphene_rect_t recre_pose_get_bounds (const RecrePose *self);

/* Has a card that is drawn @at_rest show in this pose. */
void recre_pose_transform (const RecrePose *self, const RecrePose *at_rest, GtkSnapshot *snapshot);

/* recre-pile-view-input.c */

gboolean recre_pile_view_grab_focus (GtkWidget *widget);
gboolean recre_pile_view_focus (GtkWidget *widget, GtkDirectionType direction);

/* The index of the card that has the focus, or -1. */
int recre_pile_view_find_focus (RecrePileView *self);

/* When the focused card has left @index, its neighbour takes over. */
void recre_pile_view_restore_focus (RecrePileView *self, guint index);

void recre_pile_view_guard_clicks (RecrePileView *self);
