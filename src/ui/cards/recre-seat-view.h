/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-pile-view.h"
#include "ui/cards/recre-seat-face.h"

/* A seat of a match: its cards, a plate with a face and a name, and a tag. */
#define RECRE_TYPE_SEAT_VIEW (recre_seat_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreSeatView, recre_seat_view, RECRE, SEAT_VIEW, GtkWidget)

typedef enum
{
  RECRE_SEAT_NEAR,  /* the hand stands clear of the plate */
  RECRE_SEAT_FAR,   /* it is tucked behind it */
  RECRE_SEAT_STACK, /* the plate lies beside the cards */
} RecreSeatStyle;

/* The texts are plain. */
typedef struct
{
  const char *name;
  guint n_cards;
  const char *score; /* or NULL */
  const char *tag;   /* such as a title, or NULL */
  gboolean is_tag_past;
  gboolean is_to_move;
} RecrePlate;

RecreSeatView *recre_seat_view_new (RecreSeatStyle style, gboolean interactive);
RecrePileView *recre_seat_view_get_hand (RecreSeatView *self);
RecreSeatFace *recre_seat_view_get_face (RecreSeatView *self);
void recre_seat_view_set_plate (RecreSeatView *self, const RecrePlate *plate);
