/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card-id.h"

#include <gtk/gtk.h>

/* A win, on a RecreFelt: the 52 cards leave their foundations and dance in a ring round its child.
 * With animations off, they are in the ring at once. */
#define RECRE_TYPE_CARD_RING (recre_card_ring_get_type ())
G_DECLARE_FINAL_TYPE (RecreCardRing, recre_card_ring, RECRE, CARD_RING, GtkWidget)

RecreCardRing *recre_card_ring_new (GtkWidget *child);

/* The centre of the foundation of @suit. */
void recre_card_ring_set_home (RecreCardRing *self, RecreSuit suit, graphene_point_t home);

void recre_card_ring_dance (RecreCardRing *self);
