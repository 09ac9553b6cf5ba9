/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-pile-motion.h"

#include <gtk/gtk.h>

/* The green cloth, a vertical box. Cards fly between the pile views that it holds, at any depth. */
#define RECRE_TYPE_FELT (recre_felt_get_type ())
G_DECLARE_DERIVABLE_TYPE (RecreFelt, recre_felt, RECRE, FELT, GtkBox)

struct _RecreFeltClass
{
  GtkBoxClass parent_class;
};

/* Comes before each round of changes to the piles. With @animate, it notes where every card is,
 * so that each can travel from there. */
void recre_felt_prepare (RecreFelt *self, gboolean animate);

/* The same, for cards that all come face down from the middle. */
void recre_felt_prepare_deal (RecreFelt *self);

/* For pile views. Each that is in sight answers the signal "roll-call" by noting where its cards
 * are, in its own coordinates. */
void recre_felt_note (RecreFelt *self, GtkWidget *view, const RecrePile *pile,
                      const RecrePose *poses);
const RecreOrigins *recre_felt_get_origins (RecreFelt *self);
graphene_point_t recre_felt_locate (RecreFelt *self, GtkWidget *pile);

/* A pile over its caption. */
GtkWidget *recre_felt_new_spot (GtkWidget *pile, GtkWidget *caption);
