/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-card-sheet.h"
#include "ui/cards/recre-felt.h"

/* What piles and cards ask of the felt that they lie on. */

RecreFelt *recre_felt_find (GtkWidget *widget);

/* The pile views in sight, in the order of the widgets. */
GPtrArray *recre_felt_list_piles (RecreFelt *self);

const RecreOrigins *recre_felt_get_origins (RecreFelt *self);

/* Gives cards faces that can be read by their top strip. */
void recre_felt_expect_columns (RecreFelt *self);

void recre_felt_snapshot_look (RecreFelt *self, GtkSnapshot *snapshot, const RecreCardLook *look);

/* Whether the player last used a key, rather than the pointer. */
gboolean recre_felt_is_on_keys (RecreFelt *self);

/* Ends any carrying of cards, with no move. */
void recre_felt_let_go (RecreFelt *self);
