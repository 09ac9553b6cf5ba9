/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-profile.h"
#include "ui/cards/recre-pile-view.h"

/* A seat of a match: a hand, a plate with a name and a number of cards, and a tag. */
#define RECRE_TYPE_SEAT_VIEW (recre_seat_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreSeatView, recre_seat_view, RECRE, SEAT_VIEW, GtkBox)

/* The @near seat is the one at the bottom of the screen. */
RecreSeatView *recre_seat_view_new (RecrePileView *hand, gboolean near);
RecrePileView *recre_seat_view_get_hand (RecreSeatView *self);

/* The texts are plain. @tag is a title or a score, or NULL. */
void recre_seat_view_set_plate (RecreSeatView *self, const char *name, const char *count,
                                const char *tag, gboolean to_move);

/* Shows the face of @player, which is NULL for a guest or a computer. */
void recre_seat_view_set_player (RecreSeatView *self, const RecreProfile *player);
