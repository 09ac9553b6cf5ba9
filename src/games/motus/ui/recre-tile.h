/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus-look.h"
#include "games/motus/recre-motus.h"
#include "ui/recre-paint.h"

/* How long a tile takes to flip, and how long after its neighbour it begins. */
#define RECRE_TILE_FLIP_MILLISECONDS 280
#define RECRE_TILE_FLIP_STAGGER 110

typedef struct
{
  gunichar letter; /* 0 for none */
  RecreMark mark;
  gboolean is_guide; /* a letter that is shown, not typed */
  gboolean is_next;  /* where the next letter goes */
  RecreMotusLook look;
} RecreTileState;

RecreTileState recre_tile_state_of_row (const RecreMotusRow *row, const RecreAlphabet *alphabet,
                                        guint position);

/* One letter of the grid. */
#define RECRE_TYPE_TILE (recre_tile_get_type ())
G_DECLARE_FINAL_TYPE (RecreTile, recre_tile, RECRE, TILE, GtkWidget)

/* @position counts from 0. */
GtkWidget *recre_tile_new (guint position);
guint recre_tile_get_position (RecreTile *self);

/* With @animate, a new letter pops and a new mark flips in its turn. */
void recre_tile_set_state (RecreTile *self, RecreTileState state, gboolean animate);

void recre_tile_draw (cairo_t *cr, GtkWidget *widget, RecreTileState state, double side);

RecreTone recre_mark_to_tone (RecreMark mark, RecreMotusLook look);

/* The same for a key, which must not outshine the untried ones once it is absent. */
RecreTone recre_mark_to_key_tone (RecreMark mark, RecreMotusLook look);
