/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-pile-view.h"

/* The green cloth, a vertical box. It gives one size to the cards of the pile views that it holds,
 * at any depth. Cards fly and are carried between them, above all else. */
#define RECRE_TYPE_FELT (recre_felt_get_type ())
G_DECLARE_DERIVABLE_TYPE (RecreFelt, recre_felt, RECRE, FELT, GtkBox)

struct _RecreFeltClass
{
  GtkBoxClass parent_class;
};

/* Cards on their way from one pile to another. */
typedef struct
{
  RecrePileView *from;
  RecrePileView *to; /* NULL in may_drag (), and @from only if that is ordered */
  RecreCardId card;  /* the one that was taken hold of */
  RecrePile cards;   /* that card, all the chosen if it is one, or its run in a column */
  guint position;    /* in @to, of the first of them once they have left @from */
} RecreDrop;

/* What a game allows, by pointer, finger and keyboard alike. */
typedef struct
{
  gboolean (*may_drag) (gpointer data, const RecreDrop *drop);

  /* Asked of every pile in sight. */
  gboolean (*may_drop) (gpointer data, const RecreDrop *drop);

  /* Plays the move, shows it and says it. */
  void (*drop) (gpointer data, const RecreDrop *drop);

  /* Optional. The cards were let go outside their pile, on one that refuses them or on none. */
  void (*miss) (gpointer data, const RecreDrop *drop);

  /* Whether Space picks cards up, rather than click them. */
  gboolean by_keyboard;
} RecreDropRules;

/* @rules must outlive the felt. */
void recre_felt_set_rules (RecreFelt *self, const RecreDropRules *rules, gpointer data);

/* Makes cards as large as lets the felt measure so many of their widths @across and @down. A pile
 * that is given too little room shrinks its own. */
void recre_felt_set_span (RecreFelt *self, double across, double down);

/* In pixels. It is already right while the felt lays out its children. */
int recre_felt_get_card_width (RecreFelt *self);

/* Comes before each round of changes to the piles. With @animate, it notes where every card is,
 * so that each can travel from there. */
void recre_felt_prepare (RecreFelt *self, gboolean animate);

/* The same, for cards that all come face down from the middle. */
void recre_felt_prepare_deal (RecreFelt *self);

/* Where the corner of @widget is on the felt. */
graphene_point_t recre_felt_locate (RecreFelt *self, GtkWidget *widget);

/* Draws a card that is in no pile, for the snapshot () of a subclass. */
void recre_felt_snapshot_card (RecreFelt *self, GtkSnapshot *snapshot, RecreCardId card,
                               const RecrePose *pose);

/* A pile over its caption. */
GtkWidget *recre_felt_new_spot (GtkWidget *pile, GtkWidget *caption);
